// Package strength measures how much an accepted trace proves, as mutation testing does for a test suite.
//
// It draws damages that a faulty program might have logged: a changed value, or a dropped, repeated or swapped event
// (damage.go, fields.go). Each is checked from a state of the accepted behaviour a little before it, and only until the
// search is back on that behaviour (trial.go). Where a damage gets through, the places in which the two behaviours differ
// are what the log would have had to show.
package strength

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// Check is the method of checker.Checker that also fills a Run. Package checker sets it once, as it starts: exporting
// the method would make the engine part of the public API.
var Check any

// The defaults of Options.
const (
	DefaultSamples   = 2000
	FewerSamples     = 100 // where each damage takes a check of the whole run
	DefaultMaxStates = 20_000
)

// MaxEvents is how many events of a run may be damaged. A state is kept for each.
const MaxEvents = 200_000

// A Run is a trace that was accepted.
type Run struct {
	*load.Run
	Options match.Options
	Last    *match.Point // of the behaviour that fits it, whose older points went through Keep
	// InAnyOrder is set if the events may come in several orders. It checks the whole run with one event replaced.
	InAnyOrder func(ctx context.Context, damaged *trace.Event, o match.Options) (match.Outcome, error)
}

// Keep is a match.Options.Archive that keeps the points of about the first MaxEvents.
func Keep(at *match.Point) any {
	oldest := at
	for oldest.Before != nil {
		oldest = oldest.Before
	}
	if oldest.Events > MaxEvents {
		return oldest.Past
	}
	return at.Before
}

// Options say how much to try.
type Options struct {
	Samples int // damages of one run; 0 is the default
	Seed    uint64
	Jobs    int
}

// A Tally counts damaged traces by what the check made of them.
type Tally struct {
	Caught       int `json:"caught"`
	Missed       int `json:"missed"`
	Inconclusive int `json:"inconclusive"`
	Commuting    int `json:"commuting"` // swaps that lead to the same state, which are no weakness
}

// A Row is one kind of damage to one action.
type Row struct {
	Action string `json:"action"`
	Damage Kind   `json:"damage"`
	Field  string `json:"field,omitempty"` // that was changed
	Tally
	Example *Example `json:"example,omitempty"` // the first that was missed
	Log     []string `json:"log,omitempty"`     // what would have shown those, the most telling first

	telling map[string]int // of how many it would have shown
}

// An Example is a damage that got through.
type Example struct {
	File string `json:"file"`
	Line int    `json:"line"`
	From string `json:"from,omitempty"` // for a changed field, as JSON
	To   string `json:"to,omitempty"`
}

// A Report adds up the runs of one spec.
type Report struct {
	Module string `json:"module"`
	Runs   int    `json:"runs"`
	Events int    `json:"events"`
	Tally
	Rows []*Row `json:"rows"` // those with most to log first
	// Unlogged names the variables and arguments of which no event says anything. The caller sets it.
	Unlogged []string `json:"unlogged,omitempty"`
	// Dropped has, by action, the fields of the records of which the map passes nothing on.
	Dropped map[string][]string `json:"dropped_by_map,omitempty"`
}

// Measure damages a run, and adds the outcome to the report. What is left when ctx ends counts as inconclusive.
func (r *Report) Measure(ctx context.Context, run *Run, o Options) {
	b := behaviourOf(run)
	if o.Samples == 0 && (b.whole || b.InAnyOrder != nil) {
		o.Samples = FewerSamples
	}
	damages := b.draw(rand.New(rand.NewPCG(o.Seed, 0)), cmp.Or(o.Samples, DefaultSamples))
	trials := make([]trial, len(damages))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range max(o.Jobs, 1) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(damages)); i = next.Add(1) - 1 {
				trials[i] = b.try(ctx, damages[i])
			}
		})
	}
	workers.Wait()
	r.Runs, r.Events = r.Runs+1, r.Events+len(b.events)
	for i, d := range damages {
		r.add(b, d, trials[i])
	}
	for _, row := range r.Rows {
		row.Log = slices.SortedFunc(maps.Keys(row.telling), func(a, b string) int {
			return cmp.Or(row.telling[b]-row.telling[a], cmp.Compare(a, b))
		})
	}
	slices.SortStableFunc(r.Rows, func(a, b *Row) int {
		return cmp.Or(b.urgency()-a.urgency(), cmp.Compare(a.Action, b.Action), cmp.Compare(a.Damage, b.Damage), cmp.Compare(a.Field, b.Field))
	})
	r.addDropped(ctx, run.Run)
}

// urgency puts wrong values before wrong orders, and what a further field would catch before what none would.
func (r *Row) urgency() (rank int) {
	if r.Missed > 0 {
		rank++
	}
	if r.Missed > 0 && r.Damage == Changed {
		rank += 2
	}
	if r.Log != nil {
		rank++
	}
	return rank
}

func (r *Report) add(b *behaviour, d damage, t trial) {
	e := b.events[d.at]
	action := actionOf(b.Model, e)
	i := slices.IndexFunc(r.Rows, func(row *Row) bool { return row.Action == action && row.Damage == d.kind && row.Field == d.field.name })
	if i < 0 {
		i, r.Rows = len(r.Rows), append(r.Rows, &Row{Action: action, Damage: d.kind, Field: d.field.name, telling: map[string]int{}})
	}
	row := r.Rows[i]
	row.add(t.Tally)
	r.Tally.add(t.Tally)
	if t.Missed > 0 && row.Example == nil {
		row.Example = &Example{File: e.File, Line: e.Line}
		if d.kind == Changed {
			row.Example.From, row.Example.To = d.field.pattern.String(), d.to.String()
		}
	}
	for _, place := range t.telling {
		row.telling[place]++
	}
}

func (t *Tally) add(other Tally) {
	t.Caught += other.Caught
	t.Missed += other.Missed
	t.Inconclusive += other.Inconclusive
	t.Commuting += other.Commuting
}

func actionOf(m *model.Model, e *trace.Event) string {
	return cmp.Or(m.Vocabulary.NameOf(e.Step), "(no action)")
}
