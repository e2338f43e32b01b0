package membershipcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
)

// A Node is the state machine of one process.
type Node struct {
	env        machine.Env[Message]
	config     Config
	processes  []string // by rank
	rules      rules
	onDelivery func(Delivery) // may be nil

	// The variables of the spec.
	view     view
	log      []entry           // empty until the node is welcomed
	seen     map[string]int    // for everyone ever admitted, how many of its messages were delivered
	learned  map[place]Message // the SUCCESS messages that wait for their turn
	outgoing *Message          // the REQUEST whose message is not delivered yet
	promised map[int]int       // has a key for each group that the node serves
	votes    map[place]vote    // the last in each place
	lead     *leadership       // nil unless the node leads the group of its view, or tries to

	backlog  []string           // bodies that wait for outgoing to be free
	toSelf   []Message          // handled when the present step is over
	welcomes map[string]Message // by joiner, to send again
	timers
}

// rules is what the algorithms differ in.
type rules interface {
	// owed returns those of the votes found by the leader that it must propose again.
	owed() map[int]vote
	// mayPropose reports whether a leader with a majority may use its next number.
	mayPropose() bool
	// admit proposes the entry that lets the sender of a JOIN in.
	admit(join letter)
	// refuses reports whether an ACCEPT gets no vote, whatever its ballot.
	refuses(accept Message) bool
	// admitted delivers the SUCCESS of an entry that admit proposed.
	admitted(success Message)
	// takeOwnSteps takes those steps of the algorithm alone that are due.
	takeOwnSteps()
}

// New returns the process env.ID of a checked Config. A joiner starts to join at once.
func New(env machine.Env[Message], config Config, onDelivery func(Delivery)) *Node {
	n := &Node{
		env:        env,
		config:     config,
		onDelivery: onDelivery,
		processes:  config.processes(),
		view:       view{Members: slices.Clone(config.Founders)},
		seen:       map[string]int{},
		learned:    map[place]Message{},
		promised:   map[int]int{},
		votes:      map[place]vote{},
		welcomes:   map[string]Message{},
		timers:     timers{peers: map[string]peer{}},
	}
	n.rules = [...]rules{joinInPlace{n}, closeGroup{n}, overlappingViews{n}}[config.Algorithm-1]
	if n.view.has(env.ID) {
		n.log = []entry{{value: value{Kind: kindStart}, view: n.view}}
		n.promised[0] = 0
		for _, id := range n.view.Members {
			n.seen[id] = 0
		}
		n.expectLeader()
	}
	return n
}

// Broadcast queues a message. A process's messages are delivered once each and
// in this order, unless it fails or is excluded.
func (n *Node) Broadcast(body string) {
	if !n.Excluded() {
		n.backlog = append(n.backlog, body)
		n.settle()
	}
}

// Idle reports whether the node was welcomed and has delivered all its own messages.
func (n *Node) Idle() bool { return n.welcomed() && n.outgoing == nil && len(n.backlog) == 0 }

// Excluded reports whether the node has delivered a QUIT that leaves it out.
func (n *Node) Excluded() bool { return n.welcomed() && !n.isMember() }

// A Status is what a node knows of its group.
type Status struct {
	Members []string // empty until it is welcomed
	Reached int
	Leading bool
}

// Status returns the node's status.
func (n *Node) Status() Status {
	if !n.welcomed() {
		return Status{}
	}
	return Status{Members: n.view.Members, Reached: n.reached(), Leading: n.backed()}
}

// Receive handles a message. One from outside the configuration is ignored.
func (n *Node) Receive(from string, m Message) {
	if slices.Contains(n.processes, from) {
		n.handle(letter{from, m})
		n.settle()
	}
}

func (n *Node) handle(m letter) {
	n.heardFrom(m.from)
	switch m.Type {
	case msgRequest, msgJoin:
		n.enqueue(m)
	case msgViewChange:
		n.promise(m)
	case msgViewAccept:
		n.gather(m)
	case msgAccept:
		n.accept(m)
	case msgAccepted:
		n.announce(m)
	case msgSuccess:
		n.learn(m.Message)
	case msgGetView:
		n.tellView(m)
	case msgView:
		n.askToJoin(m)
	case msgWelcome:
		n.enter(m)
	case msgHasQuit:
		n.heardOfGroup(m.from, m.Group+1)
	case msgHeartbeat:
		n.heartbeat(m)
	}
}

// settle takes every step that needs no further message and no timer.
func (n *Node) settle() {
	for {
		if len(n.toSelf) > 0 {
			m := n.toSelf[0]
			n.toSelf = n.toSelf[1:]
			n.handle(letter{n.env.ID, m})
		} else if !n.deliverNext() && !n.requestNext() && !n.proposeNext() {
			n.rules.takeOwnSteps()
			return
		}
	}
}

func (n *Node) send(to string, m Message) {
	if to == n.env.ID {
		n.toSelf = append(n.toSelf, m)
	} else {
		n.env.Send(to, m)
	}
}

// sendToMembers sends m to the members of the view, but for those in except.
func (n *Node) sendToMembers(m Message, except ...string) {
	for _, id := range n.view.Members {
		if !slices.Contains(except, id) {
			n.send(id, m)
		}
	}
}

func (n *Node) welcomed() bool { return len(n.log) > 0 }

func (n *Node) isMember() bool { return n.welcomed() && n.view.has(n.env.ID) }
