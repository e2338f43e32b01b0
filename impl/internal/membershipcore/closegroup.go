package membershipcore

import "maps"

// closeGroup is algorithm 2: a join closes the group with a QUIT, after which
// nothing is chosen in it, and everyone moves on to the group that the QUIT names.
type closeGroup struct{ *Node }

// owed discards each QUIT after which a newer leader got a vote, and then drops
// whatever follows a QUIT that still stands. Neither can have been chosen.
func (n closeGroup) owed() map[int]vote {
	owed := maps.Clone(n.lead.found)
	for _, q := range n.lead.found {
		if q.Value.Kind != kindQuit {
			continue
		}
		if n.overruled(q) {
			delete(owed, q.Seq)
		} else {
			maps.DeleteFunc(owed, func(seq int, _ vote) bool { return seq > q.Seq })
		}
	}
	return owed
}

func (n closeGroup) overruled(quit vote) bool {
	for _, v := range n.lead.found {
		if v.Seq > quit.Seq && v.Ballot > quit.Ballot {
			return true
		}
	}
	return false
}

func (n closeGroup) mayPropose() bool {
	if n.config.Bug.On(bugProposeAfterQuit) {
		return true
	}
	for _, v := range n.owed() {
		if v.Value.Kind == kindQuit && v.Seq < n.nextSeq() {
			return false
		}
	}
	return !n.lead.closed
}

func (n closeGroup) admit(join letter) {
	accept := n.propose(quit(join.from, n.view.Members))
	n.env.Tracer.Step("Admit", n.step(n.traced(join))...)
	n.sendToMembers(accept)
}

// refuses spares the numbers before a QUIT: nobody can deliver it until they are filled.
func (n closeGroup) refuses(accept Message) bool {
	for p, m := range n.learned {
		if m.Value.Kind == kindQuit && p.group == accept.Group && p.seq < accept.Seq {
			return true
		}
	}
	return false
}

func (n closeGroup) admitted(m Message) {
	welcome := n.install(m, viewNamedBy(m))
	n.promised = map[int]int{m.Seq: 0}
	n.env.Tracer.Step("ChangeGroup", n.step(n.traced(letter{Message: m}))...)
	n.send(m.Value.Joiner, welcome)
}

func (closeGroup) takeOwnSteps() {}
