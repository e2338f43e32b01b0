package membershipcore

import (
	"maps"

	"github.com/tracecheck/tracecheck/tracer"
)

// askView asks a random member of the last view that the joiner knows for a newer one.
func (n *Node) askView() {
	member := n.view.Members[n.env.Rand.IntN(len(n.view.Members))]
	if member != n.env.ID {
		n.env.Tracer.Step("AskView", n.step(member)...)
		n.send(member, Message{Type: msgGetView})
	}
}

// tellView answers a joiner: with its welcome if that was lost, or else with the view.
func (n *Node) tellView(m letter) {
	if welcome, admitted := n.welcomes[m.from]; admitted {
		n.send(m.from, welcome)
	} else if n.welcomed() {
		n.env.Tracer.Step("TellView", n.step(n.traced(m), n.leader())...)
		n.send(m.from, Message{Type: msgView, View: n.view, Leader: n.leader()})
	}
}

func (n *Node) askToJoin(m letter) {
	if n.welcomed() || m.View.ID < n.view.ID {
		return
	}
	n.view = m.View
	n.env.Tracer.Step("AskToJoin", n.step(n.traced(m))...)
	n.send(m.Leader, Message{Type: msgJoin})
}

// install delivers the entry that admits a joiner. It returns the WELCOME to
// send once the step is logged.
func (n *Node) install(success Message, after view) Message {
	n.extend(entryOf(success, after))
	n.seen[success.Value.Joiner] = 0
	welcome := success
	welcome.Type, welcome.View, welcome.Seen = msgWelcome, after, maps.Clone(n.seen)
	n.welcomes[success.Value.Joiner] = welcome
	n.heardFrom(success.Value.Joiner)
	return welcome
}

func (n *Node) enter(m letter) {
	if n.welcomed() {
		return
	}
	n.extend(entryOf(m.Message, m.View))
	maps.Copy(n.seen, m.Seen)
	n.promised[m.View.Group] = 0
	for _, id := range m.View.Members {
		n.heardFrom(id)
	}
	n.env.Tracer.Step("Enter", append(n.step(n.traced(m)), tracer.Local("seen", n.seen))...)
}

func quit(joiner string, staying []string) value {
	return value{Kind: kindQuit, Joiner: joiner, Members: with(staying, joiner)}
}

func viewNamedBy(quit Message) view {
	return view{ID: quit.Seq, Group: quit.Seq, Members: quit.Value.Members}
}
