package symmetry

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A treatment is what an operator can learn of an atom, beside whether it equals another.
type treatment uint8

const (
	fair      treatment = iota // nothing
	measuring                  // the length of a string
	splitting                  // the characters of a string
	biased                     // anything, such as its place in TLC's order
)

// natives lists built-in operators by module and treatment. Any other counts as biased.
var natives = map[string][biased]string{
	"Naturals":      {fair: `Nat + - * ^ \div % < > \leq \geq ..`},
	"Integers":      {fair: `Int -.`},
	"FiniteSets":    {fair: `IsFiniteSet Cardinality`},
	"Sequences":     {fair: `Seq Append Head SelectSeq`, measuring: `Len`, splitting: `\o SubSeq Tail`},
	"TLC":           {fair: `:> @@ Permutations Assert Print PrintT TLCEval`},
	"Bags":          {fair: `EmptyBag IsABag BagToSet SetToBag BagIn CopiesIn \oplus \ominus BagUnion \sqsubseteq BagOfAll BagCardinality SubBag`},
	"FiniteSetsExt": {fair: `Quantify kSubset SumSet FlattenSet SymDiff Max Min`},
	"Functions":     {fair: `Range Restrict IsInjective`},
	"SequencesExt":  {fair: `ToSet Contains`},
}

// treatmentOf counts any kind of term that it does not list as biased.
func treatmentOf(t *term.Term) treatment {
	//exhaustive:enforce
	switch t.Op {
	case term.Var, term.NextVar, term.Slot, term.Param, term.Fail, term.Call, term.Argument, term.Once, term.Invoke, term.Lambda,
		term.And, term.Or, term.Not, term.Implies, term.Equivalent, term.Equal, term.In, term.If, term.Case,
		term.Booleans, term.Strings, term.SetOf, term.SubsetEq, term.Union, term.Intersect, term.Minus,
		term.PowerSet, term.BigUnion, term.Product, term.FunctionSet, term.RecordSet,
		term.Tuple, term.Record, term.Apply, term.Item, term.Domain, term.Except,
		term.ForAll, term.Exists, term.Filter, term.Image, term.Function,
		term.Keep, term.Enabled, term.Shift, term.Compose, term.Logged, term.Mark, term.Note:
		return fair
	case term.Const: // one that was too large to look into
	case term.Mapped, term.Always, term.Eventually, term.WeakFair, term.StrongFair, term.LeadsTo, term.OtherTemporal:
	case term.Choose:
		if choosesNumber(t) {
			return fair
		}
	case term.Native:
		for how, names := range natives[t.Operator.Module] {
			if slices.Contains(strings.Fields(names), t.Operator.Name) {
				return treatment(how)
			}
		}
	}
	return biased
}

// choosesNumber reports whether a CHOOSE is among integers, whose order no renaming changes: it
// ranges over an interval, or has the form `CHOOSE x \in S : \A y \in S : x >= y`.
func choosesNumber(t *term.Term) bool {
	set, body := t.Args[0].Bare(), t.Args[1].Bare()
	if set.IsNative("Naturals", "..") {
		return true
	}
	if body.Op == term.ForAll && body.Args[0].Key == set.Key {
		body = body.Args[1].Bare()
	}
	isChosen := func(operand *term.Term) bool {
		return operand.Bare().Op == term.Slot && operand.Bare().Index == t.Binds[0]
	}
	return body.Op == term.Native && body.Operator.Module == "Naturals" && slices.ContainsFunc(body.Args, isChosen)
}
