# The log of etcd-io/raft's trace logger, as steps of its etcdraft.tla. See README.md.

# The cluster of tla/example.ndjson: five servers are bootstrapped, and five join later.
def founders: ["1", "2", "3", "4", "5"];
def servers: founders + ["6", "7", "8", "9", "10"];

def each(founder; other): [servers[] as $id | {($id): (if $id | IN(founders[]) then founder else other end)}] | add;
def config($voters): {jointConfig: {"#tup": [$voters, []]}, learners: []};
def header: {tracecheck: 2, spec: "etcdraft", constants: {Server: servers, InitServer: founders}, from: {
  currentTerm: each(1; 0), commitIndex: each(founders | length; 0), config: each(config(founders); config([])),
  log: each({"#tup": [founders[] | {term: 1, type: "ConfigEntry", value: {newconf: founders, learners: []}}]}; {"#tup": []})}};

def message: .msg | {msource: .from, mdest: .to, mterm: .term} +
  if .type == "MsgVote" then {mtype: "RequestVoteRequest", mlastLogIndex: .index, mlastLogTerm: .logTerm}
  elif .type == "MsgVoteResp" then {mtype: "RequestVoteResponse", mvoteGranted: (.reject | not)}
  elif .type == "MsgHeartbeat" then {mtype: "AppendEntriesRequest", msubtype: "heartbeat", mcommitIndex: .commit}
  elif .type == "MsgHeartbeatResp" then {mtype: "AppendEntriesResponse", msubtype: "heartbeat", msuccess: (.reject | not)}
  elif .type == "MsgAppResp" and .reject then {mtype: "AppendEntriesResponse", msubtype: "app", msuccess: false}
  elif .type == "MsgAppResp" then {mtype: "AppendEntriesResponse", msuccess: true, mmatchIndex: .index}
  else {mtype: "AppendEntriesRequest", mprevLogIndex: .index, mprevLogTerm: .logTerm, mentries: {"#len": .entries}} +
    if .type == "MsgSnap" then {msubtype: "snapshot"} else {msubtype: "app", mcommitIndex: .commit} end
  end;

def server: {currentTerm: .state.term, votedFor: .state.vote, state: .role, commitIndex: .state.commit,
  log: {"#len": .log}, config: {jointConfig: .conf}};
def after($action; $args): {action: $action, args: $args, local: server};
def before($action; $args): {action: $action, args: $args, before: {local: server}};

# $got is the last message that the server received. The spec handles a request where the server answers it.
def send($got): .nid as $i | .msg as {$type, $to, $index, $entries, $reject} |
  if $type == "MsgVote" or $type == "MsgVoteResp" and $to == $i then after("RequestVote"; [$i, $to])
  elif $type == "MsgApp" then after("AppendEntries"; [$i, $to, [$index + 1, $index + 1 + $entries]])
  elif $type == "MsgHeartbeat" then after("Heartbeat"; [$i, $to])
  elif $type == "MsgSnap" then after("SendSnapshot"; [$i, $to, $entries])
  elif $to == $i then after("AppendEntriesToSelf"; [$i])
  elif $type == "MsgVoteResp" then before("HandleRequestVoteRequest"; [$i, $to, $got])
  elif $reject then after("RejectAppendEntriesRequest"; [$i, $to, $got, any_value])
  else after("AppendEntriesAlreadyDone"; [$i, $to, any_value, $got]) +
    {via: [{action: ["ConflictAppendEntriesRequest", "NoConflictAppendEntriesRequest"], args: [$i, any_value, $got]}]}
  end + {state: {pendingMessages: {"#has": [message]}}};

def receive($got):
  if (.name | endswith("Response")) and .msg.term <= .state.term then before("Receive"; [$got])
  else {action: "UNCHANGED", local: server, state: {messages: {"#has": [$got]}}} end;

def step($got; $newer): .nid as $i | .name as $name |
  if $name == "Ready" or $name == "BecomeLeader" then after($name; [$i])
  elif $name | startswith("Send") then send($got)
  elif $name | startswith("Receive") then receive($got)
  elif $name == "Commit" then after("AdvanceCommitIndex"; [$i])
  elif $name == "Replicate" then before("ClientRequest"; [$i, 0])
  elif $name == "BecomeCandidate" then after("Timeout"; [$i])
  elif $name == "BecomeFollower" and $newer then after("UpdateTerm"; [$i, any_value, $got])
  elif $name == "BecomeFollower" then after("StepDownToFollower"; [$i])
  elif $name == "ChangeConf" then .prop.cc.changes[0] as {$action, $nid} |
    before(if $action == "RemoveServer" then "DeleteServer" else $action end; [$i, $nid])
  elif $name == "ApplyConfChange" then after("ApplySimpleConfChange"; [$i]) | del(.local.config)
  elif $name == "InitState" then after("Restart"; [$i])
  else error("no step for \($name)") end;

# A server's first lines tell how it was bootstrapped, which the header has said already.
header, foreach (., inputs | select(.tag == "trace").event) as $event ({};
  if $event.name | startswith("Receive") then .[$event.nid] = ($event | {got: message, newer: (.msg.term > .state.term)})
  elif .[$event.nid] or ($event.name | IN("InitState", "BecomeFollower", "ApplyConfChange")) then .
  else .[$event.nid] = {} end;
  (.[$event.nid] // empty) as {$got, $newer} | $event | step($got; $newer) + {node: .nid})
