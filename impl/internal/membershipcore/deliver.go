package membershipcore

import (
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/tracer"
)

// A Delivery is a message in its place.
type Delivery struct {
	Seq    int
	Sender string
	Body   string
}

// An entry is one number of the sequence, delivered or skipped.
type entry struct {
	place
	value value
	view  view // the view after the entry
}

func entryOf(success Message, after view) entry { return entry{success.place(), success.Value, after} }

func (e entry) success() Message {
	return Message{Type: msgSuccess, Group: e.group, Seq: e.seq, Value: e.value}
}

// precedes reports whether p can still be delivered after e.
func (e entry) precedes(p place) bool { return p.seq > e.seq && p.group >= e.view.Group }

func (n *Node) reached() int { return n.log[len(n.log)-1].seq }

// logFrom returns the entries from number seq on, or none if the log begins later.
func (n *Node) logFrom(seq int) []entry {
	if !n.welcomed() || seq < n.log[0].seq {
		return nil
	}
	return n.log[min(seq-n.log[0].seq, len(n.log)):]
}

func (n *Node) isNew(v value) bool {
	return v.Kind == kindData && v.Count > n.seen[v.Sender]
}

// requestNext asks the leader to order the node's next message, or its last one
// again in a new group. It reports whether it did.
func (n *Node) requestNext() bool {
	switch {
	case !n.isMember():
		return false
	case n.outgoing == nil && len(n.backlog) > 0:
		body := n.backlog[0]
		n.backlog = n.backlog[1:]
		n.request(value{Kind: kindData, Sender: n.env.ID, Count: n.seen[n.env.ID] + 1, Body: body})
		n.env.Tracer.Step("Broadcast", n.step(body)...)
	case n.outgoing != nil && n.outgoing.Group < n.view.Group:
		n.request(n.outgoing.Value)
		n.env.Tracer.Step("Resend", n.step()...)
	default:
		return false
	}
	n.sendOutgoing()
	return true
}

func (n *Node) request(v value) {
	n.outgoing = &Message{Type: msgRequest, Group: n.view.Group, Value: v}
}

func (n *Node) sendOutgoing() {
	if n.outgoing != nil && n.outgoing.Group == n.view.Group {
		n.send(n.leader(), *n.outgoing)
	}
}

func (n *Node) learn(m Message) {
	if _, known := n.learned[m.place()]; known || n.welcomed() && !n.log[len(n.log)-1].precedes(m.place()) {
		return
	}
	n.learned[m.place()] = m
	n.env.Tracer.Step("Learn", n.step(n.traced(letter{Message: m}))...)
}

// due returns the SUCCESS whose turn it is.
func (n *Node) due() (m Message, ok bool) {
	if n.isMember() {
		m, ok = n.learned[place{n.view.Group, n.reached() + 1}]
	}
	switch bug := n.config.Bug; {
	case ok:
	case bug.On(bugDeliverPastGap) && n.isMember():
		return n.firstLearned(func(m Message) bool { return m.Group == n.view.Group })
	case bug.On(bugDeliverBeforeQuit) && n.isMember():
		return n.firstLearned(func(m Message) bool { return m.Group > n.view.Group && m.Seq == m.Group+1 && n.isNew(m.Value) })
	case bug.On(bugDeliverBeforeWelcome) && !n.welcomed():
		return n.firstLearned(func(m Message) bool { return n.isNew(m.Value) })
	}
	return m, ok
}

// deliverNext delivers or skips the next entry, and reports whether it could.
func (n *Node) deliverNext() bool {
	m, ok := n.due()
	switch {
	case !ok:
	case m.Value.Kind == kindNewMember || m.Value.Kind == kindQuit:
		n.rules.admitted(m)
	case n.isNew(m.Value):
		n.deliver(m)
	default:
		n.extend(entryOf(m, n.view))
		n.env.Tracer.Step("Skip", n.step(n.traced(letter{Message: m}))...)
	}
	return ok
}

func (n *Node) deliver(m Message) {
	n.extend(entryOf(m, n.view))
	n.seen[m.Value.Sender] = m.Value.Count
	if m.Value.Sender == n.env.ID {
		n.outgoing = nil
	}
	n.env.Tracer.Step("Deliver", append(n.step(n.traced(letter{Message: m})), tracer.Local("seen", n.seen))...)
	if n.onDelivery != nil {
		n.onDelivery(Delivery{m.Seq, m.Value.Sender, m.Value.Body})
	}
}

// extend appends e to the log, and forgets what e makes moot.
func (n *Node) extend(e entry) {
	before := n.view
	n.log, n.view = append(n.log, e), e.view
	maps.DeleteFunc(n.learned, func(p place, _ Message) bool { return !e.precedes(p) })
	if e.view.Group != before.Group {
		n.lead, n.newestBallot = nil, 0
	} else if n.lead != nil {
		n.lead.open = slices.DeleteFunc(n.lead.open, func(p proposal) bool { return p.accept.Seq <= e.seq })
	}
	n.expectLeader()
}
