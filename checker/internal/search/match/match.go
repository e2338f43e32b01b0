// Package match searches for a behaviour of a model that fits the events of a trace.
//
// The search is depth-first (search.go). It lists an event's distinct successors at once, and where
// there is just one and nothing else could come first, it keeps nothing: memory then does not grow
// with the trace. Otherwise it leaves a choice (choice.go), whose other orders and hidden steps are
// listed only if the search comes back to it. Whatever it reaches a second time it remembers by
// hash, so that no state is tried over and over at one position. When a budget has made it drop
// anything, a failure is inconclusive and not a rejection.
//
// The likeliest steps come first (likely.go). A search that stalls (stall.go) goes straight back to
// the choice to blame (repair.go), or has package abstract prove that none can help (refute.go).
//
// Two reductions save work and change no verdict: states that differ by a permutation within the
// symmetry classes are one (symmetry.go), and a partial-order reduction skips the orders of merged
// logs that commute (orders.go, run by merged.go).
package match

import (
	"cmp"
	"context"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/footprint"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// The defaults of the budgets in Options.
const (
	DefaultMaxStates = 5_000_000
	DefaultMaxMemory = 1 << 30
)

// Options say how to search.
type Options struct {
	Initial   *trace.Step // what the header says of the first state; may be nil
	Hidden    []int       // actions
	MaxHidden int         // hidden steps before each event

	// Finished takes the run to stay in its last state for ever, so that fairness and liveness are checked too.
	Finished bool

	// Growing says that more events may yet be written, so that the search must not wait for any or count on their absence.
	Growing bool

	MaxStates int   // states that may be tried without getting any further; 0 is the default
	MaxMemory int64 // estimated bytes kept in order to go back; 0 is the default

	Progress *atomic.Int64 // if set, is kept near the most events matched
	Coverage bool          // fill Outcome.Taken and Outcome.Pinned

	// OnGrowth, if set, is told of a check whose cost grows with the run, perhaps several times.
	OnGrowth func(Growth)

	// Archive, if set, is given a point before the older ones are let go. Its result becomes the point's Past.
	Archive func(*Point) any

	// Plain switches off every reduction of the search, for tests.
	Plain bool

	start *Point // if set, stands for the initial states: see Resume
}

func (o Options) withDefaults() Options {
	o.MaxStates, o.MaxMemory = cmp.Or(o.MaxStates, DefaultMaxStates), cmp.Or(o.MaxMemory, DefaultMaxMemory)
	return o
}

// A Verdict is how a search ended.
type Verdict = step.Verdict

// The verdicts on a trace.
const Accepted, Rejected, Inconclusive = step.Passed, step.Rejected, step.Inconclusive

// An Outcome is the end of a search.
type Outcome struct {
	Verdict Verdict
	Events  int    // the most that any behaviour matched
	Reason  string // why the verdict is Inconclusive
	// Last is the end of a behaviour that matches that many events; nil if no initial state fits.
	Last  *Point
	Stuck *Stuck // nil if the verdict is Accepted

	Taken  []int64 // by Model.Branches: the steps of that behaviour that took each
	Pinned []bool  // by variable: whether the header or one of its events said something of it
	// PinnedArguments is the same by action and parameter. It is nil for an action that no event of the behaviour named.
	PinnedArguments [][]bool
}

// Stuck is the furthest point that a search reached.
type Stuck struct {
	Event *trace.Event // the one that was not matched; nil if no initial state fits
	State eval.State   // that of Outcome.Last, or nil

	// Misfit is set once Event is known not to fit State. A search that was stopped may not have got that far.
	Misfit bool
	// Crowds tell what an inconclusive search was busy with, the largest first.
	Crowds []*Crowd

	// Latest is set if a rejection's proof shows only that no behaviour matches this later event.
	Latest *trace.Event

	// Broken names an invariant or property but for which the event would fit. Breaking is the point
	// that breaks it: after the event, after a hidden step just before it, or an initial state.
	Broken   string
	Breaking *Point
	// Earlier is set if Breaking lies further back, on another behaviour than Outcome.Last: the only kind that fits Event.
	Earlier bool

	// Unfinished is set, and Event is nil, if all events fit but a Finished run cannot end after them.
	Unfinished *Unfinished

	HiddenCut    bool      // more hidden steps could have come before the event than MaxHidden allows
	EnoughHidden int       // with HiddenCut, a MaxHidden with which the event fits; 0 if none was found
	Logs         []Reached // for merged logs
}

// Reached is how far one of several merged logs got.
type Reached struct {
	Matched, Total int
	Next           *trace.Event // nil at the log's end
	Waiting        bool         // the clocks put Next after an event of another log that was not matched
}

// A Point is a state of a behaviour, and the way there.
type Point struct {
	// Before is nil at the initial state, and where older points were let go: at least History are kept.
	Before *Point
	Event  *trace.Event // that led here; nil for a hidden step and the initial state
	State  eval.State
	Events int // matched so far
	Level  int // the states of the behaviour so far
	Action int // the one that was logged or hidden, or -1
	Past   any // where older points were let go, what Options.Archive made of them and of this one

	args    []value.Value // those of the step's arguments that it is known to have chosen, as a hint
	wrote   []value.Value // the records that the step brought in, once it is sighted
	trail   []int         // the branches taken, with Options.Coverage
	cut     []int32       // by merged log, the events matched so far
	debt    *debt         // nil until debtOf is asked
	spoilt  *spoilt       // set if a via step on the way here breaks a check
	sighted bool          // hearsay has taken note of the step
	via     bool          // the step to it is one of the next event's via steps
	guessed bool          // the step to it may have guessed a value
	safe    bool          // it is known to pass every check
}

// History is how many points before the last are kept for a diagnosis.
const History = 1000

// Check matches the events of a started reader in their order. An error is a fault in the trace or in
// evaluating the spec; Outcome.Events and Outcome.Last then tell how far the search came.
func Check(ctx context.Context, m *model.Model, reader *trace.Reader, options Options) (Outcome, error) {
	return newSearch(m, &stream{reader: reader}, options).run(ctx)
}

// CheckInOnePass is Check for one order of merged logs, and goes back only a little. It reports whether that has settled
// the matter: the run is accepted, or ctx has ended. Otherwise the outcome tells only how far that order got.
func CheckInOnePass(ctx context.Context, m *model.Model, logs *trace.Interleaving, options Options) (outcome Outcome, settled bool) {
	outcome, err := newSearch(m, &stream{reader: logs}, options.quick()).run(ctx)
	if err == nil && outcome.Verdict == Accepted {
		return outcome, true
	}
	outcome.Verdict, outcome.Stuck.Latest = Inconclusive, nil
	if ctx.Err() != nil {
		outcome.Reason = whyStopped(ctx)
	}
	return outcome, ctx.Err() != nil
}

// MayRepeat reports whether a run may be searched more than once, as no step has an effect that a later one can see.
func MayRepeat(m *model.Model, options Options) bool {
	return !options.Plain && footprint.CanFollow(behaviourTerms(m, options.Finished))
}

// CheckMerged is Check for any order of the events that the logs and their clocks allow.
func CheckMerged(ctx context.Context, m *model.Model, run *trace.Run, options Options) (Outcome, error) {
	g := newMerger(m, run, options)
	if !MayRepeat(m, options) || !g.quickly(ctx) && !g.inFewOrders(ctx) {
		g.settles(ctx, g.search(g.options))
	}
	return g.best, g.err
}
