package raftcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/tracer"
)

// campaign stands for election in the next term.
func (n *Node) campaign() {
	n.role, n.leader = candidate, ""
	n.term, n.vote, n.unsaved = n.term+1, n.ID, true
	n.votes = []string{n.ID}
	n.resetElectionTimer()
	for _, peer := range n.peers {
		n.post(peer, Message{Type: voteRequest, LastIndex: n.log.len(), LastTerm: n.log.lastTerm()})
	}
	n.Tracer.Step("Timeout", n.state(tracer.Args(n.ID), n.tally())...)
	n.leadIfElected()
}

func (n *Node) answerVote(m Message) {
	if !n.deservesVote(m) {
		reply := n.post(m.From, Message{Type: voteReply})
		n.Tracer.Step("DenyVote", n.handled(m, posted(reply))...)
		return
	}
	n.vote, n.unsaved = m.From, true
	n.resetElectionTimer()
	reply := n.post(m.From, Message{Type: voteReply, Granted: true})
	n.Tracer.Step("GrantVote", n.handled(m, posted(reply))...)
}

func (n *Node) deservesVote(m Message) bool {
	free := n.vote == "" || n.vote == m.From || n.bug.On(doubleVote)
	upToDate := m.LastTerm > n.log.lastTerm() ||
		m.LastTerm == n.log.lastTerm() && m.LastIndex >= n.log.len() ||
		n.bug.On(noUpToDateCheck)
	return m.Term == n.term && free && upToDate
}

func (n *Node) countVote(m Message) {
	current := m.Term == n.term || n.bug.On(oldVoteCounted)
	if n.role != candidate || !current || !m.Granted || slices.Contains(n.votes, m.From) {
		n.ignoreReply(m)
		return
	}
	n.votes = append(n.votes, m.From)
	n.Tracer.Step("CountVote", n.handled(m, n.tally())...)
	n.leadIfElected()
}

// leadIfElected begins the term with an empty entry, which lets the leader
// commit the entries of earlier terms without waiting for a client.
func (n *Node) leadIfElected() {
	if !n.isMajority(len(n.votes)) {
		return
	}
	n.role, n.leader, n.votes = leader, n.ID, nil
	n.countdown = n.heartbeat
	n.progress = map[string]*progress{}
	for _, peer := range n.peers {
		n.progress[peer] = &progress{next: n.log.len() + 1}
	}
	n.log.replaceAfter(n.log.len(), Entry{Term: n.term})
	n.Tracer.Step("BecomeLeader", n.state(tracer.Args(n.ID))...)
}
