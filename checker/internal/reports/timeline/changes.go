package timeline

import (
	"slices"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxKeys bounds how far down a change is followed.
const maxKeys = 16

// A change is one part of the state that a step changed. Applied in their order, a step's changes give the next state;
// undone in the reverse order, the one before.
type change struct {
	variable      int
	keys          []value.Value // lead from the variable to the part
	before, after value.Value   // nil where there is no such part
	how           how
}

type how string

const (
	replaced how = ""
	member   how = "member" // the keys lead to a set, which loses before or gains after
	shifted  how = "shift"  // an item leaves a sequence or enters it, and the later ones move
)

// changes follows the differences between two states down to the smallest parts.
func changes(before, after eval.State) (all []change) {
	for i := range after {
		whole := change{variable: i, before: before[i], after: after[i]}
		var parts []change
		if value.Try(func() { parts = whole.split(nil) }) != nil {
			parts = []change{whole}
		}
		all = append(all, parts...)
	}
	return all
}

// split appends the smallest changes that make up c.
func (c change) split(parts []change) []change {
	before, after := c.before, c.after
	switch {
	case before == nil || after == nil:
		return append(parts, c)
	case same(before, after):
		return parts
	case len(c.keys) == maxKeys || before.Kind() != after.Kind() || !hasParts(before) || !hasParts(after):
		return append(parts, c)
	case before.Kind() == value.SetKind:
		value.Diff(before, after, func(_, lost, gained value.Value) {
			parts = append(parts, change{c.variable, c.keys, lost, gained, member})
		})
		return parts
	}
	if moves := c.shifts(); moves != nil {
		return append(parts, moves...)
	}
	value.Diff(before, after, func(key, was, is value.Value) { parts = c.at(key, was, is, replaced).split(parts) })
	return parts
}

func same(a, b value.Value) bool { return a == b || a.Hash() == b.Hash() }

func (c change) at(key, before, after value.Value, how how) change {
	return change{c.variable, append(slices.Clip(c.keys), key), before, after, how}
}

// shifts tells the change of a sequence whose items moved, or else returns nil. Told index by index, each Tail of a
// queue would cost as much as the queue.
func (c change) shifts() (moves []change) {
	before, after := c.before, c.after
	if !value.IsSequence(before) || !value.IsSequence(after) {
		return nil
	}
	m, n := value.Len(before), value.Len(after)
	shorter := min(m, n)
	if shorter == 0 || same(value.At(before, shorter), value.At(after, shorter)) {
		return nil
	}
	first := 1
	for same(value.At(before, first), value.At(after, first)) {
		first++
	}
	index := func(i int) value.Value { return value.NewInt(int64(i)) }
	switch {
	case m > n && same(value.SubSeq(before, first+m-n, m), value.SubSeq(after, first, n)):
		for i := first + m - n - 1; i >= first; i-- {
			moves = append(moves, c.at(index(i), value.At(before, i), nil, shifted))
		}
	case m < n && same(value.SubSeq(before, first, m), value.SubSeq(after, first+n-m, n)):
		for i := first; i < first+n-m; i++ {
			moves = append(moves, c.at(index(i), nil, value.At(after, i), shifted))
		}
	case m == n && n-first > 2 && same(value.SubSeq(before, first+1, m), value.SubSeq(after, first, n-1)):
		moves = []change{c.at(index(first), value.At(before, first), nil, shifted), c.at(index(n), nil, value.At(after, n), replaced)}
	}
	return moves
}

// write writes the type Change of page/values.js.
func (c change) write(out *jx.Encoder) {
	out.ObjStart()
	out.FieldStart("variable")
	out.Int(c.variable)
	out.FieldStart("keys")
	out.ArrStart()
	for _, key := range c.keys {
		out.Raw(valueJSON(key))
	}
	out.ArrEnd()
	if c.before != nil {
		out.FieldStart("before")
		out.Raw(valueJSON(c.before))
	}
	if c.after != nil {
		out.FieldStart("after")
		out.Raw(valueJSON(c.after))
	}
	if c.how != replaced {
		out.FieldStart("how")
		out.Str(string(c.how))
	}
	out.ObjEnd()
}
