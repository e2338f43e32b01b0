package membershipcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/tracer"
)

// A leadership is one ballot in one group.
type leadership struct {
	ballot  int
	backers []string
	found   map[int]vote // by number, the newest vote that any backer reported
	next    int          // no lower number is proposed again
	open    []proposal   // proposed, and neither announced nor delivered
	closed  bool         // a QUIT has been proposed

	viewChange Message  // what those who are not backers yet are sent
	asked      []letter // the REQUESTs and JOINs that wait, at most one from each process
}

type proposal struct {
	accept Message
	voters []string
}

// owner returns the process that a ballot belongs to. They take turns by rank.
func (n *Node) owner(ballot int) string { return n.processes[(ballot-1)%len(n.processes)] }

func (n *Node) backed() bool { return n.lead != nil && n.view.isMajority(n.lead.backers) }

func (n *Node) nextSeq() int { return max(n.lead.next, n.reached()+1) }

func (n *Node) campaign() {
	ballot := n.newestBallot + 1
	for n.owner(ballot) != n.env.ID {
		ballot++
	}
	first := n.reached() + 1
	n.promised[n.view.Group] = ballot
	n.lead = &leadership{ballot: ballot, backers: []string{n.env.ID}, found: n.votesFrom(n.view.Group, first), next: first}
	n.env.Tracer.Step("Campaign", n.step(ballot)...)
	n.askForBackers()
	n.heardOfBallot(ballot)
}

func (n *Node) askForBackers() {
	n.lead.viewChange = Message{Type: msgViewChange, Group: n.view.Group, Ballot: n.lead.ballot, Seq: n.reached() + 1}
	n.sendToMembers(n.lead.viewChange, n.lead.backers...)
}

// answersLead reports whether m is a reply in the ballot that the node leads.
func (n *Node) answersLead(m letter) bool {
	return n.lead != nil && m.Group == n.view.Group && m.Ballot == n.lead.ballot
}

func (n *Node) gather(m letter) {
	if !n.answersLead(m) || n.backed() || slices.Contains(n.lead.backers, m.from) {
		return
	}
	n.lead.backers = append(n.lead.backers, m.from)
	for _, v := range m.Votes {
		if v.Ballot > n.lead.found[v.Seq].Ballot && !n.config.Bug.On(bugIgnoreAccepted) {
			n.lead.found[v.Seq] = v
		}
	}
	n.env.Tracer.Step("Gather", n.step(n.traced(m))...)
}

func (n *Node) resign() {
	n.lead = nil
	n.env.Tracer.Step("Resign", n.step()...)
}

// enqueue keeps a REQUEST or a JOIN until the leader may propose it.
func (n *Node) enqueue(m letter) {
	if n.lead != nil && !slices.ContainsFunc(n.lead.asked, func(waiting letter) bool { return waiting.from == m.from }) {
		n.lead.asked = append(n.lead.asked, m)
	}
}

// proposeNext proposes what earlier leaders left unfinished, or else what has
// been asked for longest. It reports whether there was anything to do.
func (n *Node) proposeNext() bool {
	if !n.backed() || !n.rules.mayPropose() {
		return false
	}
	if n.recoverNext() {
		return true
	}
	if len(n.lead.asked) == 0 {
		return false
	}
	m := n.lead.asked[0]
	n.lead.asked = n.lead.asked[1:]
	switch _, admitted := n.seen[m.from]; {
	case m.Type == msgRequest && admitted:
		n.order(m)
	case m.Type == msgJoin && !admitted:
		n.rules.admit(m)
	}
	return true
}

func (n *Node) recoverNext() bool {
	owed := n.rules.owed()
	inDebt := false
	for seq := range owed {
		inDebt = inDebt || seq >= n.nextSeq()
	}
	if !inDebt {
		return false
	}
	v, voted := owed[n.nextSeq()]
	if !voted {
		v.Value = value{Kind: kindNoop}
	}
	accept := n.propose(v.Value)
	n.env.Tracer.Step("Recover", n.step()...)
	n.sendToMembers(accept)
	return true
}

func (n *Node) order(m letter) {
	isOpen := slices.ContainsFunc(n.lead.open, func(p proposal) bool { return p.accept.Value.isMessage(m.Value) })
	if m.Group != n.view.Group || !n.isNew(m.Value) || isOpen {
		return
	}
	accept := n.propose(m.Value)
	n.env.Tracer.Step("Order", n.step(n.traced(m))...)
	n.sendToMembers(accept)
}

// propose gives v the next number. It returns the ACCEPT to send once the step is logged.
func (n *Node) propose(v value) Message {
	accept := Message{Type: msgAccept, Group: n.view.Group, Ballot: n.lead.ballot, Seq: n.nextSeq(), Value: v}
	n.lead.next = accept.Seq + 1
	n.lead.open = append(n.lead.open, proposal{accept: accept})
	n.lead.closed = n.lead.closed || v.Kind == kindQuit
	return accept
}

// announce counts an ACCEPTED, and sends SUCCESS if it completes a majority.
func (n *Node) announce(m letter) {
	if !n.answersLead(m) {
		return
	}
	i := slices.IndexFunc(n.lead.open, func(p proposal) bool { return p.accept.Seq == m.Seq })
	if i < 0 {
		return
	}
	n.lead.open[i].voters = with(n.lead.open[i].voters, m.from)
	p := n.lead.open[i]
	chosen := n.view.isMajority(p.voters)
	if n.config.Bug.On(bugEarlySuccess) {
		chosen = 2*len(p.voters) >= len(n.view.Members)
	}
	if !chosen {
		return
	}
	success := Message{Type: msgSuccess, Group: m.Group, Seq: m.Seq, Value: p.accept.Value}
	n.learned[success.place()] = success
	n.lead.open = slices.Delete(n.lead.open, i, i+1)
	n.env.Tracer.Step("Announce", n.step(tracer.Record("seq", m.Seq, "value", success.Value.traced()), tracer.Set(p.voters))...)
	n.sendToMembers(success, n.env.ID)
}
