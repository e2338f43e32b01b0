//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

func (b *bench) rows() []row {
	generated := func(spec string, events int) func() (cells, error) {
		return func() (cells, error) {
			ours, tlc, err := b.both(spec, events)
			return compare(ours, tlc), err
		}
	}
	return []row{
		{"etcd's trace spec, all 4,888 events", "500×, a tenth of the memory", b.etcd, b.etcdWhole},
		{"etcd's trace spec, 1,000 events", "100×", b.etcd, b.etcdStart},
		{"Replica, 30,000 events", "200×", b.inputs, generated("Replica", 30_000)},
		{"Replica, 1,000,000 events", "at most 12× the CPU", b.inputs, b.replicaGrowth},
		{"Lease, 1,000,000 events", "20×", b.inputs, generated("Lease", 1_000_000)},
		{"the same Lease file", "less wall time", b.inputs, b.leaseAgainstDecoding},
		{"Lease, 10,000,000 events", "at most 64 MB", b.inputs, b.leaseMemory},
		{"Lease, 10 events", "25×", b.inputs, generated("Lease", 10)},
		{"TwoPhase's trace spec, 16RM.E, depth-first", "10×", b.twoPhase, b.twoPhaseDepthFirst},
		{"the same events by TwoPhase's plain spec", "under 1 s of CPU", b.twoPhase, b.twoPhaseNative},
		{"Raft, five logs merged, 100,000 events", "at most 3×", b.root, b.merged(nil)},
		{"the same, wrong near the start", "at most 20×", b.root, b.merged(func(int) int { return 100 })},
		{"the same, wrong near the end", "at most 20×", b.root, b.merged(func(lines int) int { return lines - 100 })},
		{"Raft, five nodes, to 50,000 entries: last tenth", "at most 1.5×", b.root, b.raftTenths},
		{"tracer, one Raft event", "no slower", b.root, b.tracerAgainstSlog},
	}
}

func (b *bench) replicaGrowth() (cells, error) {
	short, err := b.checkGenerated("Replica", 100_000)
	if err != nil {
		return cells{}, err
	}
	long, err := b.checkGenerated("Replica", 1_000_000)
	return cells{long.String(), "100,000 events: " + short.String(), times(long.cpu, short.cpu) + " the CPU"}, err
}

func (b *bench) leaseMemory() (cells, error) {
	ours, err := b.checkGenerated("Lease", 10_000_000)
	return cells{ours: ours.String()}, err
}

func (b *bench) leaseAgainstDecoding() (cells, error) {
	ours, err := b.checkGenerated("Lease", 1_000_000)
	if err != nil {
		return cells{}, err
	}
	decoding, err := b.decodeLease()
	return cells{seconds(ours.wall) + " s", "`encoding/json` into `any`: " + seconds(decoding) + " s", times(decoding, ours.wall)}, err
}

var benchmarkLine = regexp.MustCompile(`(?m)^BenchmarkRaftEvent/(\w+)\s+\d+\s+(\d+)`)

func (b *bench) tracerAgainstSlog() (cells, error) {
	_, output, err := job{dir: b.root, args: []string{
		"go", "test", "./impl/internal/raftcore", "-run", "^$", "-bench", "RaftEvent", "-cpu", "1", "-benchtime", "2s",
	}}.once()
	if err != nil {
		return cells{}, err
	}
	each := map[string]time.Duration{}
	for _, line := range benchmarkLine.FindAllSubmatch(output, -1) {
		nanoseconds, err := strconv.Atoi(string(line[2]))
		if err != nil {
			return cells{}, err
		}
		each[string(line[1])] = time.Duration(nanoseconds)
	}
	if each["tracer"] == 0 || each["slog"] == 0 {
		return cells{}, fmt.Errorf("found no figures in:\n%s", output)
	}
	return cells{each["tracer"].String(), "`log/slog`: " + each["slog"].String(), times(each["slog"], each["tracer"])}, nil
}
