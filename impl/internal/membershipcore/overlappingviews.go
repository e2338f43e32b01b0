package membershipcore

import (
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/tracer"
)

// overlappingViews is algorithm 3: each view is a group, and ends at its first
// QUIT. Paxos may go on choosing there, but none of that is delivered. A member
// serves the old group until all who are still members have delivered the QUIT.
type overlappingViews struct{ *Node }

func (n overlappingViews) owed() map[int]vote { return n.lead.found }

func (overlappingViews) mayPropose() bool { return true }

// admit also excludes the members that seem dead, unless they are too many.
func (n overlappingViews) admit(join letter) {
	if n.lead.closed {
		return
	}
	staying := slices.DeleteFunc(slices.Clone(n.view.Members), n.suspects)
	if !n.view.isMajority(staying) {
		staying = n.view.Members
	}
	accept := n.propose(quit(join.from, staying))
	n.env.Tracer.Step("Admit", n.step(n.traced(join), tracer.Set(staying))...)
	n.sendToMembers(accept)
}

func (overlappingViews) refuses(Message) bool { return false }

func (n overlappingViews) admitted(m Message) {
	old := n.view
	welcome := n.install(m, viewNamedBy(m))
	if n.isMember() {
		n.promised[m.Seq] = 0
	}
	n.env.Tracer.Step("ChangeView", n.step(n.traced(letter{Message: m}))...)
	n.send(m.Value.Joiner, welcome)
	// If a HAS_QUIT is lost, a heartbeat from the new group says as much.
	for _, id := range old.Members {
		n.send(id, Message{Type: msgHasQuit, Group: m.Group})
	}
	if n.config.Bug.On(bugResendDelivered) {
		n.requeueLastMessage()
	}
}

// takeOwnSteps leaves the old groups that nobody needs any longer.
func (n overlappingViews) takeOwnSteps() {
	if _, servesOwn := n.promised[n.view.Group]; servesOwn && len(n.promised) == 1 {
		return
	}
	for _, group := range slices.Sorted(maps.Keys(n.promised)) {
		if group < n.view.Group && n.everyoneHasQuit(group) {
			delete(n.promised, group)
			n.env.Tracer.Step("Leave", n.step(group)...)
		}
	}
}

func (n overlappingViews) everyoneHasQuit(group int) bool {
	old := n.logFrom(group)[0].view
	var done []string
	waiting := false
	for _, id := range old.Members {
		if n.peers[id].group > group {
			done = append(done, id)
		} else if n.view.has(id) {
			waiting = true
		}
	}
	if n.config.Bug.On(bugLeaveEarly) {
		return old.isMajority(done)
	}
	return !waiting
}
