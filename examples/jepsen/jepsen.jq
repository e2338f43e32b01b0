# Pairs the calls and replies of a Jepsen history of a register. Use it with --text, on lines such as
#   INFO  jepsen.util - 3	:invoke	:cas	[0 4]
# The log has no times, so a line's number stands for its time.

def operation: capture("(?<process>\\d+)\\s+:(?<type>invoke|ok|fail|info)\\s+:(?<f>\\w+)\\s+(?<value>.*)");

def event: {
  node: .process,
  action: ({read: "Read", write: "Write", cas: "Cas"}[.f]),
  args: [.value | scan("nil|-?\\d+") | if . == "nil" then -1 else tonumber end],
  start
};

# .open holds each process's call until its reply; null comes after the last line.
foreach (., inputs, null) as $text ({line: 0, open: {}};
  .line += 1
  | .events = []
  | if $text == null then
      .events = [.open[] | select(.f != "read") | event]
    else
      reduce ($text | operation) as $op (.;
        .open[$op.process] as $call
        | if $op.type == "invoke" then
            if $call then error("process \($op.process) has a call open already") end
            | .open[$op.process] = $op + {start: .line}
          elif $call == null then error("process \($op.process) has no open call")
          else
            del(.open[$op.process])
            # A call that failed had no effect. After :info it may have one at any later time, so it gets no end.
            | if $op.type == "ok" then .events = [($call + {value: $op.value} | event) + {end: .line}]
              elif $op.type == "info" and $call.f != "read" then .events = [$call | event]
              end
          end)
    end;
  .events[])
