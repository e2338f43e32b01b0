package raftcore

// answerAppend handles a leader's entries or bare heartbeat.
func (n *Node) answerAppend(m Message) {
	if m.Term < n.term {
		n.refuseAppend(m, n.log.len())
		return
	}
	if n.role != follower {
		n.concede(m)
	}
	n.leader = m.From
	n.resetElectionTimer()
	switch found := n.log.termAt(m.PrevIndex); {
	case m.PrevIndex > n.log.len():
		n.refuseAppend(m, n.log.len())
	case found != m.PrevTerm && !n.bug.On(noPrevCheck):
		// Skip the whole conflicting term, but nothing that is committed.
		n.refuseAppend(m, max(n.log.lastBelow(found), n.commit))
	default:
		n.acceptAppend(m)
	}
}

// concede gives up an election that another node has won.
func (n *Node) concede(m Message) {
	n.becomeFollower()
	n.Tracer.Step("Concede", n.handled(m)...)
}

// acceptAppend cuts the log only where it conflicts with the batch: the message
// may be an old one, and the entries after it acknowledged already.
func (n *Node) acceptAppend(m Message) {
	known := 0
	for known < len(m.Entries) && n.log.termAt(m.PrevIndex+known+1) == m.Entries[known].Term {
		known++
	}
	if known < len(m.Entries) || n.bug.On(staleAppendCuts) {
		n.log.replaceAfter(m.PrevIndex+known, m.Entries[known:]...)
	}
	last := m.PrevIndex + len(m.Entries)
	n.commit = max(n.commit, min(m.Commit, last))
	reply := n.post(m.From, Message{Type: appendReply, Success: true, Index: last})
	n.Tracer.Step("AcceptAppend", n.handled(m, posted(reply))...)
}

func (n *Node) refuseAppend(m Message, retryAfter int) {
	reply := n.post(m.From, Message{Type: appendReply, Index: retryAfter})
	n.Tracer.Step("RefuseAppend", n.handled(m, posted(reply))...)
}
