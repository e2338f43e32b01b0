package raft

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/raft/internal/kv"
)

// A role is spelled as in the spec.
type role string

const (
	follower  role = "follower"
	candidate role = "candidate"
	leader    role = "leader"
)

// settings are the same on all nodes. Times are in ticks.
type settings struct {
	members   []string
	maxBatch  int // the most entries in one message
	heartbeat int // a leader writes to each peer at least this often
	// A node stands for election after this much silence, plus up to jitter more.
	patience, jitter int
	bug              bug.Switch
}

// A node is one member's share of the protocol. Whoever runs it calls tick and
// receive, and flush after one or several of them.
type node struct {
	settings
	machine.Env[message]
	peers []string // the other members
	disk  disk

	// Durable once flushed.
	term    int
	vote    string // whom the node voted for in this term, if anyone
	log     raftLog
	unsaved bool // term or vote differs from the disk's

	role      role
	leader    string // of this term, if known
	commit    int    // entries up to here are known to be committed
	countdown int    // ticks until the next election, or a leader's next heartbeat
	outbox    []message

	votes    []string             // a candidate's, its own among them
	progress map[string]*progress // a leader's view of each peer

	values  *kv.Machine
	applied int       // values reflects the entries up to here
	waiting []request // a leader's unanswered requests, in the order of the log
}

func (n *node) isMajority(count int) bool {
	if n.bug.On(halfIsMajority) {
		return 2*count >= len(n.members)
	}
	return 2*count > len(n.members)
}

func (n *node) tick() {
	if n.countdown--; n.countdown > 0 {
		return
	}
	if n.role == leader {
		n.sendHeartbeats()
	} else {
		n.campaign()
	}
}

func (n *node) receive(m message) {
	if m.Type == clientRequest {
		n.serve(m)
		return
	}
	if m.To != n.ID || !slices.Contains(n.peers, m.From) {
		return // from a node whose configuration differs
	}
	if m.Term > n.term {
		n.adoptTerm(m)
	}
	switch m.Type {
	case voteRequest:
		n.answerVote(m)
	case voteReply:
		n.countVote(m)
	case appendRequest:
		n.answerAppend(m)
	case appendReply:
		n.noteProgress(m)
	}
}

// post puts m in the outbox, and returns it as it will be sent.
func (n *node) post(to string, m message) message {
	m.From, m.To, m.Term = n.ID, to, n.term
	n.outbox = append(n.outbox, m)
	return m
}

func (n *node) adoptTerm(m message) {
	n.term, n.vote, n.unsaved = m.Term, "", true
	n.becomeFollower()
	n.Tracer.Step("AdoptTerm", n.handled(m)...)
}

func (n *node) becomeFollower() {
	if n.role == leader {
		n.resetElectionTimer()
	}
	n.role, n.leader, n.votes, n.progress = follower, "", nil, nil
	n.dismissClients()
}

func (n *node) ignoreReply(m message) { n.Tracer.Step("IgnoreReply", n.handled(m)...) }

func (n *node) resetElectionTimer() { n.countdown = n.patience + n.Rand.IntN(n.jitter+1) }
