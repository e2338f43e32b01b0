package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

func relationModule() *Module {
	m := &Module{Name: "Relation", Extends: []string{"Naturals", "FiniteSets"}, Operators: []*Operator{
		binary("TransitiveClosure", func(r, s value.Value) value.Value { return tabulated(r, s).graph().closure(false) }),
		binary("ReflexiveTransitiveClosure", func(r, s value.Value) value.Value { return tabulated(r, s).graph().closure(true) }),
		binaryPredicate("IsConnected", func(r, s value.Value) bool { return tabulated(r, s).graph().isStronglyConnected() }),
	}}
	// A property has two operators: IsP for a function on pairs, and IsPUnder for an operator.
	add := func(name string, laws ...func(relation) bool) {
		obeys := func(r relation) bool {
			for _, law := range laws {
				if !law(r) {
					return false
				}
			}
			return true
		}
		m.Operators = append(m.Operators,
			binaryPredicate(name, func(r, s value.Value) bool { return obeys(tabulated(r, s)) }),
			operator(name+"Under", []int{2, 0}, func(_ Env, args []value.Value, ops []Callback) value.Value {
				op := asBinary(ops[0])
				return value.NewBool(obeys(relation{args[0], func(x, y value.Value) bool { return value.AsBool(op(x, y)) }}))
			}))
	}
	add("IsReflexive", reflexive)
	add("IsIrreflexive", irreflexive)
	add("IsSymmetric", symmetric)
	add("IsAntiSymmetric", antisymmetric)
	add("IsAsymmetric", irreflexive, antisymmetric)
	add("IsTransitive", transitive)
	add("IsPartiallyOrdered", reflexive, antisymmetric, transitive)
	add("IsTotallyOrdered", reflexive, antisymmetric, transitive, comparesAll)
	add("IsStrictlyPartiallyOrdered", irreflexive, antisymmetric, transitive)
	add("IsStrictlyTotallyOrdered", irreflexive, antisymmetric, transitive, comparesAll)
	return m
}

type relation struct {
	on      value.Value // a set
	relates func(x, y value.Value) bool
}

func tabulated(f, on value.Value) relation {
	return relation{on, func(x, y value.Value) bool { return value.AsBool(value.Apply(f, tuple(x, y))) }}
}

func (r relation) forAllPairs(holds func(x, y value.Value) bool) bool {
	return forAll(r.on, func(x value.Value) bool {
		return forAll(r.on, func(y value.Value) bool { return holds(x, y) })
	})
}

func (r relation) graph() *digraph {
	g := newDigraph(r.on)
	for _, x := range g.nodes {
		for _, y := range g.nodes {
			if r.relates(x, y) {
				g.link(x, y)
			}
		}
	}
	return g
}

func reflexive(r relation) bool {
	return forAll(r.on, func(x value.Value) bool { return r.relates(x, x) })
}

func irreflexive(r relation) bool {
	return forAll(r.on, func(x value.Value) bool { return !r.relates(x, x) })
}

func symmetric(r relation) bool {
	return r.forAllPairs(func(x, y value.Value) bool { return r.relates(x, y) == r.relates(y, x) })
}

func antisymmetric(r relation) bool {
	return r.forAllPairs(func(x, y value.Value) bool { return value.Same(x, y) || !r.relates(x, y) || !r.relates(y, x) })
}

func comparesAll(r relation) bool {
	return r.forAllPairs(func(x, y value.Value) bool { return value.Same(x, y) || r.relates(x, y) || r.relates(y, x) })
}

func transitive(r relation) bool {
	return r.forAllPairs(func(x, y value.Value) bool {
		return !r.relates(x, y) || forAll(r.on, func(z value.Value) bool { return !r.relates(y, z) || r.relates(x, z) })
	})
}
