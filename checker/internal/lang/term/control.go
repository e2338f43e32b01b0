package term

import "slices"

// Control is the variables by which a translation of PlusCal follows where each process is.
type Control struct {
	PC, Stack int // -1 if there is none
	Frames    Set // the variables of procedures, which calls and returns set
}

// ControlOf finds those variables.
func ControlOf(next *Term, variables []string) Control {
	c := Control{PC: slices.Index(variables, "pc"), Stack: slices.Index(variables, "stack")}
	hasFrames := false
	next.Walk(func(t *Term) bool {
		if t.Op == Record && slices.Contains(t.Fields, "procedure") && slices.Contains(t.Fields, "pc") {
			hasFrames = true
			for _, field := range t.Fields {
				if i := slices.Index(variables, field); i >= 0 {
					c.Frames = c.Frames.Union(Set{i})
				}
			}
		}
		return true
	})
	if !hasFrames {
		c.Stack = -1 // if there is such a variable, it is the user's
	}
	return c
}

// Only keeps the ways through an action that move control and assign nothing else. It returns nil if there are none.
func (c Control) Only(action *Term) *Term {
	n := &controlNarrower{Control: c, known: map[controlKey]*Term{}, procs: map[*Proc]*Proc{}}
	if only := n.narrow(action, false); only != nil && sets(only, c.PC, true) {
		return only
	}
	return nil
}

type controlNarrower struct {
	Control
	known map[controlKey]*Term
	procs map[*Proc]*Proc
}

type controlKey struct {
	*Term
	movesStack bool
}

func (n *controlNarrower) narrow(t *Term, movesStack bool) *Term {
	if !t.IsAction() || t.keepsVariables() {
		return t
	}
	key := controlKey{t, movesStack}
	narrowed, known := n.known[key]
	if known {
		return narrowed
	}
	allowed := Set{n.PC}.Union(Set{n.Stack})
	if movesStack {
		allowed = allowed.Union(n.Frames)
	}
	switch {
	case t.Op == Invoke:
		narrowed = invokeCopy(t, n.procs, func(body *Term) *Term { return orFalse(n.narrow(body, false), body) })
	case t.Primed.Within(allowed):
		narrowed = t
	case len(t.Args) > 0 && t.Holds(len(t.Args)-1):
		movesStack = movesStack || sets(t, n.Stack, false)
		narrowed = someWays(t, func(part *Term) *Term { return n.narrow(part, movesStack) })
	}
	n.known[key] = narrowed
	return narrowed
}

// keepsVariables holds for UNCHANGED x and for x' = x.
func (t *Term) keepsVariables() bool {
	return t.Op == Keep || t.Op == Equal && t.Args[0].Op == NextVar && t.Args[1].Op == Var && t.Args[0].Index == t.Args[1].Index
}

// sets tells whether a conjunct of t gives a variable a new value; or with anyWay, whether some way through t does.
func sets(t *Term, variable int, anyWay bool) bool {
	switch {
	case !t.Primed.Has(variable) || t.keepsVariables():
		return false
	case t.Op == Equal || t.Op == Invoke:
		return t.Op == Equal || anyWay
	}
	return (anyWay || t.Op == And) && slices.ContainsFunc(t.Args, func(part *Term) bool { return sets(part, variable, anyWay) })
}
