package raftcore

import (
	"cmp"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/sim"
)

// A scenario is the cluster and the weather of a simulated run.
type scenario struct {
	Settings
	clients int
	faults  sim.Faults
}

// scenario picks a size and faults under which the simulation's bug can show.
// None of them is more than a correct node must bear.
func (s Simulation) scenario() scenario {
	nodes := 5
	sc := scenario{
		Settings: Settings{maxBatch: 8, heartbeat: 4, patience: 12, jitter: 10, bug: s.Bug},
		clients:  3,
		faults: sim.Faults{
			Latency: 2, Loss: 0.03, Duplicate: 0.03, Straggle: 0.02,
			Partition: 0.015, Crash: 0.02, CrashInStep: 0.005, Outage: 50,
		},
	}
	if s.Entries > 0 {
		// Batches fill up, and crashes are rarer, since each replays the whole log.
		sc.clients, sc.maxBatch = 24, 32
		sc.faults.Crash, sc.faults.CrashInStep = 0.004, 0.0002
	}
	switch s.Bug.Name() {
	case halfIsMajority:
		nodes = 4
	case doubleVote:
		sc.jitter = 3 // candidates stand at the same time
	case oldVoteCounted, oldReplyRaisesMatch:
		// Terms are short, and replies outlive them.
		nodes = 3
		sc.faults.Straggle, sc.faults.Loss = 0.3, 0.2
	case oldTermCommitted, noPrevCheck, noUpToDateCheck:
		// Leaders change often, and logs catch up slowly.
		sc.maxBatch = 1
		sc.faults.Partition, sc.faults.Crash = 0.1, 0.05
	case sendBeforeSave:
		sc.faults.CrashInStep = 0.03
	}
	if s.NoFaults {
		sc.faults = sim.Faults{Latency: sc.faults.Latency}
	}
	sc.members = roster.Names(cmp.Or(s.Nodes, nodes))
	return sc
}
