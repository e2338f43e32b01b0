package membershipcore

import (
	"maps"
	"slices"
)

// follow goes along with the ballot of m, unless the node has promised a higher
// one or does not serve that group.
func (n *Node) follow(m Message) bool {
	if promised, serves := n.promised[m.Group]; !serves || m.Ballot < promised {
		return false
	}
	n.promised[m.Group] = m.Ballot
	if m.Group == n.view.Group && m.Ballot > n.newestBallot {
		n.lead = nil
		n.heardOfBallot(m.Ballot)
	}
	return true
}

func (n *Node) promise(m letter) {
	if !n.follow(m.Message) {
		return
	}
	n.env.Tracer.Step("Promise", n.step(n.traced(m))...)
	votes := slices.SortedFunc(maps.Values(n.votesFrom(m.Group, m.Seq)), func(a, b vote) int { return a.Seq - b.Seq })
	n.send(m.from, Message{Type: msgViewAccept, Group: m.Group, Ballot: m.Ballot, Votes: votes})
}

// votesFrom returns the node's votes in a group from number first on, by number.
func (n *Node) votesFrom(group, first int) map[int]vote {
	votes := map[int]vote{}
	for p, v := range n.votes {
		if p.group == group && p.seq >= first {
			votes[p.seq] = v
		}
	}
	return votes
}

func (n *Node) accept(m letter) {
	if n.rules.refuses(m.Message) {
		return
	}
	if repeated := n.votes[m.place()].Ballot == m.Ballot; !repeated {
		if !n.follow(m.Message) {
			return
		}
		n.votes[m.place()] = vote{m.Seq, m.Ballot, m.Value}
		if n.config.Bug.On(bugEarlyMemberList) && m.Value.Kind == kindNewMember {
			n.view.Members = with(n.view.Members, m.Value.Joiner)
		}
		n.env.Tracer.Step("Accept", n.step(n.traced(m))...)
	}
	n.send(m.from, Message{Type: msgAccepted, Group: m.Group, Ballot: m.Ballot, Seq: m.Seq})
}
