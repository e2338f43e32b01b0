package step

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An Action is one of the parts into which TLC cuts Next before it knows any state: a disjunct, with a value for each
// name that a \E over a constant set binds around it. So `\E n \in 1..2 : Fill(n) \/ Drain` has four.
// A simulation chooses among actions, and TLC's files name steps by them. All Steppers of a model may share one.
type Action struct {
	Label              // of the innermost call around it
	At     source.Span // its text
	Number int         // among the model's actions

	code  *eval.Action
	bound []binding // outermost first
}

type binding struct {
	slot  int
	value value.Value
}

// Name is TLC's name for the action.
func (a *Action) Name() string {
	if a.Call == nil {
		return "UnnamedAction"
	}
	return a.Call.Name
}

// Parameters names the Args.
func (a *Action) Parameters() []string {
	if len(a.Args) == 0 {
		return nil
	}
	return a.Call.Parameters()
}

// maxActions bounds the cutting. A \E that would make more stays one action.
const maxActions = 1 << 14

// Actions cuts Next. Their steps, one action after another, are those of Successors in the same order.
func (s *Stepper) Actions() []*Action {
	c := cutter{machine: s.states, order: s.model.Order, code: map[*term.Term]*eval.Action{}, expressions: map[*term.Term]*eval.Expression{}}
	c.cut(s.model.Next, Label{}, nil)
	return c.actions
}

// Take is Successors by one action. With NewNested, a nil state stands for that of the last listing.
func (s *Stepper) Take(a *Action, from eval.State, level int, emit Emit) error {
	for _, b := range a.bound {
		s.lister.Bind(b.slot, b.value)
	}
	return s.list(a.code, from, level, nil, emit)
}

// ActionOf returns the first of actions that takes a step, or nil if none takes it again.
func (s *Stepper) ActionOf(actions []*Action, from, to eval.State, level int) *Action {
	want, found := value.HashAll(to), false
	for _, a := range actions {
		// An error here has been reported, or lies past the step.
		_ = s.Take(a, from, level, func(next eval.State) (stop bool) {
			found = value.HashAll(next) == want
			return found
		})
		if found {
			return a
		}
	}
	return nil
}

type cutter struct {
	machine     *eval.Machine
	order       *value.Order
	actions     []*Action
	code        map[*term.Term]*eval.Action
	expressions map[*term.Term]*eval.Expression
}

func (c *cutter) cut(t *term.Term, label Label, bound []binding) {
	switch {
	case t.Op == term.Argument:
		c.cut(t.Args[0], label, bound)
		return
	case t.Op == term.Or:
		for _, way := range t.Args {
			c.cut(way, label, bound)
		}
		return
	case t.Op == term.Call && !t.Shifted:
		args, fixed := c.values(t.Actuals, bound)
		if label = (Label{Call: t, Args: args}); fixed {
			c.cut(t.Args[0], label, bound)
			return
		}
	case t.Op == term.Exists && c.cutMembers(t, label, bound):
		return
	}
	if c.code[t] == nil {
		c.code[t] = eval.NewAction(t)
	}
	c.actions = append(c.actions, &Action{Label: label, At: t.At, Number: len(c.actions), code: c.code[t], bound: bound})
}

// cutMembers cuts the body of a \E once for each member of its set, and reports whether it could.
func (c *cutter) cutMembers(t *term.Term, label Label, bound []binding) bool {
	sets, fixed := c.values(t.Args[:1], bound)
	var members []value.Value
	if !fixed || value.Try(func() {
		if value.Listable(sets[0]) && value.Cardinality(sets[0]) <= maxActions {
			members = c.order.Sorted(sets[0])
		}
	}) != nil || len(members) == 0 {
		return false
	}
	before := len(c.actions)
	for _, member := range members {
		c.cut(t.Args[1], label, append(slices.Clip(bound), binding{t.Binds[0], member}))
		if len(c.actions) > maxActions {
			c.actions = c.actions[:before]
			return false
		}
	}
	return true
}

// values evaluates terms, if each has one value in all states. One that fails is left to fail in a step.
func (c *cutter) values(terms []*term.Term, bound []binding) (values []value.Value, fixed bool) {
	for _, b := range bound {
		c.machine.Bind(b.slot, b.value)
	}
	for _, t := range terms {
		if len(t.Reads)+len(t.Primed) > 0 || t.Flags&term.Impure != 0 {
			return nil, false
		}
		if c.expressions[t] == nil {
			c.expressions[t] = eval.NewExpression(t)
		}
		v, err := c.machine.Value(c.expressions[t], nil, nil)
		if err != nil {
			return nil, false
		}
		values = append(values, v)
	}
	return values, true
}

// Signature is the action's name with its arguments in full, as TLC writes it.
func (a *Action) Signature(order *value.Order) string {
	if len(a.Args) == 0 {
		return a.Name()
	}
	written := make([]string, len(a.Args))
	for i, arg := range a.Args {
		written[i] = order.Format(arg)
	}
	return a.Name() + "(" + strings.Join(written, ",") + ")"
}

// Named describes a formula as an Action that cannot be taken: by the definition that is all of it, if there is one.
func Named(t *term.Term) *Action {
	a := &Action{Number: -1}
	for t.Op == term.Call || t.Op == term.Argument || t.Op == term.And && len(t.Args) == 1 {
		if t.Op == term.Call {
			a.Call = t
		}
		t = t.Args[0]
	}
	a.At = t.At
	return a
}
