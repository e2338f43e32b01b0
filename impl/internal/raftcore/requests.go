package raftcore

// A request is a client's command that a leader has put in its log.
type request struct {
	client, command string
	index           int
}

func (n *Node) serve(m Message) {
	if n.role != leader {
		n.redirect(m.From, m.Command)
		return
	}
	n.propose(m.Command)
	n.waiting = append(n.waiting, request{m.From, m.Command, n.log.len()})
}

// redirect skips the outbox, as a hint promises nothing.
func (n *Node) redirect(client, command string) {
	n.Send(client, Message{Type: clientRedirect, From: n.ID, Command: command, Leader: n.leader})
}

// dismissClients tells them to ask again elsewhere. Their commands may still be
// committed; the state machine drops the repeats.
func (n *Node) dismissClients() {
	for _, r := range n.waiting {
		n.redirect(r.client, r.command)
	}
	n.waiting = nil
}

// applyCommitted feeds the state machine, and answers the clients that wait.
func (n *Node) applyCommitted() {
	for _, e := range n.log.after(n.applied, n.commit-n.applied) {
		n.applied++
		result := n.values.Apply(e.Command)
		if len(n.waiting) > 0 && n.waiting[0].index == n.applied {
			n.Send(n.waiting[0].client, Message{Type: clientReply, From: n.ID, Command: e.Command, Result: result})
			n.waiting = n.waiting[1:]
		}
	}
}
