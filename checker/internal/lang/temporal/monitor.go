package temporal

import (
	"cmp"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Monitor follows formulas along behaviours, on one goroutine. It keeps nothing of any one behaviour.
type Monitor struct {
	formulas []*Formula
	// A Machine keeps what it has computed of its state, so one stays before the step and one after it.
	steps, states *eval.Machine

	step  Step
	parts []*Obligation // a stack of those that wait to be joined
	fault error
}

// A Step leads to a Moment. Before is nil for the first state.
type Step struct {
	Before, After eval.State
	Moment
}

// A Breach is why a behaviour does not satisfy a formula.
type Breach struct {
	// Failed is a literal that is false, or an \E over no member. Of several ways that were open, it ended the last.
	Failed Instance
	// Owed is the obligation of which that is a part, and Since the state that raised it.
	Owed  Instance
	Since Moment
	// AtRest is set if the formula is broken by staying in the last state for ever.
	AtRest bool
}

// NewMonitor returns a Monitor for the conjunction of formulas, in which nothing is Opaque.
func NewMonitor(program *eval.Program, halt *atomic.Bool, formulas []*Formula) *Monitor {
	return &Monitor{formulas: formulas, steps: program.NewMachine(halt), states: program.NewMachine(halt)}
}

// Advance returns what is owed after a step, given what was owed before it; or else why nothing can follow it.
func (m *Monitor) Advance(owed *Obligation, step Step) (*Obligation, *Breach, error) {
	m.begin(step)
	var left result
	switch {
	case step.Before == nil:
		left = m.all(len(m.formulas), func(i int) result { return m.expand(Instance{Formula: m.formulas[i]}) })
	case owed != nil:
		left = m.progress(owed)
	}
	if m.fault != nil {
		return nil, nil, m.fault
	}
	if left.breach != nil && left.breach.Owed.Formula == nil {
		left.breach.Since = step.Moment
	}
	return left.owed, left.breach, nil
}

func (m *Monitor) begin(step Step) {
	m.step, m.fault, m.steps.Level, m.states.Level = step, nil, step.Level-1, step.Level
}

// A result is what is left of a formula. With neither field it is TRUE. After a fault it means nothing.
type result struct {
	owed   *Obligation
	breach *Breach
}

// progress takes the step.
func (m *Monitor) progress(o *Obligation) result {
	var left result
	switch part := func(i int) result { return m.progress(o.parts[i]) }; {
	case o.disjunctive:
		left = m.any(len(o.parts), part)
	case o.parts != nil:
		left = m.all(len(o.parts), part)
	case o.instance.IsAction():
		left = o.blame(m.literal(o.instance, m.steps, m.step.Before, m.step.After))
	case o.instance.inLimit || m.isUnseen(o.instance.Source):
		return result{owed: o}
	default:
		left = o.blame(m.unfold(o.instance, o))
	}
	if left.owed.Key() == o.key {
		left.owed = o
	}
	return left
}

// isUnseen reports whether the step is a stuttering step for a formula, which no formula of TLA+ can notice.
func (m *Monitor) isUnseen(t *term.Term) bool {
	if t.IsAction() || t.Flags&term.Impure != 0 {
		return false
	}
	for _, variable := range t.Reads {
		if m.step.Before[variable] != m.step.After[variable] {
			return false
		}
	}
	return true
}

// blame names o as the obligation that is broken, if one is.
func (o *Obligation) blame(left result) result {
	if left.breach != nil {
		o = cmp.Or(o.of, o)
		left.breach.Owed, left.breach.Since = o.instance, o.since
	}
	return left
}

// expand returns what is left of a formula that is to hold from the state after the step.
func (m *Monitor) expand(f Instance) result {
	switch {
	case f.inLimit || f.IsAction():
		return result{owed: owe(f, m.step.Moment)}
	case f.Op == Always || f.Op == Eventually:
		return m.unfold(f, nil)
	}
	return m.connect(f, m.expand)
}

// unfold uses that []F is F /\ []F from the next state on, and <>F the same with \/. If f is owed already, later is that.
func (m *Monitor) unfold(f Instance, later *Obligation) result {
	now := m.expand(f.Part(0))
	if f.Op == Always && now.breach != nil || f.Op == Eventually && now == (result{}) {
		return now
	}
	if later == nil {
		later = owe(f, m.step.Moment)
	}
	if now.owed == nil {
		return result{owed: later}
	}
	if f.Args[0].IsAction() {
		now.owed.of = later
	}
	return result{owed: join(f.Op == Eventually, []*Obligation{now.owed, later})}
}

// connect judges a state's literal, a junction or a quantifier, and leaves the operands to judge.
func (m *Monitor) connect(f Instance, judge func(Instance) result) result {
	count, part := len(f.Args), func(i int) result { return judge(f.Part(i)) }
	switch f.Op { //nolint:exhaustive // the others are junctions
	case Literal:
		return m.literal(f, m.states, m.step.After, nil)
	case ForAll, Exists:
		var members []value.Value
		if members, m.fault = f.Members(m.states, m.step.After); m.fault != nil {
			return result{}
		}
		count, part = len(members), func(i int) result { return judge(f.For(members[i])) }
	}
	switch {
	case f.Op == And || f.Op == ForAll:
		return m.all(count, part)
	case count == 0:
		return result{breach: &Breach{Failed: f}}
	}
	return m.any(count, part)
}

func (m *Monitor) literal(f Instance, on *eval.Machine, state, next eval.State) result {
	var holds bool
	if holds, m.fault = f.Holds(on, state, next); holds {
		return result{}
	}
	return result{breach: &Breach{Failed: f}}
}

// all is the conjunction of so many parts, from left to right.
func (m *Monitor) all(count int, part func(int) result) result {
	base := len(m.parts)
	for i := range count {
		switch left := part(i); {
		case left.breach != nil || m.fault != nil:
			m.parts = m.parts[:base]
			return left
		case left.owed != nil:
			m.parts = append(m.parts, left.owed)
		}
	}
	return m.pop(base, false)
}

// any is the disjunction of one part or more, from left to right.
func (m *Monitor) any(count int, part func(int) result) (failed result) {
	base := len(m.parts)
	for i := range count {
		switch left := part(i); {
		case left == result{} || m.fault != nil:
			m.parts = m.parts[:base]
			return left
		case left.owed != nil:
			m.parts = append(m.parts, left.owed)
		default:
			failed = left
		}
	}
	if len(m.parts) == base {
		return failed
	}
	return m.pop(base, true)
}

// pop joins the obligations above base, and takes them off the stack.
func (m *Monitor) pop(base int, disjunctive bool) result {
	joined := join(disjunctive, m.parts[base:])
	m.parts = m.parts[:base]
	return result{owed: joined}
}
