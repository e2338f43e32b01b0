//go:build unix

package main

import "path/filepath"

func init() {
	addSection("Liveness in models", func(b *bench) []row {
		return []row{
			b.modelRow("Barrier, 43,430 states", filepath.Join(b.root, "specs", "barrier"), "Barrier", "Barrier", nil),
			b.exampleRow("bcastByz, 14,424 states", "bcastByz", "bcastByz", "bcastByz", nil),
			b.exampleRow("Disruptor, 14,365 states", "Disruptor", "Disruptor_MPMC", "Disruptor_MPMC_liveliness", nil),
			b.exampleRow("TokenRing, 46,656 states", "ewd426", "TokenRing", "TokenRing", nil),
		}
	})
}
