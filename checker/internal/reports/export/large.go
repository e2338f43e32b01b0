package export

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// largeSets finds the sets that are too large to list. A mistake either way leaves TLC without a verdict, and never
// with a wrong one.
type largeSets struct {
	machine      *eval.Machine
	large, picks map[*term.Term]bool
}

func newLargeSets(m *model.Model) largeSets {
	return largeSets{m.Program.NewMachine(nil), map[*term.Term]bool{}, map[*term.Term]bool{}}
}

func (s largeSets) isLarge(t *term.Term) bool {
	t = t.Bare()
	large, known := s.large[t]
	if !known {
		large = s.measure(t)
		s.large[t] = large
	}
	return large
}

func (s largeSets) measure(t *term.Term) bool {
	if t.IsConstant() {
		if v, err := s.machine.Value(eval.NewExpression(t), nil, nil); err == nil {
			return v.Kind() == value.SetKind && !value.Listable(v)
		}
	}
	switch t.Op {
	case term.Minus, term.Filter:
		return s.isLarge(t.Args[0])
	case term.Intersect:
		return s.isLarge(t.Args[0]) && s.isLarge(t.Args[1])
	case term.Union, term.PowerSet, term.Product, term.FunctionSet, term.RecordSet, term.If, term.Case:
		return slices.ContainsFunc(t.Args, s.isLarge)
	}
	return t.IsNative("Sequences", "Seq")
}

// assignsFromLarge reports whether t is `x' \in S` or `x' \subseteq S` for a large S.
func (s largeSets) assignsFromLarge(t *term.Term) bool {
	return (t.Op == term.In || t.Op == term.SubsetEq) && t.Args[0].Bare().Op == term.NextVar && s.isLarge(t.Args[1])
}

// picksFromLarge reports whether TLC, left to itself, might try to list a large set in t.
func (s largeSets) picksFromLarge(t *term.Term) bool {
	picks, known := s.picks[t]
	if !known {
		t.Walk(func(part *term.Term) bool {
			picks = picks || part.Op == term.Exists && s.isLarge(part.Args[0]) || s.assignsFromLarge(part)
			return !picks
		})
		s.picks[t] = picks
	}
	return picks
}

// shape outlines a set, or one that holds it, so that module TraceMatching can tell how to read a pattern as a member.
func (w writer) shape(set *term.Term) string {
	form := func(name, text string) string { return record(field(name, text)) }
	if !w.sets.isLarge(set) {
		return form("listed", w.formula(set))
	}
	switch t := set.Bare(); {
	case t.Op == term.Strings:
		return form("strings", "TRUE")
	case t.IsNative("Naturals", "Nat"), t.IsNative("Integers", "Int"), t.IsNative("Naturals", ".."):
		return form("integers", "TRUE")
	case t.IsNative("Sequences", "Seq"):
		return form("sequences", w.shape(t.Args[0]))
	case t.Op == term.PowerSet:
		return form("subsets", w.shape(t.Args[0]))
	case t.Op == term.Minus, t.Op == term.Filter, t.Op == term.Intersect:
		return w.shape(t.Args[0])
	case t.Op == term.Union:
		return form("either", tuple(each(t.Args, w.shape)...))
	case t.Op == term.If:
		return beside("(IF ", w.formula(t.Args[0]), " THEN ", w.shape(t.Args[1]), " ELSE ", w.shape(t.Args[2]), ")")
	case t.Op == term.Product:
		return form("each", tuple(each(t.Args, w.shape)...))
	case t.Op == term.RecordSet:
		fields := each(t.Args, w.shape)
		for i, name := range t.Fields {
			fields[i] = field(name, fields[i])
		}
		return form("each", record(fields...))
	case t.Op == term.FunctionSet && !w.sets.isLarge(t.Args[0]):
		inner, key := w.named(nil, "key")
		return form("each", beside("[", key, ` \in `, inner.formula(t.Args[0]), " |-> ", inner.shape(t.Args[1]), "]"))
	}
	return form("unknown", "TRUE")
}
