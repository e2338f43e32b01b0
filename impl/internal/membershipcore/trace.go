package membershipcore

import "github.com/tracecheck/tracecheck/tracer"

// step returns what every event logs: the node and further arguments of the
// action, and a summary of the node's variables.
func (n *Node) step(args ...any) []tracer.Field {
	if n.env.Tracer == nil {
		return nil
	}
	outgoing := 0
	if n.outgoing != nil {
		outgoing = 1
	}
	return []tracer.Field{
		tracer.Args(append([]any{n.env.ID}, args...)...),
		tracer.Local("view", n.view),
		tracer.Local("log", tracer.Len(len(n.log))),
		tracer.Local("learned", tracer.Len(len(n.learned))),
		tracer.Local("outgoing", tracer.Len(outgoing)),
		tracer.Local("promised", n.promised),
		tracer.Local("lead", n.lead.traced()),
	}
}

func (l *leadership) traced() tracer.Pattern {
	if l == nil {
		return tracer.Record("ballot", 0)
	}
	return tracer.Record("ballot", l.ballot, "backers", l.backers, "found", tracer.Len(len(l.found)),
		"next", l.next, "open", tracer.Len(len(l.open)), "closed", l.closed)
}

// traced returns a message that has reached n, with the fields that the spec gives its type.
func (n *Node) traced(m letter) tracer.Pattern {
	fields := []any{"type", m.Type}
	switch m.Type {
	case msgRequest:
		fields = append(fields, "group", m.Group, "value", m.Value.traced())
	case msgViewChange:
		fields = append(fields, "group", m.Group, "ballot", m.Ballot, "seq", m.Seq)
	case msgViewAccept:
		votes := make([]tracer.Pattern, len(m.Votes))
		for i, v := range m.Votes {
			votes[i] = tracer.Record("seq", v.Seq, "ballot", v.Ballot, "value", v.Value.traced())
		}
		fields = append(fields, "from", m.from, "group", m.Group, "ballot", m.Ballot, "votes", votes)
	case msgAccept:
		fields = append(fields, "group", m.Group, "ballot", m.Ballot, "seq", m.Seq, "value", m.Value.traced())
	case msgSuccess:
		fields = append(fields, "group", m.Group, "seq", m.Seq, "value", m.Value.traced())
	case msgGetView, msgJoin:
		fields = append(fields, "from", m.from, "to", n.env.ID)
	case msgView:
		fields = append(fields, "to", n.env.ID, "view", m.View, "leader", m.Leader)
	case msgWelcome:
		entry := tracer.Record("seq", m.Seq, "group", m.Group, "value", m.Value.traced(), "view", m.View)
		fields = append(fields, "to", n.env.ID, "entry", entry, "seen", m.Seen)
	}
	return tracer.Record(fields...)
}

func (v value) traced() tracer.Pattern {
	switch v.Kind {
	case kindData:
		return tracer.Record("kind", v.Kind, "sender", v.Sender, "count", v.Count, "body", v.Body)
	case kindNewMember:
		return tracer.Record("kind", v.Kind, "joiner", v.Joiner)
	case kindQuit:
		return tracer.Record("kind", v.Kind, "joiner", v.Joiner, "members", v.Members)
	default:
		return tracer.Record("kind", v.Kind)
	}
}
