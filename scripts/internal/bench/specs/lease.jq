# A lease service's own log, as steps of Lease.tla.
def client($action; $phase): {node: .client, action: $action, args: [.client], local: {phase: $phase}};

if .msg == "lease wanted" then client("Ask"; "asking")
elif .msg == "request queued" then {action: "Enqueue", args: [{client}], state: {waiting: {"#len": .queued}}}
elif .msg == "lease granted" then {action: "Grant", state: {holder: .client}}
elif .msg == "work started" then client("Enter"; "holding")
elif .msg == "work done" then client("Leave"; "idle")
elif .msg == "lease reclaimed" then {action: "Reclaim", args: [.client], state: {holder: "None"}}
else error("no step for \(.msg)") end
