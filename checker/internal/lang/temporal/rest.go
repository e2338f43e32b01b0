package temporal

import (
	"cmp"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
)

// Rest judges a behaviour that stays for ever in the state after which so much is owed. It returns nil if that is kept.
func (m *Monitor) Rest(owed *Obligation, state eval.State, level int) (*Breach, error) {
	if owed == nil {
		return nil, nil
	}
	m.begin(Step{Before: state, After: state, Moment: Moment{Level: level}})
	m.steps.Level = level
	return m.verdictAtRest(m.settle(owed))
}

// NeverRests returns why no behaviour can stay in a state for ever, however it came there; or nil if some may.
func (m *Monitor) NeverRests(state eval.State, level int) (*Breach, error) {
	m.begin(Step{Before: state, After: state, Moment: Moment{Level: level}})
	m.steps.Level = level
	return m.verdictAtRest(m.all(len(m.formulas), func(i int) result { return m.inTheEnd(Instance{Formula: m.formulas[i]}) }))
}

func (m *Monitor) verdictAtRest(left result) (*Breach, error) {
	if m.fault != nil || left.breach == nil {
		return nil, m.fault
	}
	left.breach.AtRest = true
	return left.breach, nil
}

// settle judges an obligation at rest. Of those that are broken it names the one that tells most.
func (m *Monitor) settle(o *Obligation) (best result) {
	switch {
	case o.parts == nil:
		return o.blame(m.atRest(o.instance))
	case o.disjunctive:
		return m.any(len(o.parts), func(i int) result { return m.settle(o.parts[i]) })
	}
	for _, part := range o.parts {
		if left := m.settle(part); m.fault != nil || left.breach != nil && (best.breach == nil || left.breach.tellsMore(best.breach)) {
			if best = left; m.fault != nil {
				break
			}
		}
	}
	return best
}

// tellsMore prefers a request that a step raised, and then a fair action, to a whole property that fails by them.
func (b *Breach) tellsMore(than *Breach) bool {
	rank := func(b *Breach) int {
		switch {
		case b.Owed.Op == Eventually && b.Since.Level > 1:
			return 0
		case b.Failed.IsFairness():
			return 1
		case b.Owed.Op == Eventually:
			return 2
		}
		return 3
	}
	return cmp.Or(rank(b)-rank(than), b.Since.Level-than.Since.Level) < 0
}

// atRest judges a formula on the behaviour that has only the present state.
func (m *Monitor) atRest(f Instance) result {
	switch {
	case f.Op == Always || f.Op == Eventually:
		return m.atRest(f.Part(0))
	case f.IsAction():
		return m.literal(f, m.steps, m.step.After, m.step.After)
	}
	left := m.connect(f, m.atRest)
	if left.breach != nil && f.IsFairness() {
		left.breach.Failed = f
	}
	return left
}

// inTheEnd judges what a formula implies of the state in which a behaviour comes to rest.
func (m *Monitor) inTheEnd(f Instance) result {
	switch {
	case f.Op == Always || f.inLimit:
		return m.atRest(f)
	case f.Op == Eventually:
		return m.inTheEnd(f.Part(0))
	case f.Test != nil && !IsFixed(f.Test.Term):
		return result{}
	}
	return m.connect(f, m.inTheEnd)
}
