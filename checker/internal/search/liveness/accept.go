package liveness

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A judge looks for a component such that a cycle through all its edges satisfies an acceptance condition.
//
// That cycle satisfies []<>b if any cycle in the component does. If it breaks <>[]b, one without the edges where b is
// false may not, so those are taken out and what is left is split again. Where a disjunction leaves it open whether
// they must go, both ways are tried. WF and SF never leave that open.
type judge struct {
	*product
	component component
	round     int       // counts the components
	found     []finding // by the id of []<>b or <>[]b
}

// A finding says whether the component of some round has a witness for a formula.
type finding struct {
	round      int
	hasWitness bool
}

// firstFair returns a component, within the first one that has any, or nil. It is then the judge's component.
// The formulas <>[]b that are given up are not to be made true by taking out edges.
func (j *judge) firstFair(components []component, accept *formula, givenUp term.Set) component {
	for _, c := range components {
		if fair := j.fair(c, accept, givenUp); fair != nil {
			return fair
		}
	}
	return nil
}

func (j *judge) fair(c component, accept *formula, givenUp term.Set) component {
	if len(j.alwaysPostponed(c)) > 0 {
		return nil
	}
	j.component, j.round = c, j.round+1
	if j.satisfies(accept, nil) {
		return c
	}
	hopes := func(f *formula) bool { return !givenUp.Has(f.id) }
	if len(c) == 1 || !j.satisfies(accept, hopes) {
		return nil
	}
	needed, optional := j.toRepair(accept, hopes)
	if len(needed) > 0 {
		return j.firstFair(j.without(c, needed), accept, givenUp)
	}
	if fair := j.firstFair(j.without(c, optional[:1]), accept, givenUp); fair != nil {
		return fair
	}
	return j.fair(c, accept, givenUp.Union(term.Set{optional[0].id}))
}

// alwaysPostponed returns the formulas <>F that a cycle through some edges never fulfils.
func (p *product) alwaysPostponed(edges []int32) term.Set {
	all := p.postponedBy(edges[0])
	for i := 1; i < len(edges) && len(all) > 0; i++ {
		if postponed := p.postponedBy(edges[i]); !all.Within(postponed) {
			all = all.Minus(all.Minus(postponed))
		}
	}
	return all
}

// satisfies judges the cycle through the whole component. It takes each <>[]b to hold of which hopes, if given, is true.
func (j *judge) satisfies(f *formula, hopes func(*formula) bool) bool {
	switch f.op {
	case always:
		return j.hasWitness(f)
	case eventually:
		return hopes != nil && hopes(f) || !j.hasWitness(f)
	case literal, and, or:
	}
	for i := range f.parts {
		if at := (f.decisive + i) % len(f.parts); j.satisfies(f.parts[at], hopes) == (f.op == or) {
			f.decisive = at
			return f.op == or
		}
	}
	return f.op == and
}

func (j *judge) hasWitness(f *formula) bool {
	if j.found[f.id].round != j.round {
		j.found[f.id] = finding{j.round, slices.ContainsFunc(j.component, func(e int32) bool { return j.isWitness(f, e) })}
	}
	return j.found[f.id].hasWitness
}

// isWitness reports whether taking an edge again and again makes []<>b true, or <>[]b false.
func (p *product) isWitness(f *formula, edge int32) bool {
	p.poll()
	return p.holds(f.body(), p.stepOf(edge), f.op == always)
}

// toRepair returns the formulas <>[]b that the component breaks, and that a cycle must or may keep to satisfy f.
// There is hope for f.
func (j *judge) toRepair(f *formula, hopes func(*formula) bool) (needed, optional []*formula) {
	if j.satisfies(f, nil) {
		return nil, nil
	}
	if f.op == eventually {
		return []*formula{f}, nil
	}
	hopeful := slices.DeleteFunc(slices.Clone(f.parts), func(part *formula) bool { return !j.satisfies(part, hopes) })
	for _, part := range hopeful {
		must, may := j.toRepair(part, hopes)
		needed, optional = append(needed, must...), append(optional, may...)
	}
	if f.op == or && len(hopeful) > 1 {
		return nil, append(needed, optional...)
	}
	return needed, optional
}

// without splits what is left of a component without the witnesses against some formulas.
func (j *judge) without(c component, kept []*formula) []component {
	return j.components(slices.DeleteFunc(slices.Clone(c), func(e int32) bool {
		return slices.ContainsFunc(kept, func(f *formula) bool { return j.isWitness(f, e) })
	}))
}

// goals returns formulas []<>b such that any cycle in the component with witnesses for them satisfies f, as the
// component does.
func (j *judge) goals(f *formula) (goals []*formula) {
	switch f.op {
	case always:
		return []*formula{f}
	case and:
		for _, part := range f.parts {
			goals = append(goals, j.goals(part)...)
		}
	case or:
		var ways [][]*formula
		for _, part := range f.parts {
			if j.satisfies(part, nil) {
				ways = append(ways, j.goals(part))
			}
		}
		return slices.MinFunc(ways, func(a, b []*formula) int { return len(a) - len(b) })
	case literal, eventually:
	}
	return goals
}
