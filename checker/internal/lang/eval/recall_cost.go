package eval

import (
	"math/bits"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// Costs are rough, and in units of one application of a function. They decide only which results are kept.
const (
	costOfBinding  = 2
	costOfBuilding = 14
	leastSiteCost  = 8
	maxCost        = 64
)

// costOfLookup grows with a recall's size, since a large one does not stay in the processor's caches.
func costOfLookup(inputs []path, entries int) int {
	cost := 3 + 2*bits.Len(uint(entries>>10))
	for _, input := range inputs {
		cost += 1 + 2*len(input.keys)
	}
	return cost
}

// spent is the cost of all that m has done so far.
func (m *Machine) spent() uint64 { return costOfBinding*m.effort() + m.toil }

// cost estimates one evaluation of t, but for its bindings.
func (c *compiler) cost(t *term.Term) int {
	if t = t.Bare(); t.IsConstant() || len(t.Args) == 0 && t.Op != term.Invoke {
		return 0
	}
	cost, known := c.costs[t]
	if !known {
		cost = costFromParts(t, c.cost)
		c.costs[t] = cost
	}
	return cost
}

// ownCost is cost, with a part that is a site counted as a look-up.
func (c *compiler) ownCost(t *term.Term) int {
	return costFromParts(t.Bare(), func(part *term.Term) int {
		if cost := c.cost(part); cost < leastSiteCost || !c.Searching {
			return cost
		}
		return leastSiteCost / 2
	})
}

func costFromParts(t *term.Term, costOf func(*term.Term) int) (cost int) {
	mayStop := t.Op == term.And || t.Op == term.Or || t.Op == term.Implies || t.Op == term.If || t.Op == term.Case
	for i, part := range t.Args {
		if mayStop && i > 0 {
			cost += (costOf(part) + 1) / 2
		} else {
			cost += costOf(part)
		}
	}
	switch {
	case mayStop || t.Op == term.Not || t.Op == term.Equivalent:
	case t.Op == term.Apply || t.Op == term.Item || t.Op == term.Domain || t.Op == term.Equal || isArithmetic(t):
		cost++
	case t.Op == term.In && !isType(t.Args[1].Bare()):
		cost += 2
	case t.Op == term.ForAll || t.Op == term.Exists:
		cost += leastSiteCost
	default:
		cost += costOfBuilding
	}
	return min(cost, maxCost)
}

func isArithmetic(t *term.Term) bool {
	return t.Op == term.Native && (t.Operator.Module == "Naturals" || t.Operator.Module == "Integers") ||
		t.IsNative("Sequences", "Len") || t.IsNative("Sequences", "Head") || t.IsNative("FiniteSets", "Cardinality")
}

// isType reports whether membership in a set is tested part by part.
func isType(set *term.Term) bool {
	return set.Op == term.FunctionSet || set.Op == term.RecordSet || set.Op == term.Product || set.Op == term.PowerSet ||
		set.Op == term.Union || set.Op == term.BigUnion || set.Op == term.Filter || set.IsNative("Sequences", "Seq")
}
