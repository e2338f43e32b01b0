# tracelink's event, and what the step took from the network or put there. In dqueue.tla each mailbox is a queue.
def mailboxes($tag; holding): [.csElements[] | select(.name.name == "net" and .tag == $tag) | {(.indices[0]): (.value | tla | holding)}] | add;

tracelink * if .isAbort then {} else
  (mailboxes("read"; {"1": .}) | if . then {before: {state: {network: .}}} else {} end) *
  (mailboxes("write"; {"#items": [.]}) | if . then {state: {network: .}} else {} end) end
