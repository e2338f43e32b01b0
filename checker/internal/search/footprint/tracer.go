package footprint

import (
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Tracer gathers a footprint, until a Ledger takes it. It walks the terms itself, and leaves
// their values to a Machine. Where it cannot follow a step it fails, as the value package does.
type Tracer struct {
	footprint

	model       *model.Model
	machine     *eval.Machine
	expressions map[*term.Term]*eval.Expression
	accesses    map[*term.Term][]access
	finders     map[value.Hash]*pattern.Finder // by the term of the set
	contested   Contested

	event       *trace.Event
	state, next eval.State
	operations  []operation // of the way through the action that is being followed
	supposing   bool        // that way has passed a guard that does not hold
}

// CanFollow reports whether terms have no side effect, and do not ask how far the search is.
func CanFollow(terms []*term.Term) bool { return !slices.ContainsFunc(terms, isImpure) }

// NewTracer returns a Tracer for a model whose steps and checks it can follow.
func NewTracer(m *model.Model, contested Contested, halt *atomic.Bool) *Tracer {
	return &Tracer{
		model: m, contested: contested, machine: m.Program.NewMachine(halt), expressions: map[*term.Term]*eval.Expression{},
		accesses: map[*term.Term][]access{}, finders: map[value.Hash]*pattern.Finder{},
	}
}

func isImpure(t *term.Term) (impure bool) {
	t.Walk(func(part *term.Term) bool {
		if part.Flags&term.Impure == 0 {
			return false
		}
		impure = impure || part.Op == term.Native && part.With().Flags&term.Impure != 0 && !part.IsNative("TLC", "Assert")
		return true
	})
	return impure
}

// Step notes what an event depends on and does in a state. It reports whether it could follow the
// step, and found just the outcomes that the evaluator did.
func (t *Tracer) Step(event *trace.Event, state eval.State, outcomes []eval.State) bool {
	t.event, t.machine.Args = event, event.Args
	t.state, t.next, t.operations = state, make(eval.State, len(state)), t.operations[:0]
	found, expected := map[value.Hash]bool{}, map[value.Hash]bool{}
	finish := func() {
		if slices.Contains(t.next, nil) {
			value.Fail("a variable has no next value")
		}
		if !event.Matches(t.next) {
			t.whyNoFit(event.Whole)
			return
		}
		hash := value.HashAll(t.next)
		if t.supposing || !expected[hash] {
			value.Fail("the evaluator has no such outcome")
		}
		found[hash] = true
		t.commit()
	}
	return value.Try(func() {
		for _, outcome := range outcomes {
			expected[value.HashAll(outcome)] = true
		}
		t.action(t.model.Guided(model.RouteOf(event.Step)).Term, nil, finish)
		if event.Action < 0 {
			copy(t.next, state)
			finish()
		}
	}) == nil && len(found) == len(expected)
}

// Breach notes why a check does not hold on a step, and reports whether it could tell.
func (t *Tracer) Breach(check *model.Check, before, after eval.State) bool {
	return value.Try(func() {
		if t.state, t.next = before, after; check.Step != nil && !t.holds(check.Step.Term, nil) {
			t.why(check.Step.Term, nil, false)
			return
		}
		t.state, t.next = after, nil
		t.why(check.State.Term, nil, false)
	}) == nil
}

// A scope is a list of bound slots, the innermost first.
type scope struct {
	slot   int
	value  value.Value
	origin *path // set for the @ of an EXCEPT, whose value was taken without being read
	outer  *scope
}

func (s *scope) with(slot int, v value.Value) *scope { return &scope{slot: slot, value: v, outer: s} }

func (s *scope) find(slot int) *scope {
	for ; s != nil; s = s.outer {
		if s.slot == slot {
			return s
		}
	}
	value.Fail("slot %d is not bound", slot)
	return nil
}

// evaluate returns the value of e, or nil if it has none. It notes nothing.
func (t *Tracer) evaluate(e *term.Term, in *scope) value.Value {
	switch e = e.Bare(); e.Op {
	case term.Const:
		return e.Value
	case term.Slot:
		return in.find(e.Index).value
	}
	if t.expressions[e] == nil {
		t.expressions[e] = eval.NewExpression(e)
	}
	for _, slot := range e.Free {
		t.machine.Bind(slot, in.find(slot).value)
	}
	v, err := t.machine.Value(t.expressions[e], t.state, t.next)
	if err != nil {
		return nil
	}
	return v
}

// value is evaluate for a term that must have a value.
func (t *Tracer) value(e *term.Term, in *scope) value.Value {
	v := t.evaluate(e, in)
	if v == nil {
		value.Fail("%s has no value", e.At)
	}
	return v
}

func (t *Tracer) holds(e *term.Term, in *scope) bool { return value.AsBool(t.value(e, in)) }
