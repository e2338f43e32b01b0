package membershipcore

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/tracer"
)

// A script is a group whose messages arrive only when the test says so.
type script struct {
	*testing.T
	nodes     map[string]*Node
	inFlight  []parcel
	delivered map[string][]Delivery
}

type parcel struct {
	letter
	to    string
	clock tracer.Clock
}

// newScript starts the founders n1, n2 and n3 and the joiner n4. When the test
// ends, the spec must accept all that they did.
func newScript(t *testing.T, alg Algorithm) *script {
	s := &script{T: t, nodes: map[string]*Node{}, delivered: map[string][]Delivery{}}
	config := groupOf(alg, 3, 1)
	trace := checktest.Trace(t, config.Header())
	random := rand.New(rand.NewPCG(1, 1))
	for _, id := range config.processes() {
		own := trace.Node(id)
		deliver := func(d Delivery) { s.delivered[id] = append(s.delivered[id], d) }
		send := func(to string, m Message) { s.inFlight = append(s.inFlight, parcel{letter{id, m}, to, own.Clock()}) }
		s.nodes[id] = New(machine.Env[Message]{ID: id, Tracer: own, Rand: random, Send: send}, config, deliver)
	}
	return s
}

// pass lets the messages that fit arrive, and reports whether there were any.
func (s *script) pass(fits func(parcel) bool) bool {
	var arriving []parcel
	s.inFlight = slices.DeleteFunc(s.inFlight, func(p parcel) bool {
		if fits(p) {
			arriving = append(arriving, p)
		}
		return fits(p)
	})
	for _, p := range arriving {
		s.nodes[p.to].env.Tracer.Observe(p.clock)
		s.nodes[p.to].Receive(p.from, p.Message)
	}
	return len(arriving) > 0
}

// arrive lets the messages of one type and number reach each of to.
func (s *script) arrive(kind messageType, seq int, to ...string) {
	s.Helper()
	for _, id := range to {
		arrived := s.pass(func(p parcel) bool { return p.Type == kind && p.Seq == seq && p.to == id })
		require.True(s, arrived, "no %s for number %d is on its way to %s", kind, seq, id)
	}
}

func (s *script) loseAll() { s.inFlight = nil }

// elect loses all that is in flight, and makes a leader with the promises of backers.
func (s *script) elect(leader string, backers ...string) {
	s.Helper()
	s.loseAll()
	s.nodes[leader].campaign()
	s.arrive(msgViewChange, s.nodes[leader].reached()+1, backers...)
	s.arrive(msgViewAccept, 0, leader)
	require.True(s, s.nodes[leader].Status().Leading)
}

// broadcast has sender's message reach the leader.
func (s *script) broadcast(sender, body, leader string) {
	s.Helper()
	s.nodes[sender].Broadcast(body)
	s.nodes[leader].Receive(sender, *s.nodes[sender].outgoing)
}

// join has n4 ask the leader for the view, and then to be let in.
func (s *script) join(leader string) {
	s.Helper()
	for !s.pass(func(p parcel) bool { return p.Type == msgGetView && p.to == leader }) {
		s.nodes["n4"].askView()
	}
	s.arrive(msgView, 0, "n4")
	s.arrive(msgJoin, 0, leader)
}

// run loses all that is in flight. Then it lets time pass for ids, with a perfect network among them.
func (s *script) run(ticks int, ids ...string) {
	s.loseAll()
	for range ticks {
		for _, id := range ids {
			s.nodes[id].Tick()
		}
		for s.pass(func(p parcel) bool { return slices.Contains(ids, p.to) }) {
		}
		s.loseAll()
	}
}

// kinds returns what a node's log holds after the start.
func (s *script) kinds(id string) []valueKind {
	var kinds []valueKind
	for _, e := range s.nodes[id].logFrom(1) {
		kinds = append(kinds, e.value.Kind)
	}
	return kinds
}
