# tracelink's event, and what the step took from the network or put there. In locksvc.tla each mailbox is a bag.
def mailboxes($tag): [.csElements[] | select(.name.name == "network" and .tag == $tag) | {(.indices[0]): {"#has": [.value | tla]}}] | add;

tracelink * if .isAbort then {} else
  (mailboxes("read") | if . then {before: {state: {network: .}}} else {} end) *
  (mailboxes("write") | if . then {state: {network: .}} else {} end) end
