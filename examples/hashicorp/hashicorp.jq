# Specula's log of hashicorp/raft, as steps of its hashiraft.tla. See README.md.

# The first line lists the servers. Each starts in term 1, with that list as its only entry.
def header: .config.servers as $all | def each(v): [$all[] | {(.): v}] | add;
  {tracecheck: 2, spec: "hashiraft", constants: {Server: $all},
   from: {currentTerm: each(1), persistedTerm: each(1), log: each({"#tup": [{term: 1, type: "ConfigEntry", config: $all}]})}};

def role: .state | {currentTerm: .term, state: .role};
def server: role + (.state | {commitIndex, LastLogIndex: .lastLogIndex, LastLogTerm: .lastLogTerm});
def voter: server + {votedFor: (if .state.votedFor == "" then "Nil" else .state.votedFor end)};
def message: .msg | {msource: .from, mdest: .to, mterm: .term};
def ballot: message + (.msg | {mlastLogIndex: .lastLogIndex, mlastLogTerm: .lastLogTerm});
def request: message + {msubtype: (if .msg.prevLogIndex then "replicate" else "heartbeat" end)};
def reply: message + {msuccess: (.msg.success // false)};

# A leader appends its clients' entries without logging that.
def appends: {action: "ClientRequest", args: [.nid]};

def steps($ahead): .nid as $i | .name as $name |
  if $name == "BecomeCandidate" then {action: ["Timeout", "UNCHANGED"], args: [$i], local: voter}
  elif $name == "BecomeLeader" then {action: $name, args: [$i], local: server}
  elif $name == "HandleRequestVoteRequest" then
    {action: $name, args: [$i, ballot], via: [{action: "Timeout", args: [.msg.from]}], local: voter},
    {action: ["CompletePersistVote", "UNCHANGED"], args: [$i], local: {pendingVote: "Nil"}}
  elif $name == "HandleRequestVoteResponse" and (.msg.from == $i or (.msg.voteGranted | not)) then {action: "UNCHANGED", local: server}
  elif $name == "HandleRequestVoteResponse" then {action: $name, args: [$i, message + {mvoteGranted: true}], local: server}
  elif $name == "SendReplicateEntries" then {action: "ReplicateEntries", args: [$i, .msg.to], via: [appends], local: server}
  elif $name == "SendHeartbeat" then
    {action: $name, args: [$i, .msg.to], local: role, state: {messages: {"#has": [request]}}}
  elif $name == "HandleAppendEntriesRequest" then {action: $name, args: [$i, request], local: server}
  elif $name == "HandleReplicateResponse" then
    {action: (if $ahead then [$name, "UNCHANGED"] else $name end), args: [$i, reply + {mmatchIndex: .msg.matchIndex}],
     local: (role + {matchIndex: {(.msg.from): .msg.matchIndex}})}
  elif $name == "HandleHeartbeatResponse" then {action: $name, args: [$i, reply], local: role}
  elif $name == "AdvanceCommitIndex" then # the reply that it rests on may be logged only afterwards
    {action: $name, args: [$i], local: server,
     via: [appends, {action: "HandleReplicateResponse", args: [$i, {mmatchIndex: .state.commitIndex}]}]}
  elif $name == "ProposeConfigChange" then {action: $name, args: [$i, .msg.to], local: server}
  else error("no step for \($name)") end;

# $ahead says that the server has logged a commit since its last reply, so a via step may have taken this one already.
header, foreach inputs.event as $event ({};
  .ahead = .committed[$event.nid] |
  if $event.name | IN("AdvanceCommitIndex", "HandleReplicateResponse") then .committed[$event.nid] = ($event.name == "AdvanceCommitIndex") end;
  .ahead as $ahead | $event | steps($ahead) + {node: .nid})
