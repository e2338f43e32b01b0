package barriercore

import (
	"fmt"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/sim"
	"github.com/tracecheck/tracecheck/tracer"
)

// Times of a simulated run, in ticks.
const (
	startWithin = 6
	workWithin  = 20
	giveUpAfter = 500
)

// Simulate takes the processes through both rounds, or as far as they get until
// stop. They start in any order and work for different times, and some messages
// take long enough to arrive in the next round.
func Simulate(seed uint64, ids []string, planted bug.Switch, t *tracer.Tracer, stop func() bool) error {
	var network *sim.Network[Message]
	exited := 0
	network = sim.New(sim.Config[Message]{
		Seed:   seed,
		Tracer: t,
		Faults: sim.Faults{Latency: 2, Duplicate: 0.05, Straggle: 0.1, Outage: 40},
		Start: func(env machine.Env[Message]) machine.Node[Message] {
			return &program{New(env, ids, "sim:"+env.ID, planted), env.Rand.IntN(workWithin), &exited}
		},
	})
	for _, id := range ids {
		network.After(network.Rand().IntN(startWithin), func() { network.Add(id) })
	}
	done := network.Run(giveUpAfter, func() bool { return exited == len(ids) || stop() })
	// A planted bug may hang the run; its trace is what the caller wants.
	if !done && planted.Name() == "" {
		return fmt.Errorf("only %d of %d processes had exited after %d ticks", exited, len(ids), giveUpAfter)
	}
	return nil
}

// A program passes the barrier, works for a while, and passes it again.
type program struct {
	*Process
	work   int
	exited *int
}

func (p *program) Tick() {
	p.Process.Tick()
	switch {
	case p.phase == working && p.work > 0:
		p.work--
	case p.phase == working:
		p.FinishWork()
	case p.phase == exiting:
		p.Exit()
		*p.exited++
	}
}
