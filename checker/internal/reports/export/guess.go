package export

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// narrowed replaces the large set of a \E by those of its members that the body and the event suggest.
func (w writer) narrowed(exists *term.Term, set string) string {
	g := guesser{w.operand(), exists.Binds[0], exists.Args[0], exists.Binds}
	operator := "Every"
	if w.holds {
		operator = "Some"
	}
	return w.matching(operator, g.orUnknown(g.formulaGuess(exists.Args[1])), set, nameOf(g.set))
}

// assignment writes `x' \in S` or `x' \subseteq S` for a large S.
func (w writer) assignment(t *term.Term) string {
	variable, set := t.Args[0].Bare(), t.Args[1]
	if t.Op == term.SubsetEq {
		set = term.New(term.PowerSet, set.At, set)
	}
	w = w.operand()
	guess := w.matching("Readings", w.says(variable.Index), w.shape(set))
	return beside("(", w.formula(variable), ` \in `, w.matching("Some", guess, w.formula(set), nameOf(set)), ")")
}

func (w writer) says(variable int) string {
	return w.matching("Says", w.event, `"`+w.Model.Variables[variable]+`"`)
}

func nameOf(set *term.Term) string {
	name := strings.Join(strings.Fields(set.At.Text()), " ")
	if set.At.File != nil {
		name += fmt.Sprintf(" (%s:%d)", filepath.Base(set.At.File.Path), set.At.Line())
	}
	return remark(name)
}

// A guesser writes, in the terms of module TraceMatching, what the body of a \E tells of its variable. It reads only
// conditions that the body cannot hold without. Its methods return "" where a term tells nothing.
type guesser struct {
	writer
	slot    int
	set     *term.Term
	unbound term.Set // the slot, and those bound between it and here
}

func (g guesser) orUnknown(guess string) string {
	if guess == "" {
		return g.matching("Unknown")
	}
	return guess
}

// known reports whether t can be evaluated before the variable has a value.
func (g guesser) known(t *term.Term) bool {
	return !t.Free.Meets(g.unbound) && t.Primed.Within(g.assigned) && t.Flags&term.Impure == 0 && !g.sets.picksFromLarge(t)
}

// join nests guesses in an operator of two.
func (g guesser) join(operator string, guesses []string) (joined string) {
	for _, guess := range slices.Backward(guesses) {
		switch {
		case joined == "":
			joined = guess
		case guess != "":
			joined = beside(g.matching(operator)+"(", guess+",\n"+joined, ")")
		}
	}
	return joined
}

func (g guesser) formulaGuess(t *term.Term) string {
	if t.Op == term.Logged && t.Tolerant && g.known(t) {
		return "" // it may fail to evaluate
	}
	if g.known(t) {
		return g.matching("Provided", g.formula(t))
	}
	switch t = t.Bare(); t.Op {
	case term.And:
		return g.join("Both", each(t.Args, g.formulaGuess))
	case term.Exists:
		g.unbound = g.unbound.Union(t.Binds)
		return g.formulaGuess(t.Args[1])
	case term.Or:
		return g.either(t.Args)
	case term.If:
		if g.known(t.Args[0]) {
			return beside("(IF ", g.formula(t.Args[0]), " THEN ", g.orUnknown(g.formulaGuess(t.Args[1])),
				" ELSE ", g.orUnknown(g.formulaGuess(t.Args[2])), ")")
		}
		return g.either(t.Args[1:])
	case term.Equal:
		return g.join("Both", []string{g.equation(t.Args[0], t.Args[1]), g.equation(t.Args[1], t.Args[0])})
	case term.In:
		if g.isVariable(t.Args[0]) && g.known(t.Args[1]) && !g.sets.isLarge(t.Args[1]) {
			return g.matching("Exactly", g.formula(t.Args[1]))
		}
	case term.Logged:
		return g.inverse(t.Args[0], g.argument(t))
	}
	return ""
}

func (g guesser) either(ways []*term.Term) string {
	return g.join("Either", each(each(ways, g.formulaGuess), g.orUnknown))
}

func (g guesser) isVariable(t *term.Term) bool {
	return t.Bare().Op == term.Slot && t.Bare().Index == g.slot
}

func (g guesser) equation(given, other *term.Term) string {
	switch {
	case g.known(given):
		return g.inverse(other, g.matching("Value", g.formula(given)))
	case given.Bare().Op == term.NextVar && g.event != "":
		return g.inverse(other, g.says(given.Bare().Index))
	}
	return ""
}

// inverse guesses the variable from what t must come to.
func (g guesser) inverse(t *term.Term, target string) string {
	at := func(key string) string { return g.matching("At", target, key) }
	unknown := func(t *term.Term) bool { return !g.known(t) }
	switch t = t.Bare(); {
	case !t.Free.Has(g.slot):
	case g.isVariable(t):
		return g.matching("Readings", target, g.shape(g.set))
	case t.Op == term.Tuple, t.Op == term.Record:
		guesses := make([]string, len(t.Args))
		for i, part := range t.Args {
			key := fmt.Sprint(i + 1)
			if t.Op == term.Record {
				key = `"` + t.Fields[i] + `"`
			}
			guesses[i] = g.inverse(part, at(key))
		}
		return g.join("Both", guesses)
	case t.Op == term.Except && !slices.ContainsFunc(t.Args[:len(t.Args)-1], unknown):
		var keys []string
		g.writer, _, keys = g.insideExcept(t)
		for _, key := range keys {
			target = at(key)
		}
		return g.inverse(t.Args[len(t.Args)-1], target)
	case t.IsNative("Sequences", "Append") && g.known(t.Args[0]):
		return g.inverse(t.Args[1], at(g.standard("Naturals", "+", g.standard("Sequences", "Len", g.formula(t.Args[0])), "1")))
	case t.IsNative("Naturals", "+"), t.IsNative("Naturals", "-"):
		return g.inverseOfSum(t, target)
	}
	return ""
}

func (g guesser) inverseOfSum(t *term.Term, target string) string {
	left, right, sign := t.Args[0], t.Args[1], "1"
	negative := func(text string) string {
		if t.Operator.Name == "+" {
			return text
		}
		return g.standard("Integers", "-.", text)
	}
	switch {
	case g.known(right):
		return g.inverse(left, g.matching("Undo", target, sign, negative(g.formula(right))))
	case g.known(left):
		return g.inverse(right, g.matching("Undo", target, negative(sign), g.formula(left)))
	}
	return ""
}
