//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

func init() {
	addSection("Growth with the run", func(b *bench) []row {
		generated := func(w workload) func(events int) input {
			return func(events int) input {
				w.events = events
				return b.generated(w)
			}
		}
		tenfold := func(name string, of func(events int) input) row {
			return row{name + ", 1,000,000 events", b.root, b.sideBySideWith("100,000 events", of(1_000_000), of(100_000))}
		}
		rows := []row{tenfold("Replica", generated(workload{spec: "Replica"})), tenfold("Lease", generated(stampedLease))}
		for _, s := range examples {
			rows = append(rows, tenfold(s.name, func(events int) input { return b.simulated(s, events) }))
		}
		return append(rows,
			row{"Raft, 99 nodes, 50,000 events", b.root, b.sideBySideWith("9 nodes", b.simulated(raftOf(99), 50_000), b.simulated(raftOf(9), 50_000))},
			row{"Raft, five nodes, to 50,000 entries: last tenth", b.root, b.raftTenths},
			row{"Lease, 10,000,000 events", b.root, func() (cells, error) {
				ours, err := b.checkGenerated(workload{"Lease", 10_000_000, true})
				return cells{ours: ours.String()}, err
			}},
		)
	})
	addSection("Invariants of Forms.tla, 50,000 events", func(b *bench) (rows []row) {
		for _, name := range strings.Fields("Typed Each None Image Filter Counted Distinct Logged Selected") {
			rows = append(rows, row{name, b.root, b.sideBySideWith("no invariant", b.form(name), b.form(""))})
		}
		return rows
	})
}

// A system is one that `cluster sim` runs for as long as is wanted, which the barrier is not.
type system struct{ name, args string }

func raftOf(nodes int) system { return system{"Raft", "raft --nodes " + strconv.Itoa(nodes)} }

var (
	raft     = raftOf(5)
	examples = []system{
		raft, {"fan-in", "fanin"}, {"membership, in place", "membership --alg 1"},
		{"membership, closing the group", "membership --alg 2"}, {"membership, overlapping views", "membership --alg 3"},
	}
)

// An input makes a trace and the job that checks it, and makes sure that a damaged copy is rejected.
type input func() (trace string, check job, err error)

func (b *bench) generated(w workload) input {
	return func() (string, job, error) {
		trace, err := b.generate(w)
		if err != nil {
			return "", job{}, err
		}
		return trace, b.check(trace, b.specFlag(w)), b.rejectsDamaged(b.damage, trace, w.events+1, b.specFlag(w))
	}
}

func (b *bench) simulated(s system, events int) input {
	return func() (string, job, error) {
		args := append(strings.Fields(s.args), "--events", strconv.Itoa(events))
		trace, err := b.trace(strings.Join(args, ""), slices.Concat([]string{b.tool("cluster"), "sim"}, args)...)
		if err != nil {
			return "", job{}, err
		}
		line, err := lastWithState(trace)
		return trace, b.check(trace), cmp.Or(err, b.rejectsDamaged(b.damage, trace, line))
	}
}

// form checks a run of Forms with one invariant, or none. Its damaged copy adds a key a second time.
func (b *bench) form(invariant string) input {
	return func() (string, job, error) {
		w := workload{spec: "Forms", events: 50_000}
		trace, traceErr := b.generate(w)
		config, err := b.saved("Forms"+invariant+".cfg", func(file io.Writer) error {
			_, err := fmt.Fprintln(file, "INIT Init NEXT Next INVARIANTS", invariant)
			return err
		})
		if err := cmp.Or(traceErr, err); err != nil {
			return "", job{}, err
		}
		flags := []string{b.specFlag(w), "--config", config}
		return trace, b.check(trace, flags...), b.rejectsDamaged(b.repeatLineBefore, trace, w.events+1, flags...)
	}
}

// sideBySideWith sets one check against another, which has that name.
func (b *bench) sideBySideWith(name string, ours, theirs input) func() (cells, error) {
	return func() (cells, error) {
		_, first, firstErr := ours()
		_, second, err := theirs()
		if err := cmp.Or(firstErr, err); err != nil {
			return cells{}, err
		}
		costs, err := b.inTurn(first.cost, second.cost)
		return cpuRatio(costs, name), err
	}
}
