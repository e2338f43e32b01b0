package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A change is one difference between two states: at a key of a function, at a member of a set, or of a whole value.
type change struct {
	variable int
	keys     []value.Value // the way there; a member is its own key
	to       value.Value   // nil if the key is gone
}

// maxChangeDepth is how many keys lead to a change at most.
const maxChangeDepth = 3

// changes lists what turns one state into another, as far as their values can be compared.
func changes(before, after eval.State) (all []change) {
	var find func(at change, old value.Value)
	find = func(at change, old value.Value) {
		switch {
		case old != nil && at.to != nil && value.Same(old, at.to):
		case old == nil || at.to == nil || len(at.keys) == maxChangeDepth || !areAlike(old, at.to):
			all = append(all, at)
		default:
			value.Diff(old, at.to, func(key, old, fresh value.Value) {
				find(change{at.variable, append(slices.Clip(at.keys), key), fresh}, old)
			})
		}
	}
	asHint(func() {
		for i := range before {
			if before[i] != after[i] {
				find(change{variable: i, to: after[i]}, before[i])
			}
		}
	})
	return all
}

// isRecord takes any function for one, and nil for none.
func isRecord(v value.Value) bool { return v != nil && v.Kind() == value.FunctionKind }

// recordsIn lists the records that changes bring in: as members, keys or values.
func recordsIn(changes []change) (records []value.Value) {
	for _, c := range changes {
		for _, v := range append(slices.Clip(c.keys), c.to) {
			if c.to != nil && isRecord(v) && (records == nil || records[len(records)-1] != v) {
				records = append(records, v)
			}
		}
	}
	return records
}

func isSameState(a, b *Point) (same bool) {
	asHint(func() { same = slices.EqualFunc(a.State, b.State, value.Same) })
	return same
}

// areAlike reports whether two values are both sets or both functions, which can be listed.
func areAlike(a, b value.Value) bool {
	switch {
	case a.Kind() != b.Kind():
		return false
	case a.Kind() == value.FunctionKind:
		return value.Listable(value.Domain(a)) && value.Listable(value.Domain(b))
	}
	return a.Kind() == value.SetKind && value.Listable(a) && value.Listable(b)
}

// effect hashes each change of a step, so that the like step from another point has much the same hashes.
func effect(from, to *Point) (hashes []value.Hash) {
	asHint(func() {
		for _, c := range changes(from.State, to.State) {
			hash := value.Int(c.variable).Hash().Mix(value.HashAll(c.keys))
			if c.to != nil {
				hash = hash.Mix(c.to.Hash())
			}
			hashes = append(hashes, hash)
		}
	})
	return hashes
}

// places hashes the variables that a step changes, each with the first key on the way to the change.
func places(from, to *Point) (hashes []value.Hash) {
	asHint(func() {
		for _, c := range changes(from.State, to.State) {
			hashes = append(hashes, value.Int(c.variable).Hash().Mix(value.HashAll(c.keys[:min(len(c.keys), 1)])))
		}
	})
	return hashes
}

// likeness is 1 for equal effects, and 0 for those that share nothing.
func likeness(a, b []value.Hash) float64 {
	if slices.Equal(a, b) {
		return 1
	}
	shared := 0
	for _, hash := range a[:min(len(a), maxNumbers)] {
		if slices.Contains(b, hash) {
			shared++
		}
	}
	return float64(shared) / float64(max(len(a), len(b)))
}

// patched returns a state with those changes made that it has a place for. No behaviour need have that state.
func patched(state eval.State, with []change) eval.State {
	state = slices.Clone(state)
	for _, c := range with {
		asHint(func() { state[c.variable] = c.madeIn(state[c.variable], c.keys) })
	}
	return state
}

func (c change) madeIn(v value.Value, keys []value.Value) value.Value {
	switch {
	case len(keys) == 0:
		return c.to
	case len(keys) > 1:
		return value.Except(v, keys[0], c.madeIn(value.Apply(v, keys[0]), keys[1:]))
	case v.Kind() == value.SetKind && c.to == nil:
		return value.Remove(v, keys[0])
	case v.Kind() == value.SetKind:
		return value.Add(v, keys[0])
	case v.Kind() != value.FunctionKind:
		return v
	case c.to == nil:
		return value.Delete(v, keys[0])
	}
	return value.Put(v, keys[0], c.to)
}

// asHint does work that only steers guesses or a report, so that it may stop at a value that cannot be compared.
func asHint(work func()) { _ = value.Try(work) }
