package raftcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"
)

// A role is spelled as in the spec.
type role string

const (
	follower  role = "follower"
	candidate role = "candidate"
	leader    role = "leader"
)

// Settings are the same on all nodes and clients. Times are in ticks.
type Settings struct {
	members   []string
	maxBatch  int // the most entries in one message
	heartbeat int // a leader writes to each peer at least this often
	// A node stands for election after this much silence, plus up to jitter more.
	patience, jitter int
	bug              bug.Switch
}

// NewSettings returns the settings of a real cluster, for ticks of about 10 ms.
func NewSettings(members []string) Settings {
	return Settings{members: slices.Sorted(slices.Values(members)), maxBatch: 64, heartbeat: 5, patience: 30, jitter: 30}
}

// Members returns the names of the nodes. The caller must not change them.
func (s Settings) Members() []string { return s.members }

// A Node is one member's share of the protocol. Whoever runs it calls Tick and
// Receive, and Flush after one or several of them.
type Node struct {
	Settings
	machine.Env[Message]
	peers []string // the other members
	disk  Disk

	// Durable once flushed.
	term    int
	vote    string // whom the node voted for in this term, if anyone
	log     raftLog
	unsaved bool // term or vote differs from the disk's

	role      role
	leader    string // of this term, if known
	commit    int    // entries up to here are known to be committed
	countdown int    // ticks until the next election, or a leader's next heartbeat
	outbox    []Message

	votes    []string             // a candidate's, its own among them
	progress map[string]*progress // a leader's view of each peer

	values  *kv.Machine
	applied int       // values reflects the entries up to here
	waiting []request // a leader's unanswered requests, in the order of the log
}

func (n *Node) isMajority(count int) bool {
	if n.bug.On(halfIsMajority) {
		return 2*count >= len(n.members)
	}
	return 2*count > len(n.members)
}

// Tick says that one unit of time has passed.
func (n *Node) Tick() {
	if n.countdown--; n.countdown > 0 {
		return
	}
	if n.role == leader {
		n.sendHeartbeats()
	} else {
		n.campaign()
	}
}

// Receive handles a message from a member or a client.
func (n *Node) Receive(m Message) {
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
func (n *Node) post(to string, m Message) Message {
	m.From, m.To, m.Term = n.ID, to, n.term
	n.outbox = append(n.outbox, m)
	return m
}

func (n *Node) adoptTerm(m Message) {
	n.term, n.vote, n.unsaved = m.Term, "", true
	n.becomeFollower()
	n.Tracer.Step("AdoptTerm", n.handled(m)...)
}

func (n *Node) becomeFollower() {
	if n.role == leader {
		n.resetElectionTimer()
	}
	n.role, n.leader, n.votes, n.progress = follower, "", nil, nil
	n.dismissClients()
}

func (n *Node) ignoreReply(m Message) { n.Tracer.Step("IgnoreReply", n.handled(m)...) }

func (n *Node) resetElectionTimer() { n.countdown = n.patience + n.Rand.IntN(n.jitter+1) }
