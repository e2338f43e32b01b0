//go:build unix

package main

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
)

// exampleModels are of middling size, and each of another family of tlaplus/Examples: the folder, the module and the model.
// For those with proofs, TLC needs the folder `library` of tlaplus/tlapm on its class path.
var exampleModels = [][3]string{
	{"Bakery-Boulangerie", "MCBakery", "MCBakery"},
	{"CoffeeCan", "CoffeeCan", "CoffeeCan1000Beans"},
	{"Disruptor", "Disruptor_MPMC", "Disruptor_MPMC"},
	{"FiniteMonotonic", "MCCRDT", "MCCRDT"},
	{"GameOfLife", "GameOfLife", "GameOfLife"},
	{"KeyValueStore", "MCKVsnap", "MCKVsnap"},
	{"MultiPaxos-SMR", "MultiPaxos_MC", "MultiPaxos_MC_small"},
	{"NanoBlockchain", "MCNano", "MCNanoMedium"},
	{"ReadersWriters", "MC", "MC"},
	{"SimplifiedFastPaxos", "FastPaxos", "FastPaxos"},
	{"SlushProtocol", "Slush", "SlushSmall"},
	{"TeachingConcurrency", "SimpleRegular", "SimpleRegular"},
	{"allocator", "AllocatorImplementation", "AllocatorImplementation"},
	{"barriers", "Barriers", "Barriers"},
	{"braf", "BufferedRandomAccessFile", "BufferedRandomAccessFile"},
	{"btree", "btree", "btree"},
	{"byzpaxos", "VoteProof", "VoteProof"},
	{"dag-consensus", "TLCSailfish1", "TLCSailfish1"},
	{"ewd998", "EWD998PCal", "EWD998PCal"},
	{"lamport_mutex", "MCLamportMutex", "MCLamportMutex"},
}

func init() {
	addSection("Models that stress one construct", func(b *bench) (rows []row) {
		for _, name := range []string{"Recursion", "FunctionSet", "Mirror", "Subsets"} {
			rows = append(rows, b.modelRow(name, filepath.Join(b.root, "scripts/internal/bench/specs/models"), name, name, nil))
		}
		return rows
	})
	addSection("Models of tlaplus/Examples", func(b *bench) (rows []row) {
		var gains []float64
		for _, m := range exampleModels {
			rows = append(rows, b.exampleRow(m[0], m[0], m[1], m[2], &gains))
		}
		return append(rows, row{"all of these, by CPU", b.examples, func() (cells, error) { return summaryOf(gains), nil }})
	})
}

// exampleRow is modelRow for a folder of tlaplus/Examples.
func (b *bench) exampleRow(name, folder, module, config string, gains *[]float64) row {
	if b.examples == "" {
		return row{name: name}
	}
	return b.modelRow(name, filepath.Join(b.examples, "specifications", folder), module, config, gains)
}

// modelRow checks a model whose properties hold. Both tools must find the same number of states. TLC's CPU time over
// ours is added to gains, unless that is nil.
func (b *bench) modelRow(name, dir, module, config string, gains *[]float64) row {
	return row{name: name, needs: dir, measure: func() (cells, error) {
		args := []string{"-config", config + ".cfg", module + ".tla"}
		ours, ourOutput, err := b.median(job{dir: dir, args: append([]string{b.tool("tracecheck"), "model"}, args...)})
		if err != nil {
			return cells{}, err
		}
		tlc, output, err := b.tlc(dir, nil, []string{"-Dtlc2.tool.impl.Tool.cdot=true"}, args...)
		if gains != nil && output != nil {
			*gains = append(*gains, tlc.cpu.Seconds()/ours.cpu.Seconds())
		}
		return compare(ours, tlc), cmp.Or(err, sameStates(ourOutput, output))
	}}
}

func summaryOf(gains []float64) cells {
	if len(gains) == 0 {
		return cells{result: "skipped: no TLC"}
	}
	var sum float64
	for _, gain := range gains {
		sum += math.Log(gain)
	}
	mean := math.Exp(sum / float64(len(gains)))
	return cells{result: fmt.Sprintf("geometric mean %s×, least %s×", rounded(mean), rounded(slices.Min(gains)))}
}
