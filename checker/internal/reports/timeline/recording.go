package timeline

import (
	"context"
	"iter"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/reports/explain"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

const (
	// MaxEvents is the longest run that is kept whole. Of a longer one the end is kept, or what leads to the failure.
	MaxEvents = 250_000
	maxBytes  = 64 << 20 // of compressed steps
	minAhead  = 20       // events after a failure that are kept whatever the limits
)

// A Recording gathers the steps of one run.
type Recording struct {
	Range   Range
	Model   *model.Model // nil if none could be built
	Modules []*resolve.Module
	Merged  bool

	packer Packer
	chunks chunks
	ending ending
	cut    bool // the run goes on after the last row
	unread bool // it may, but the log was not read on
}

// An ending is what is known of a run's last steps. Steps are given by their level, and 0 is none.
type ending struct {
	Breaking int `json:"breaking,omitempty"` // the step that breaks an invariant or a property
	Loop     int `json:"loop,omitempty"`     // the step to which the last goes back; itself, if it stutters
}

// Archive records the steps up to a point, for match.Options. What it returns never changes, so any number of
// searches may share one Recording.
func (r *Recording) Archive(ctx context.Context, at *match.Point) any { return r.upTo(ctx, at) }

// A past is the steps up to a point.
type past struct {
	chunks
	calls [][]uint64 // in a history, the callHash of every step, recorded or not
}

// callHash tells a call from the others, in any reading of its log.
func callHash(e *trace.Event) uint64 {
	return xxh3.HashStringSeed(e.File+e.Text(), uint64(e.Line))
}

func (r *Recording) upTo(ctx context.Context, last *match.Point) past {
	var path []*match.Point
	var calls []uint64
	first := last
	for ; first.Before != nil; first = first.Before {
		if path = append(path, first); first.Event != nil && first.Event.Start != "" {
			calls = append(calls, callHash(first.Event))
		}
	}
	before, archived := first.Past.(past)
	w := r.writer(before.chunks, first.State)
	if !archived && first.Level == 1 && r.Range.has(1) {
		w.add(entry{row: row{kind: Initial, level: 1}})
	}
	slices.Reverse(path)
	for points := range slices.Chunk(path, chunkRows) {
		namer := explain.NewNamer(ctx, r.Model)
		for _, at := range points {
			r.addPoint(w, at, namer)
		}
		namer.Close()
	}
	return past{w.close().last(MaxEvents, maxBytes), append(slices.Clip(before.calls), calls)}
}

func (r *Recording) addPoint(w *chunkWriter, at *match.Point, namer explain.Namer) {
	e := entry{row: row{kind: Hidden, event: at.Events + 1}}
	if at.Event != nil {
		e = r.logged(Matched, at.Event, at.Events)
	}
	if !r.Range.has(e.event) {
		w.skipTo(at.State)
		return
	}
	if at.Action >= 0 {
		e.action = r.Model.Vocabulary.Actions[at.Action].Name
	}
	if at.Event == nil || e.action == "" {
		if name, args := namer.Name(at); name != "" {
			e.action, e.args = name, args
		}
	}
	e.level, e.state = at.Level, at.State
	w.add(e)
}

// Finish records the behaviour that a search reports, the event at which it got stuck, and the events that it did not
// reach. These end with nil if the log was not read to its end. Of a history, later may have all calls.
func (r *Recording) Finish(ctx context.Context, outcome match.Outcome, later iter.Seq[*trace.Event]) {
	last, stuck := outcome.Last, outcome.Stuck
	switch {
	case stuck == nil:
		stuck = &match.Stuck{}
	case stuck.Breaking != nil:
		last, r.ending.Breaking = stuck.Breaking, stuck.Breaking.Level
	case stuck.Unfinished != nil:
		last = stuck.Unfinished.At
	}
	if last == nil {
		return
	}
	behaviour := r.upTo(ctx, last)
	w, number := r.writer(behaviour.chunks, last.State), last.Events
	taken := slices.Concat(behaviour.calls...)
	r.cut = r.Range.endsBefore(number)
	add := func(kind Kind, e *trace.Event) bool {
		number++
		full := number-last.Events > minAhead && (w.events() >= MaxEvents || w.done.size() >= maxBytes)
		if full || r.Range.endsBefore(number) {
			r.cut = true
		} else if r.Range.has(number) {
			w.add(r.logged(kind, e, number))
		}
		return !r.cut
	}
	if stuck.Event != nil && stuck.Event != last.Event {
		add(Stuck, stuck.Event)
		taken = append(taken, callHash(stuck.Event))
	}
	slices.Sort(taken)
	isTaken := func(e *trace.Event) (found bool) {
		if e.Start != "" {
			_, found = slices.BinarySearch(taken, callHash(e))
		}
		return found
	}
	for e := range later {
		if r.unread = e == nil || ctx.Err() != nil; r.unread || !isTaken(e) && !add(Unreached, e) {
			break
		}
	}
	r.chunks = w.close()
}

// A Counterexample is a behaviour of a model that ends in a failure.
type Counterexample struct {
	States []eval.State
	Label  func(i int) step.Label // names the step to States[i]
	Loop   int                    // the state, counted from 1, to which the last goes back for ever; 0 for none
	Breaks bool                   // the last state, or the step to it, breaks an invariant or a property
}

// FinishCounterexample records a behaviour of a model. Its states count as events.
func (r *Recording) FinishCounterexample(c Counterexample) {
	if len(c.States) == 0 {
		return
	}
	r.ending.Loop, r.cut = c.Loop, r.Range.endsBefore(len(c.States))
	if c.Breaks {
		r.ending.Breaking = len(c.States)
	}
	w := r.writer(nil, c.States[0])
	for i, state := range c.States {
		e := entry{row: row{kind: Initial, event: i + 1, level: i + 1}, state: state}
		if !r.Range.has(e.event) {
			w.skipTo(state)
			continue
		}
		if i > 0 {
			label := c.Label(i)
			if e.kind, e.args = Taken, label.Args; label.Call != nil {
				e.action = label.Call.Name
			}
		}
		w.add(e)
	}
	r.chunks = w.close().last(MaxEvents, maxBytes)
}

// Timeline packs what was recorded. A whole state is added once the steps since the last have twice its size, so the
// whole states take less room than the steps, and reaching a step costs about as much as reading its state.
func (r *Recording) Timeline() *Timeline {
	t := &Timeline{Index: r.packer.Pack(r.index()), Chunks: []PackedChunk{}}
	due := 0
	for _, c := range r.chunks {
		packed := PackedChunk{Rows: len(c.rows), Details: c.details}
		if due <= 0 {
			text := stateJSON(c.before)
			packed.State, due = r.packer.compress(text), 2*len(text)
		}
		t.Chunks, due = append(t.Chunks, packed), due-c.textSize
	}
	return t
}
