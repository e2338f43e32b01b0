package main

import (
	"fmt"
	"io"
)

// A finding is what one comparison shows.
type finding int

const (
	bothAccept finding = iota
	bothReject
	sameModel
	undecided // a tool gave no verdict, and said why
	differ
)

// A score prints findings as they come, and then their sum.
type score struct {
	out    io.Writer
	counts [differ + 1]int
}

func (s *score) add(f finding, name, detail string) {
	s.counts[f]++
	label := "agree"
	switch f {
	case undecided:
		label = "undecided"
	case differ:
		label = "DIFFER"
	}
	fmt.Fprintf(s.out, "%-9s  %s: %s\n", label, name, detail)
}

func (s *score) total() (sum int) {
	for _, count := range s.counts {
		sum += count
	}
	return sum
}

// close returns the exit code.
func (s *score) close() int {
	fmt.Fprintf(s.out, "Agree: %d traces (%d rejected), %d models. Undecided: %d. Differ: %d.\n",
		s.counts[bothAccept]+s.counts[bothReject], s.counts[bothReject], s.counts[sameModel], s.counts[undecided], s.counts[differ])
	switch {
	case s.counts[differ] > 0:
		return 1
	case s.counts[undecided] > 0:
		return 3
	}
	return 0
}
