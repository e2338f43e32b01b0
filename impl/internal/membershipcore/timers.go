package membershipcore

// These times are in ticks. Safety depends on none of them.
const (
	heartbeatPeriod = 4
	retryPeriod     = 8
	electionTimeout = 16  // and up to as much again, at random
	suspicionAfter  = 100 // a member silent for this long is taken for dead
)

// catchUpBatch is how many entries answer one heartbeat of a member that is stuck.
const catchUpBatch = 64

// timers is the part of a node that only keeps it moving. The spec leaves it out.
type timers struct {
	now          int
	campaignAt   int
	newestBallot int // the highest heard of in the view's group; a leader's own
	peers        map[string]peer
}

type peer struct {
	heardAt int
	group   int // it has delivered the QUIT of each of its groups before this one
	reached int // in its last heartbeat
}

// Tick says that one unit of time has passed.
func (n *Node) Tick() {
	if n.isMember() && n.lead == nil && n.now >= n.campaignAt {
		n.campaign()
	}
	if n.isMember() && n.now%heartbeatPeriod == 0 {
		n.sendToMembers(n.ownHeartbeat(), n.env.ID)
	}
	if n.now%retryPeriod == 0 {
		n.retry()
	}
	n.now++
	n.settle()
}

// expectLeader restarts the election timer. The first member opens a new group
// without waiting.
func (n *Node) expectLeader() {
	n.campaignAt = n.now
	if n.newestBallot > 0 || n.leader() != n.env.ID {
		n.campaignAt += electionTimeout + n.env.Rand.IntN(electionTimeout)
	}
}

// leader returns the member that the node takes for the leader.
func (n *Node) leader() string {
	if n.newestBallot > 0 && n.view.has(n.owner(n.newestBallot)) {
		return n.owner(n.newestBallot)
	}
	return n.view.Members[0]
}

func (n *Node) heardOfBallot(ballot int) {
	n.newestBallot = ballot
	n.expectLeader()
	n.sendOutgoing()
}

func (n *Node) heardFrom(id string) {
	p := n.peers[id]
	p.heardAt = n.now
	n.peers[id] = p
}

func (n *Node) heardOfGroup(id string, group int) {
	p := n.peers[id]
	p.group = max(p.group, group)
	n.peers[id] = p
}

func (n *Node) suspects(id string) bool {
	return id != n.env.ID && n.now-n.peers[id].heardAt > suspicionAfter
}

// retry sends again whatever is still unanswered.
func (n *Node) retry() {
	if !n.welcomed() {
		n.askView()
	}
	if !n.isMember() {
		return
	}
	n.sendOutgoing()
	if n.lead == nil {
		return
	}
	if !n.backed() {
		n.sendToMembers(n.lead.viewChange, n.lead.backers...)
	}
	for _, p := range n.lead.open {
		n.sendToMembers(p.accept, p.voters...)
	}
}

func (n *Node) ownHeartbeat() Message {
	m := Message{Type: msgHeartbeat, Group: n.view.Group, Ballot: n.newestBallot, First: n.log[0].seq, Seq: n.reached()}
	if n.lead != nil {
		m.Leader = n.env.ID
	}
	return m
}

func (n *Node) heartbeat(m letter) {
	n.heardOfGroup(m.from, m.Group)
	n.helpIfStuck(m)
	// A member that this node does not know of yet may be the only one that can help it.
	if n.isMember() && !n.view.has(m.from) && m.Seq > n.reached() {
		n.send(m.from, n.ownHeartbeat())
	}
	if !n.isMember() || m.Group != n.view.Group {
		return
	}
	if m.Ballot > n.newestBallot {
		if n.lead != nil {
			n.resign()
		}
		n.heardOfBallot(m.Ballot)
	}
	// A leader that joined after the entry that this node lacks cannot send it.
	// If nobody else does, the node must recover the entry as a leader itself.
	if m.Leader != "" && m.Ballot == n.newestBallot && m.First <= n.reached()+1 {
		n.expectLeader()
	}
}

// helpIfStuck repeats SUCCESS messages for a peer that has not moved since its last heartbeat.
func (n *Node) helpIfStuck(m letter) {
	p := n.peers[m.from]
	if p.reached == m.Seq {
		missing := n.logFrom(m.Seq + 1)
		for _, e := range missing[:min(len(missing), catchUpBatch)] {
			n.send(m.from, e.success())
		}
	}
	p.reached = m.Seq
	n.peers[m.from] = p
}
