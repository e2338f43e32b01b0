//go:build unix

package main

import (
	"os"
	"path/filepath"
)

func init() {
	addSection("Merged logs", func(b *bench) []row {
		return []row{
			{"Raft, five logs merged, 100,000 events", b.root, b.merged(nil)},
			{"the same, wrong near the start", b.root, b.merged(func(int) int { return 100 })},
			{"the same, wrong near the end", b.root, b.merged(func(lines int) int { return lines - 100 })},
		}
	})
}

// raftRun simulates one run twice: into one file, and into a log for each node.
func (b *bench) raftRun() (single cost, dir string, err error) {
	simulate := []string{b.tool("cluster"), "sim", "raft", "--nodes", "5", "--events", "100000"}
	trace, err := b.trace("raft-single", simulate...)
	if err != nil {
		return cost{}, "", err
	}
	if dir, err = os.MkdirTemp(b.work, "raft"); err != nil {
		return cost{}, "", err
	}
	if _, _, err = (job{args: append(simulate, "--dir", dir)}).once(); err != nil {
		return cost{}, "", err
	}
	single, _, err = b.median(job{args: []string{b.tool("tracecheck"), trace}})
	return single, dir, err
}

// merged measures --merge. wrongLine, if given, picks the line to damage from the length of one node's log.
func (b *bench) merged(wrongLine func(lines int) int) func() (cells, error) {
	return func() (cells, error) {
		single, dir, err := b.raftRun()
		if err != nil {
			return cells{}, err
		}
		check := job{args: []string{b.tool("tracecheck"), "--merge", dir}}
		if wrongLine != nil {
			check.exit = 1
			if err := b.damageInPlace(filepath.Join(dir, "n3.log"), wrongLine); err != nil {
				return cells{}, err
			}
		}
		ours, _, err := b.median(check)
		return cells{ours.String(), "one file: " + single.String(), ratios(ours, single)}, err
	}
}

func (b *bench) damageInPlace(log string, wrongLine func(lines int) int) error {
	lines, err := countLines(log)
	if err != nil {
		return err
	}
	damaged, err := b.damage(log, wrongLine(lines))
	if err != nil {
		return err
	}
	return os.Rename(damaged, log)
}
