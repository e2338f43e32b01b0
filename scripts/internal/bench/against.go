//go:build unix

package main

import (
	"slices"
)

func init() {
	addSection("Traces, against TLC", func(b *bench) []row {
		generated := func(w workload) func() (cells, error) {
			return func() (cells, error) {
				ours, tlc, err := b.both(w)
				return compare(ours, tlc), err
			}
		}
		return []row{
			{"etcd's trace spec, all 4,888 events", b.etcd, b.etcdWhole},
			{"etcd's trace spec, 1,000 events", b.etcd, b.etcdStart},
			{"Replica, 30,000 events", b.root, generated(workload{spec: "Replica", events: 30_000})},
			{"Lease, 1,000,000 events", b.root, generated(stampedLease)},
			{"Lease, 10 events", b.root, generated(workload{"Lease", 10, true})},
			{"TwoPhase's trace spec, 16RM.E, depth-first", b.twoPhase, b.twoPhaseDepthFirst},
			{"the same events by TwoPhase's plain spec", b.twoPhase, b.twoPhaseNative},
		}
	})
	addSection("Traces, against decoding them", func(b *bench) []row {
		rows := []row{{"Lease, 1,000,000 events", b.root, b.againstDecoding(b.generated(stampedLease))}}
		for _, s := range examples {
			rows = append(rows, row{s.name + ", 50,000 events", b.root, b.againstDecoding(b.simulated(s, 50_000))})
		}
		return rows
	})
	addSection("Traces, against the baseline", func(b *bench) []row {
		return []row{
			{"Replica, 300,000 events", b.baseline, b.againstBaseline(b.generated(workload{spec: "Replica", events: 300_000}))},
			{"Lease, 1,000,000 events", b.baseline, b.againstBaseline(b.generated(stampedLease))},
			{"Raft, 50,000 events", b.baseline, b.againstBaseline(b.simulated(raft, 50_000))},
			{"etcd's trace spec, all 4,888 events", needsBoth(b.baseline, b.etcd), func() (cells, error) {
				return b.besideBaseline(b.traceSpecJob(b.etcdSpec(4888)))
			}},
		}
	})
}

var stampedLease = workload{"Lease", 1_000_000, true}

// needsBoth is what a row needs if it needs two paths.
func needsBoth(first, second string) string {
	if first == "" {
		return ""
	}
	return second
}

func (b *bench) againstDecoding(prepare input) func() (cells, error) {
	return func() (cells, error) {
		trace, check, err := prepare()
		if err != nil {
			return cells{}, err
		}
		costs, err := b.inTurn(check.cost, func() (cost, error) { return decoding(trace) })
		return cpuRatio(costs, "`encoding/json`"), err
	}
}

func (b *bench) againstBaseline(prepare input) func() (cells, error) {
	return func() (cells, error) {
		_, check, err := prepare()
		if err != nil {
			return cells{}, err
		}
		return b.besideBaseline(check)
	}
}

func (b *bench) besideBaseline(ours job) (cells, error) {
	theirs := ours
	theirs.args = slices.Concat([]string{b.baseline}, ours.args[1:])
	costs, err := b.inTurn(ours.cost, theirs.cost)
	return cpuRatio(costs, "baseline"), err
}

// cpuRatio sets the first cost against the second, which has that name.
func cpuRatio(costs []cost, name string) cells {
	return cells{costs[0].String(), name + ": " + costs[1].String(), times(costs[0].cpu, costs[1].cpu) + " the CPU"}
}
