// Package membership delivers broadcasts in one total order, in a group that
// processes join while it runs.
//
// A leader gives each request a number, has a majority accept it, and announces
// it by SUCCESS. A new leader first asks a majority what they have accepted, and
// proposes that again. A join is an entry of the sequence too: whoever delivers
// it changes its view and welcomes the joiner. The three algorithms differ in
// what that entry is and in what may follow it, and each has a file of its own.
//
// A process keeps nothing on disk, so one that has failed must not come back
// under the same name. The specs are in specs/membership.
package membership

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

// String returns the name of the algorithm's spec.
func (a Algorithm) String() string {
	if !a.valid() {
		return fmt.Sprintf("Algorithm(%d)", int(a))
	}
	return [...]string{"JoinInPlace", "CloseGroup", "OverlappingViews"}[a-1]
}

func (a Algorithm) valid() bool { return JoinInPlace <= a && a <= OverlappingViews }

// A Config describes a group. All its processes must agree on all but Deliver.
type Config struct {
	Algorithm Algorithm
	Founders  []string // the members of the first view
	Joiners   []string // those that may join later

	// Deliver, if set, is called with each message in the group's order. It may
	// call the node's Broadcast.
	Deliver func(Delivery)

	Bug bug.Switch
}

// A Delivery is a message in its place. Seq skips the numbers of joins and fillers.
type Delivery struct {
	Seq    int
	Sender string
	Body   string
}

// Header returns the header of the group's traces.
func (c Config) Header() tracer.Options {
	rank := map[string]int{}
	for i, id := range c.processes() {
		rank[id] = i + 1
	}
	return tracer.Options{Spec: c.Algorithm.String(), Constants: map[string]any{"Rank": rank, "Founders": c.Founders}}
}

func (c Config) processes() []string { return slices.Concat(c.Founders, c.Joiners) }

func (c Config) check() error {
	if !c.Algorithm.valid() {
		return fmt.Errorf("there is no algorithm %d, only 1, 2 and 3", c.Algorithm)
	}
	if len(c.Founders) == 0 {
		return errors.New("a group needs at least one founder")
	}
	processes := c.processes()
	for i, id := range processes {
		if slices.Contains(processes[:i], id) {
			return fmt.Errorf("process %s is listed twice", id)
		}
	}
	return nil
}
