// Package temporaltest draws small specs and temporal formulas, and evaluates the formulas by their definitions.
// It shares no code with the checker, which tests hold to it.
package temporaltest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A State has the values of x, from 0 to 2, and of y, 0 or 1.
type State [2]int

var (
	names = [2]string{"x", "y"}
	sizes = [2]int{3, 2}
)

// An Action changes one variable, and reads no other.
type Action struct {
	Name     string
	variable int
	moves    [][2]int
}

// From lists the states to which a leads.
func (a Action) From(s State) (next []State) {
	for _, move := range a.moves {
		if to := s; s[a.variable] == move[0] {
			to[a.variable] = move[1]
			next = append(next, to)
		}
	}
	return next
}

// A Spec starts with x = 0 and y = 0. Its actions A and C change x, and B and D change y.
type Spec []Action

// NewSpec draws a spec.
func NewSpec(r *rand.Rand) (spec Spec) {
	for i, name := range []string{"A", "B", "C", "D"} {
		a := Action{Name: name, variable: i % 2}
		for size := sizes[a.variable]; len(a.moves) < size-i/2; {
			from := r.IntN(size)
			a.moves = append(a.moves, [2]int{from, (from + 1 + r.IntN(size-1)) % size})
		}
		spec = append(spec, a)
	}
	return spec
}

// String declares the variables, and defines the actions, vars and Safe.
func (spec Spec) String() string {
	var text strings.Builder
	text.WriteString("VARIABLES x, y\nvars == <<x, y>>\n")
	for _, a := range spec {
		var moves []string
		for _, move := range a.moves {
			moves = append(moves, fmt.Sprintf(`%s = %d /\ %[1]s' = %[3]d`, names[a.variable], move[0], move[1]))
		}
		fmt.Fprintf(&text, "%s == ((%s)) /\\ UNCHANGED %s\n", a.Name, strings.Join(moves, `) \/ (`), names[1-a.variable])
	}
	return text.String() + `Safe == x = 0 /\ y = 0 /\ [][A \/ B \/ C \/ D]_vars` + "\n"
}

// A Behaviour goes from its last state back to the one at index Loop, for ever. If Loop is Open, only its start is known.
type Behaviour struct {
	States []State
	Loop   int
}

// Open is the Loop of a behaviour that may go on in any way.
const Open = -1

// A Formula is a temporal formula.
type Formula struct {
	Text string
	// may reports whether the formula can have the wanted value from a position on, with k as the bound variable.
	may func(b Behaviour, at, k int, want bool) bool
}

// Allows reports whether b satisfies f or, if b is Open, whether no state or step of it breaks f.
func (f Formula) Allows(b Behaviour) bool { return f.may(b, 0, 0, true) }

// And is the conjunction of two formulas.
func (f Formula) And(g Formula) Formula {
	return not(or(not(f), not(g))).named(`(%s) /\ (%s)`, f.Text, g.Text)
}

// Or is the disjunction of two formulas.
func (f Formula) Or(g Formula) Formula { return or(f, g) }

// Not is the negation of f.
func (f Formula) Not() Formula { return not(f) }

func (f Formula) named(format string, args ...any) Formula {
	return Formula{fmt.Sprintf(format, args...), f.may}
}

func not(f Formula) Formula {
	return Formula{"~(" + f.Text + ")", func(b Behaviour, at, k int, want bool) bool { return f.may(b, at, k, !want) }}
}

func or(f, g Formula) Formula {
	return Formula{"(" + f.Text + `) \/ (` + g.Text + ")", func(b Behaviour, at, k int, want bool) bool {
		if want {
			return f.may(b, at, k, want) || g.may(b, at, k, want)
		}
		return f.may(b, at, k, want) && g.may(b, at, k, want)
	}}
}

func eventually(f Formula) Formula {
	return Formula{"<>(" + f.Text + ")", func(b Behaviour, at, k int, want bool) bool {
		if b.Loop != Open {
			at = min(at, b.Loop)
		} else if want {
			return true
		}
		for ; at < len(b.States); at++ {
			if f.may(b, at, k, want) == want {
				return want
			}
		}
		return !want
	}}
}

func always(f Formula) Formula { return not(eventually(not(f))).named("[](%s)", f.Text) }

func predicate(text string, holds func(s State, k int) bool) Formula {
	return Formula{text, func(b Behaviour, at, k int, want bool) bool { return holds(b.States[at], k) == want }}
}

func taken(a Action) Formula {
	return Formula{"<<" + a.Name + ">>_vars", func(b Behaviour, at, _ int, want bool) bool {
		next := at + 1
		if next == len(b.States) {
			if next = b.Loop; next == Open {
				return true
			}
		}
		return slices.Contains(a.From(b.States[at]), b.States[next]) == want
	}}
}

// Fairness draws WF or SF of an action.
func (spec Spec) Fairness(r *rand.Rand) Formula {
	a := spec[r.IntN(len(spec))]
	disabled := predicate("", func(s State, _ int) bool { return a.From(s) == nil })
	if r.IntN(2) == 0 {
		return always(eventually(or(taken(a), disabled))).named("WF_vars(%s)", a.Name)
	}
	return or(always(eventually(taken(a))), eventually(always(disabled))).named("SF_vars(%s)", a.Name)
}

// Formula draws a formula with operators nested at most so deep.
func (spec Spec) Formula(r *rand.Rand, depth int) Formula { return spec.formula(r, depth, false) }

func (spec Spec) formula(r *rand.Rand, depth int, isBound bool) Formula {
	v, a := r.IntN(2), spec[r.IntN(len(spec))]
	if c := r.IntN(sizes[v]); depth == 0 && isBound && c == 0 {
		return predicate(names[v]+" = k", func(s State, k int) bool { return s[v] == k })
	} else if depth == 0 {
		return predicate(fmt.Sprint(names[v], " = ", c), func(s State, _ int) bool { return s[v] == c })
	}
	part := func() Formula { return spec.formula(r, r.IntN(depth), isBound) }
	deep := func() Formula { return spec.formula(r, depth-1, isBound) }
	switch r.IntN(14) {
	case 0:
		return not(deep())
	case 1:
		return deep().And(part())
	case 2:
		return or(part(), deep())
	case 3:
		f, g := part(), deep()
		return or(not(f), g).named("(%s) => (%s)", f.Text, g.Text)
	case 4:
		f, g := part(), deep()
		return always(or(not(f), eventually(g))).named("(%s) ~> (%s)", f.Text, g.Text)
	case 5:
		return eventually(taken(a)).named("<><<%s>>_vars", a.Name)
	case 6:
		return always(not(taken(a))).named("[][~%s]_vars", a.Name)
	case 7:
		return spec.Fairness(r)
	case 8, 9:
		return eventually(deep())
	case 10:
		if !isBound {
			return quantified(spec.formula(r, depth-1, true), r.IntN(2) == 0)
		}
	}
	return always(deep())
}

func quantified(body Formula, all bool) Formula {
	with := func(k int) Formula {
		return Formula{may: func(b Behaviour, at, _ int, want bool) bool { return body.may(b, at, k, want) }}
	}
	if all {
		return with(0).And(with(1)).named(`\A k \in {0, 1} : %s`, body.Text)
	}
	return or(with(0), with(1)).named(`\E k \in {0, 1} : %s`, body.Text)
}
