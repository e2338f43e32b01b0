//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

func init() {
	addSection("Simulation, in states for each second of CPU", func(b *bench) []row {
		return []row{
			{"Raft", b.root, b.simulation("specs/raft", "MCRaft", 500)},
			{"membership, closing the group", b.root, b.simulation("specs/membership", "MCCloseGroup", 5_000)},
			{"Lease", b.root, b.simulation("scripts/internal/bench/specs", "Lease", 20_000)},
		}
	})
}

var simulatedStates = regexp.MustCompile(`The number of states generated: (\d+)`)

// simulation has both tools make so many behaviours. Each draws others, so they are compared by rate.
func (b *bench) simulation(folder, module string, behaviours int) func() (cells, error) {
	return func() (cells, error) {
		dir := filepath.Join(b.root, folder)
		args := []string{"-simulate", "num=" + strconv.Itoa(behaviours), "-depth", "100", "-seed", "1", "-deadlock", module}
		rate := func(c cost, output []byte) float64 { return float64(figure(simulatedStates, output)) / c.cpu.Seconds() }
		ours, ourOutput, err := b.median(job{dir: dir, args: slices.Concat([]string{b.tool("tracecheck"), "model"}, args)})
		if err != nil {
			return cells{}, err
		}
		result := cells{ours: fmt.Sprintf("%.0f (%v)", rate(ours, ourOutput), ours)}
		tlc, output, err := b.tlc(dir, nil, nil, args...)
		if err == nil && output != nil {
			result.theirs = fmt.Sprintf("TLC %.0f (%v)", rate(tlc, output), tlc)
			result.result = rounded(rate(ours, ourOutput)/rate(tlc, output)) + "×"
		}
		return result, err
	}
}
