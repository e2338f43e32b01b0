package match

import (
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A step may choose from a set that is too large to list, such as STRING, while the log does not say what it chose.
// It then takes a fresh value. If a later event shows the true one, a repair comes back with that as a hint. As other
// values go untried, a search that fails is inconclusive, unless it finds a proof.

// firstFresh keeps fresh numbers apart from those that specs and logs mostly have.
const firstFresh = 1000

// guess returns the members of a set that a step tries.
func (s *stepper) guess(set value.Value) (members []value.Value) {
	s.guesses, s.like.guessed = s.guesses+1, true
	for _, hint := range s.hints {
		// A hint of the wrong kind may fail a set's condition.
		asHint(func() {
			if value.Has(set, hint) {
				members = append(members, hint)
			}
		})
	}
	asHint(func() {
		if fresh := freshMember(set, s.like.Events); fresh != nil {
			members = append(members, fresh)
		}
	})
	return members
}

// freshMember returns a member of a set that differs from one number to the next if it can, or nil.
func freshMember(set value.Value, number int) value.Value {
	if value.Listable(set) {
		members := value.Iterate(set)
		first, _ := members.Next()
		return first
	}
	candidates := []value.Value{value.NewString("unlogged " + strconv.Itoa(number)), value.NewInt(int64(firstFresh + number))}
	if lo, _, ok := value.Bounds(set); ok {
		candidates = append(candidates, value.NewInt(lo))
	}
	switch outline := value.OutlineOf(set); {
	case outline.Parts != nil:
		candidates = []value.Value{value.EmptySet, value.EmptyTuple}
	case outline.Domain != nil && value.Listable(outline.Domain):
		keys := slices.Clone(value.Elements(outline.Domain))
		fields := make([]value.Value, len(keys))
		for i := range keys {
			if fields[i] = freshMember(outline.At(i), number); fields[i] == nil {
				return nil
			}
		}
		return value.NewFunction(keys, fields)
	default:
		for _, part := range outline.Among {
			candidates = append(candidates, freshMember(part, number))
		}
	}
	if i := slices.IndexFunc(candidates, func(v value.Value) bool { return v != nil && value.Has(set, v) }); i >= 0 {
		return candidates[i]
	}
	return nil
}

// maxHints bounds the values that one event or step suggests.
const maxHints = 64

// shownBy lists the values that an event gives whole, and their parts.
func shownBy(event *trace.Step) (values []value.Value) {
	var add func(p *pattern.Pattern)
	add = func(p *pattern.Pattern) {
		if p != nil && len(values) < maxHints {
			values, _ = p.Candidates(values)
			for _, part := range slices.Concat(p.Elements, p.Keys) {
				add(part)
			}
		}
	}
	for _, arg := range event.Args {
		add(arg)
	}
	for _, part := range slices.Concat(event.State, event.Local) {
		add(part.Pattern)
	}
	for _, derived := range event.Derived {
		add(derived.Pattern)
	}
	if event.Before != nil {
		values = append(values, shownBy(event.Before)...)
	}
	return values
}

// writtenBy lists the values that a step wrote, and their parts, among which is whatever it guessed and kept.
func writtenBy(from, to *Point) []value.Value {
	var written []value.Value
	for _, c := range changes(from.State, to.State) {
		written = append(append(written, c.to), c.keys...)
	}
	return withParts(written)
}

// withParts lists some values, of which any may be nil, and what the functions among them hold; up to maxHints in all.
func withParts(values []value.Value) (all []value.Value) {
	var add func(_, v value.Value) (more bool)
	add = func(_, v value.Value) bool {
		if v != nil && len(all) < maxHints {
			if all = append(all, v); isRecord(v) {
				value.EachPair(v, add)
			}
		}
		return len(all) < maxHints
	}
	asHint(func() {
		for _, v := range values {
			add(nil, v)
		}
	})
	return all
}
