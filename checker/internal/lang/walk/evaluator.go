package walk

import (
	"errors"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxLinks bounds how deep a recursive operator is followed.
const maxLinks = 400

var errUnbound = errors.New("a name is not bound")

// An Evaluator gives the values of located terms. It compiles each term once.
type Evaluator struct {
	Machine     *eval.Machine
	expressions map[*term.Term]*eval.Expression
	powerSets   map[*term.Term]*term.Term
	calls       int // of Procs, so far
}

// NewEvaluator returns an Evaluator that has a machine to itself.
func NewEvaluator(m *eval.Machine) *Evaluator {
	return &Evaluator{Machine: m, expressions: map[*term.Term]*eval.Expression{}, powerSets: map[*term.Term]*term.Term{}}
}

// Evaluate returns the value of t.
func (e *Evaluator) Evaluate(t Located) (value.Value, error) {
	if bare := t.Bare(); bare.Op == term.Const {
		return bare.Value, nil
	}
	for _, slot := range t.Free {
		bound := t.Binding(slot)
		if bound == nil {
			return nil, errUnbound
		} else if t.Bare().Op == term.Slot {
			return bound.Value, nil
		}
		e.Machine.Bind(slot, bound.Value)
	}
	compiled := e.expressions[t.Term]
	if compiled == nil {
		compiled = eval.NewExpression(t.Term)
		e.expressions[t.Term] = compiled
	}
	e.Machine.Level = t.Level
	return e.Machine.Value(compiled, t.State, t.Next)
}

// Invoke returns the body of the Proc that t calls, with its parameters bound.
func (e *Evaluator) Invoke(t Located, valueOf func(Located) value.Value) (body Located, ok bool) {
	if t.Last != nil && t.Last.depth > maxLinks {
		return body, false
	}
	// The machine tells calls apart by the frame's value. Its own are positive.
	e.calls++
	inner := t.Bind(t.Proc.Frame, value.Int(-e.calls), nil)
	for i := range t.Args {
		v := valueOf(t.Arg(i))
		if v == nil {
			return body, false
		}
		inner = inner.Bind(t.Proc.Params[i], v, nil)
	}
	return inner.Locate(t.Proc.Body), true
}

// subsets returns the term SUBSET set. It is the same one each time, and so is compiled once.
func (e *Evaluator) subsets(set *term.Term) *term.Term {
	if e.powerSets[set] == nil {
		e.powerSets[set] = term.New(term.PowerSet, set.At, set)
	}
	return e.powerSets[set]
}
