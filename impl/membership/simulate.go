package membership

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

// Simulate runs the group on a network that loses, repeats, delays and
// partitions, and logs to t. Joins come in bursts of broadcasts, and in most runs
// of three founders or more, one leader is killed.
//
// The run ends when stop says so. If it is endless, so are the broadcasts and
// the faults. Otherwise it also ends once every joiner is welcomed and every live
// sender's messages are delivered everywhere, and it is an error if that never
// happens, unless a bug is switched on.
func Simulate(config Config, seed uint64, t *tracer.Tracer, endless bool, stop func() bool) error {
	if err := config.check(); err != nil {
		return err
	}
	s := newSimulation(config, seed, t, endless)
	if endless {
		for !s.net.Run(s.net.Now()+calmLimit, stop) {
		}
		return nil
	}
	if !s.net.Run(calmLimit, func() bool { return stop() || s.complete() }) && config.Bug.Name() == "" {
		return fmt.Errorf("seed %d: the group is stuck, %d ticks after the last fault", seed, calmLimit-stormLength)
	}
	return nil
}

type simulation struct {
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

func newSimulation(config Config, seed uint64, t *tracer.Tracer, endless bool) *simulation {
	s := &simulation{config: config, nodes: map[string]*Node{}, sent: map[string]int{}}
	faults := sim.Faults{Latency: 2, Loss: 0.1, Duplicate: 0.05, Straggle: 0.03, Partition: 0.005, Outage: outage, Until: stormLength}
	if endless {
		faults.Until = 0
	}
	s.net = sim.New(sim.Config[Message]{Seed: seed, Tracer: t, Faults: faults, Start: s.start, Steer: s.steer})
	random := s.net.Rand()
	s.slowWelcome = random.IntN(3) == 0
	if random.IntN(2) == 0 {
		s.laggard = config.Founders[random.IntN(len(config.Founders))]
	}
	s.cutOffs = random.IntN(3)
	if len(config.Founders) >= 3 && random.IntN(4) > 0 {
		s.killAt = 1 + random.IntN(stormLength-outage)
	}

	s.net.Add(config.Founders...)
	for _, id := range config.Joiners {
		joinAt := 1 + random.IntN(stormLength-outage)
		s.net.After(joinAt, func() { s.net.Add(id) })
		s.net.After(joinAt+random.IntN(4), s.burst)
	}
	s.net.After(1+random.IntN(stormLength-1), s.burst)
	if endless {
		s.net.Every(outage/2, s.burst)
	}
	return s
}

func (s *simulation) start(env machine.Env[Message]) machine.Node[Message] {
	s.nodes[env.ID] = newNode(env, s.config)
	return s.nodes[env.ID]
}

// burst has every live process broadcast once, unless it is far behind already.
func (s *simulation) burst() {
	for _, id := range s.config.processes() {
		if n := s.nodes[id]; s.net.Up(id) && len(n.backlog) < 3 && n.Broadcast(fmt.Sprintf("%s-%d", id, s.sent[id]+1)) == nil {
			s.sent[id]++
		}
	}
}

// steer aims faults at the joins, where chance alone seldom puts them.
func (s *simulation) steer(from, to string, m Message) (hold int, drop bool) {
	now := s.net.Now()
	if now >= stormLength {
		return 0, false
	}
	admits := m.Value.Joiner != ""
	switch {
	case m.Type == msgAccept && s.killAt > 0 && now >= s.killAt:
		s.killAt = 0
		s.net.After(1, func() { s.net.Crash(from) })
	case m.Type == msgAccept && admits && s.cutOffs > 0 && s.net.Rand().IntN(3) == 0:
		s.cutOffs--
		s.net.After(s.net.Rand().IntN(3), func() { s.net.Partition(from) })
		s.net.After(outage, func() { s.net.Partition() })
	case m.Type == msgWelcome && s.slowWelcome, m.Type == msgSuccess && admits && to == s.laggard:
		return outage / 2, false
	}
	return 0, false
}

// complete reports whether the storm is over and the group has nothing left to do.
func (s *simulation) complete() bool {
	if s.net.Now() < stormLength {
		return false
	}
	var reached []int
	for id, n := range s.nodes {
		switch {
		case !s.net.Up(id) || n.welcomed() && !n.isMember():
		case !n.welcomed() || n.outgoing != nil || len(n.backlog) > 0:
			return false
		default:
			reached = append(reached, n.reached())
		}
	}
	return len(reached) > 0 && slices.Min(reached) == slices.Max(reached)
}
