package raftcore

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
)

// A bench holds n1 of three nodes, and plays the other two by hand.
type bench struct {
	*Node
	t     *testing.T
	saved *memoryDisk
	sent  []Message
}

func logOf(terms ...int) []Entry {
	log := make([]Entry, len(terms))
	for i, term := range terms {
		log[i].Term = term
	}
	return log
}

func newBench(t *testing.T, term int, logTerms ...int) *bench {
	b := &bench{t: t, saved: &memoryDisk{State{Term: term, Log: logOf(logTerms...)}}}
	b.restart()
	return b
}

func (b *bench) restart() {
	env := machine.Env[Message]{
		ID:      "n1",
		Rand:    rand.New(rand.NewPCG(1, 1)),
		Send:    func(_ string, m Message) { b.sent = append(b.sent, m) },
		Crashed: func() bool { return false },
	}
	s := Settings{members: []string{"n1", "n2", "n3"}, maxBatch: 3, heartbeat: 2, patience: 10, jitter: 10}
	b.Node = Start(s, env, b.saved, b.saved.load())
}

// deliver returns what the node sends in answer to m.
func (b *bench) deliver(from string, m Message) []Message {
	m.From, m.To, b.sent = from, "n1", nil
	b.Receive(m)
	require.NoError(b.t, b.Flush())
	return b.sent
}

func (b *bench) elect() {
	b.campaign()
	require.NoError(b.t, b.Flush())
	b.deliver("n2", Message{Type: voteReply, Term: b.term, Granted: true})
	require.Equal(b.t, leader, b.role)
}

func TestAVoteNeedsALogAtLeastAsUpToDate(t *testing.T) {
	for _, c := range []struct {
		lastIndex, lastTerm int
		granted             bool
	}{{9, 1, false}, {1, 2, false}, {2, 2, true}, {3, 2, true}, {1, 3, true}} {
		reply := newBench(t, 2, 1, 2).deliver("n2", Message{Type: voteRequest, Term: 4, LastIndex: c.lastIndex, LastTerm: c.lastTerm})
		assert.Equal(t, c.granted, reply[0].Granted, c)
	}
}

func TestOneVoteATermEvenAcrossARestart(t *testing.T) {
	b := newBench(t, 0)
	granted := func(to string, term int) bool {
		return b.deliver(to, Message{Type: voteRequest, Term: term})[0].Granted
	}
	assert.True(t, granted("n2", 1))
	b.restart()
	assert.False(t, granted("n3", 1))
	assert.True(t, granted("n2", 1))
	assert.True(t, granted("n3", 2))
}

func TestARefusalSkipsAWholeTerm(t *testing.T) {
	b := newBench(t, 2, 1, 1, 2, 2, 2, 2)
	assert.Equal(t, 6, b.deliver("n2", Message{Type: appendRequest, Term: 3, PrevIndex: 20, PrevTerm: 3})[0].Index)
	assert.Equal(t, 2, b.deliver("n2", Message{Type: appendRequest, Term: 3, PrevIndex: 6, PrevTerm: 3})[0].Index)
}

func TestOnlyAConflictCutsTheLog(t *testing.T) {
	b := newBench(t, 2, 1, 2, 2, 2, 2)
	b.deliver("n2", Message{Type: appendRequest, Term: 3, Entries: logOf(1, 3, 3)})
	assert.Equal(t, logOf(1, 3, 3), b.saved.state.Log)

	reply := b.deliver("n2", Message{Type: appendRequest, Term: 3, Entries: logOf(1), Commit: 3})[0]
	assert.Equal(t, logOf(1, 3, 3), b.saved.state.Log)
	assert.Equal(t, 1, reply.Index)
	assert.Equal(t, 1, b.commit, "the message vouches for one entry only")
}

func TestALeaderBacksUpAndCommitsOnlyThroughItsOwnTerm(t *testing.T) {
	b := newBench(t, 1, 1, 1, 1, 1, 1)
	b.elect()

	batch := b.deliver("n2", Message{Type: appendReply, Term: 2, Index: 1})[0]
	assert.Equal(t, 1, batch.PrevIndex)
	assert.Equal(t, logOf(1, 1, 1), batch.Entries)

	batch = b.deliver("n2", Message{Type: appendReply, Term: 2, Success: true, Index: 4})[0]
	assert.Equal(t, logOf(1, 2), batch.Entries)
	assert.Zero(t, b.commit)

	b.deliver("n2", Message{Type: appendReply, Term: 2, Success: true, Index: 6})
	assert.Equal(t, 6, b.commit)
}

func TestClientsArePointedToTheLeader(t *testing.T) {
	b := newBench(t, 0)
	b.deliver("n3", Message{Type: appendRequest, Term: 1})
	assert.Equal(t, []Message{{Type: clientRedirect, From: "n1", Command: "x", Leader: "n3"}},
		b.deliver("client", Message{Type: clientRequest, Command: "x"}))

	b.elect()
	assert.Empty(t, b.deliver("client", Message{Type: clientRequest, Command: "y"}), "not committed yet")
	assert.Contains(t, b.deliver("n3", Message{Type: appendReply, Term: 9}), Message{Type: clientRedirect, From: "n1", Command: "y"})
}

func TestAStrangerIsIgnored(t *testing.T) {
	b := newBench(t, 0)
	assert.Empty(t, b.deliver("n9", Message{Type: voteRequest, Term: 5}))
	assert.Zero(t, b.term)
}

type fullDisk struct{}

func (fullDisk) Save(State, int) error { return errors.New("no space left") }

func TestNothingIsSentThatCouldNotBeSaved(t *testing.T) {
	b := newBench(t, 0)
	b.disk = fullDisk{}
	b.Receive(Message{Type: voteRequest, From: "n2", To: "n1", Term: 1})
	require.EqualError(t, b.Flush(), "no space left")
	assert.Empty(t, b.sent)
}
