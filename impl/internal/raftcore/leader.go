package raftcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/tracer"
)

// progress is what a leader knows of one peer's log.
type progress struct {
	match int  // the peer's disk holds the leader's entries up to here
	next  int  // the first entry of the next message; above match
	busy  bool // entries are on their way, and only a heartbeat sends them again
}

func (n *Node) propose(command string) {
	n.log.replaceAfter(n.log.len(), Entry{Term: n.term, Command: command})
	n.Tracer.Step("Propose", n.state(tracer.Args(n.ID, command))...)
}

func (n *Node) sendHeartbeats() {
	n.countdown = n.heartbeat
	for _, peer := range n.peers {
		n.sendAppend(peer)
	}
}

// replicate sends to each peer that lacks entries and is not waiting for some.
// What is proposed while a peer is busy makes up its next batch.
func (n *Node) replicate() {
	for _, peer := range n.peers {
		if p := n.progress[peer]; !p.busy && p.next <= n.log.len() {
			n.sendAppend(peer)
		}
	}
}

func (n *Node) sendAppend(peer string) {
	p := n.progress[peer]
	prev := p.next - 1
	batch := slices.Clone(n.log.after(prev, n.maxBatch))
	p.busy = len(batch) > 0
	m := n.post(peer, Message{Type: appendRequest, PrevIndex: prev, PrevTerm: n.log.termAt(prev), Entries: batch, Commit: n.commit})
	n.Tracer.Step("SendAppend", n.state(tracer.Args(n.ID, peer, len(batch)), posted(m))...)
}

// noteProgress handles a peer's answer, which may be late or repeated.
func (n *Node) noteProgress(m Message) {
	if n.role != leader || m.Term != n.term && !n.bug.On(oldReplyRaisesMatch) {
		n.ignoreReply(m)
		return
	}
	p := n.progress[m.From]
	retryFrom := max(m.Index, p.match) + 1
	switch {
	case m.Success && (m.Index > p.match || m.Index < p.match && n.bug.On(lateReplyLowersMatch)):
		*p = progress{match: m.Index, next: m.Index + 1}
		n.Tracer.Step("RecordMatch", n.handled(m, n.progressOf(m.From)...)...)
	case !m.Success && retryFrom < p.next:
		p.next, p.busy = retryFrom, false
		n.Tracer.Step("BackUp", n.handled(m, n.progressOf(m.From)...)...)
	default:
		n.ignoreReply(m)
	}
}

// advanceCommit commits the longest prefix that a majority has on disk, if it
// ends in this term. A later leader could still replace one that ends earlier.
func (n *Node) advanceCommit() {
	held := []int{n.log.kept}
	for _, p := range n.progress {
		held = append(held, p.match)
	}
	slices.Sort(held)
	holders := 1
	for !n.isMajority(holders) {
		holders++
	}
	index := held[len(held)-holders]
	if index > n.commit && (n.log.termAt(index) == n.term || n.bug.On(oldTermCommitted)) {
		n.commit = index
		n.Tracer.Step("AdvanceCommit", n.state(tracer.Args(n.ID, index))...)
	}
}
