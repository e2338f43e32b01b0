package membershipcore

// joinInPlace is algorithm 1: there is one group, and NEW_MEMBER is ordered like
// any other message. The majority for a number is one of the members after the
// entry before it, so a leader has only one proposal open at a time.
type joinInPlace struct{ *Node }

func (n joinInPlace) owed() map[int]vote { return n.lead.found }

func (n joinInPlace) mayPropose() bool { return n.nextSeq() == n.reached()+1 }

func (n joinInPlace) admit(join letter) {
	accept := n.propose(value{Kind: kindNewMember, Joiner: join.from})
	n.env.Tracer.Step("Admit", n.step(n.traced(join))...)
	n.sendToMembers(accept)
}

func (joinInPlace) refuses(Message) bool { return false }

func (n joinInPlace) admitted(m Message) {
	welcome := n.install(m, view{ID: m.Seq, Group: m.Group, Members: with(n.view.Members, m.Value.Joiner)})
	n.env.Tracer.Step("AddMember", n.step(n.traced(letter{Message: m}))...)
	n.send(m.Value.Joiner, welcome)
	if n.lead != nil && !n.backed() {
		n.canvass()
	}
}

// canvass asks for more backers, since the leader's are too few for the longer list.
func (n joinInPlace) canvass() {
	n.env.Tracer.Step("Canvass", n.step()...)
	n.askForBackers()
}

func (joinInPlace) takeOwnSteps() {}
