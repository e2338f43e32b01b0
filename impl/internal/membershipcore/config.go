// Package membershipcore is the state machine of impl/membership. It has no I/O,
// clock or randomness of its own, and logs each step as an action of
// specs/membership.
//
// A leader gives each request a number, has a majority accept it, and announces
// it by SUCCESS. A new leader first asks a majority what they have accepted, and
// proposes that again. A join is an entry of the sequence too: whoever delivers
// it changes its view and welcomes the joiner. The three algorithms differ in
// what that entry is and in what may follow it, and each has a file of its own.
package membershipcore

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/tracer"
)

// An Algorithm is a way to join.
type Algorithm int

// The algorithms, named as their specs are.
const (
	JoinInPlace Algorithm = iota + 1
	CloseGroup
	OverlappingViews
)

// A Config is what a node knows of its group before it starts.
type Config struct {
	Algorithm         Algorithm
	Founders, Joiners []string // no name occurs twice
	Bug               bug.Switch
}

// Check reports a Config that no node can start with.
func (c Config) Check() error {
	if c.Algorithm < JoinInPlace || c.Algorithm > OverlappingViews {
		return fmt.Errorf("there is no algorithm %d, only 1, 2 and 3", c.Algorithm)
	}
	if len(c.Founders) == 0 {
		return errors.New("a group needs at least one founder")
	}
	return nil
}

// Header names the spec and constants of the group's traces.
func (c Config) Header() tracer.Options {
	rank := map[string]int{}
	for i, id := range c.processes() {
		rank[id] = i + 1
	}
	specs := map[Algorithm]string{JoinInPlace: "JoinInPlace", CloseGroup: "CloseGroup", OverlappingViews: "OverlappingViews"}
	return tracer.Options{Spec: specs[c.Algorithm], Constants: map[string]any{"Rank": rank, "Founders": c.Founders}}
}

func (c Config) processes() []string { return slices.Concat(c.Founders, c.Joiners) }
