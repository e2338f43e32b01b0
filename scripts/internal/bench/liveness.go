//go:build unix

package main

import (
	"cmp"
	"path/filepath"
)

func init() {
	addSection("Liveness in models", func(b *bench) []row {
		example := func(name, folder, module, config string) row {
			if b.examples == "" {
				return row{name: name}
			}
			return b.livenessRow(name, filepath.Join(b.examples, "specifications", folder), module, config)
		}
		return []row{
			b.livenessRow("Barrier, 43,430 states", filepath.Join(b.root, "specs", "barrier"), "Barrier", "Barrier"),
			example("nbacg_guer01, 24,922 states", "nbacg_guer01", "nbacg_guer01", "nbacg_guer01"),
			example("Disruptor, 14,365 states", "Disruptor", "Disruptor_MPMC", "Disruptor_MPMC_liveliness"),
			example("TokenRing, 46,656 states", "ewd426", "TokenRing", "TokenRing"),
		}
	})
}

// livenessRow checks a model whose properties hold. Both tools must find the same number of states.
func (b *bench) livenessRow(name, dir, module, config string) row {
	return row{name: name, needs: dir, measure: func() (cells, error) {
		args := []string{"-config", config + ".cfg", module + ".tla"}
		ours, ourOutput, err := b.median(job{dir: dir, args: append([]string{b.tool("tracecheck"), "model"}, args...)})
		if err != nil {
			return cells{}, err
		}
		tlc, output, err := b.tlc(dir, nil, nil, args...)
		return compare(ours, tlc), cmp.Or(err, sameStates(ourOutput, output))
	}}
}
