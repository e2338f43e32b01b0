package membershipcore

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/sim"
	"github.com/tracecheck/tracecheck/tracer"
)

// These times are in ticks.
const (
	stormLength = 160 // joins and faults begin within this time
	outage      = 40
	calmLimit   = 2000 // by now a run whose faults have ended must be complete
)

// A Simulation is a run of a group in virtual time, on a network that loses,
// repeats, delays and partitions. Joins come in bursts of broadcasts, and in most
// runs of three founders or more, one leader is killed. The same Simulation
// always gives the same run.
type Simulation struct {
	Config
	Seed    uint64
	Endless bool // the broadcasts and the network's faults never end
}

// Run logs the nodes' steps to t until done, which it asks between steps. Unless
// it is endless, it also ends once every joiner is welcomed and every live
// sender's messages are delivered everywhere. If that never happens though no bug
// is switched on, it returns an error.
func (s Simulation) Run(t *tracer.Tracer, done func() bool) error {
	w := newWorld(s, t)
	if s.Endless {
		for !w.net.Run(w.net.Now()+calmLimit, done) {
		}
		return nil
	}
	if !w.net.Run(calmLimit, func() bool { return done() || w.complete() }) && s.Bug.Name() == "" {
		return fmt.Errorf("seed %d: the group is stuck, %d ticks after the last fault", s.Seed, calmLimit-stormLength)
	}
	return nil
}

// A world is a Simulation under way.
type world struct {
	config Config
	net    *sim.Network[Message]
	nodes  map[string]*Node // those that were started, dead or alive
	sent   map[string]int

	// What the seed has chosen to go wrong, besides chance faults.
	slowWelcome bool
	laggard     string // hears late of what admits a joiner
	cutOffs     int    // how many more leaders are cut off as they propose a join
	killAt      int    // the first leader from this tick on is killed; 0 if none is
}

func newWorld(run Simulation, t *tracer.Tracer) *world {
	config := run.Config
	w := &world{config: config, nodes: map[string]*Node{}, sent: map[string]int{}}
	faults := sim.Faults{Latency: 2, Loss: 0.1, Duplicate: 0.05, Straggle: 0.03, Partition: 0.005, Outage: outage, Until: stormLength}
	if run.Endless {
		faults.Until = 0
	}
	w.net = sim.New(sim.Config[Message]{Seed: run.Seed, Tracer: t, Faults: faults, Start: w.start, Steer: w.steer})
	random := w.net.Rand()
	w.slowWelcome = random.IntN(3) == 0
	if random.IntN(2) == 0 {
		w.laggard = config.Founders[random.IntN(len(config.Founders))]
	}
	w.cutOffs = random.IntN(3)
	if len(config.Founders) >= 3 && random.IntN(4) > 0 {
		w.killAt = 1 + random.IntN(stormLength-outage)
	}

	w.net.Add(config.Founders...)
	for _, id := range config.Joiners {
		joinAt := 1 + random.IntN(stormLength-outage)
		w.net.After(joinAt, func() { w.net.Add(id) })
		w.net.After(joinAt+random.IntN(4), w.burst)
	}
	w.net.After(1+random.IntN(stormLength-1), w.burst)
	if run.Endless {
		w.net.Every(outage/2, w.burst)
	}
	return w
}

func (w *world) start(env machine.Env[Message]) machine.Node[Message] {
	w.nodes[env.ID] = New(env, w.config, nil)
	return w.nodes[env.ID]
}

// burst has every live process broadcast once, unless it is far behind already.
func (w *world) burst() {
	for _, id := range w.config.processes() {
		if n := w.nodes[id]; w.net.Up(id) && len(n.backlog) < 3 {
			w.sent[id]++
			n.Broadcast(fmt.Sprintf("%s-%d", id, w.sent[id]))
		}
	}
}

// steer aims faults at the joins, where chance alone seldom puts them.
func (w *world) steer(from, to string, m Message) (hold int, drop bool) {
	now := w.net.Now()
	if now >= stormLength {
		return 0, false
	}
	admits := m.Value.Joiner != ""
	switch {
	case m.Type == msgAccept && w.killAt > 0 && now >= w.killAt:
		w.killAt = 0
		w.net.After(1, func() { w.net.Crash(from) })
	case m.Type == msgAccept && admits && w.cutOffs > 0 && w.net.Rand().IntN(3) == 0:
		w.cutOffs--
		w.net.After(w.net.Rand().IntN(3), func() { w.net.Partition(from) })
		w.net.After(outage, func() { w.net.Partition() })
	case m.Type == msgWelcome && w.slowWelcome, m.Type == msgSuccess && admits && to == w.laggard:
		return outage / 2, false
	}
	return 0, false
}

// complete reports whether the storm is over and the group has nothing left to do.
func (w *world) complete() bool {
	if w.net.Now() < stormLength {
		return false
	}
	var reached []int
	for id, n := range w.nodes {
		switch {
		case !w.net.Up(id) || n.Excluded():
		case !n.Idle():
			return false
		default:
			reached = append(reached, n.reached())
		}
	}
	return len(reached) > 0 && slices.Min(reached) == slices.Max(reached)
}
