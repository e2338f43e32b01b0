package temporal

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An Obligation is what the rest of a behaviour has to satisfy. It never changes, and nil is nothing.
//
// It is a conjunction or a disjunction of others, or one Instance that speaks of what follows the present state:
// an action, of the next step; any other, of the behaviour from the next state on.
type Obligation struct {
	parts       []*Obligation // two or more, ordered by key; none of them is a junction of the same kind
	disjunctive bool

	instance Instance
	since    Moment
	// of is the [] or <> that left an action to the next step.
	of *Obligation

	key value.Hash
}

// A Moment is a state of a behaviour.
type Moment struct {
	Level int // 1 for the first state
	Cause any // what led to it, in the caller's terms
}

func owe(instance Instance, since Moment) *Obligation {
	return &Obligation{instance: instance, since: since, key: instance.Key()}
}

// Key is equal for two obligations if they demand the same in the same form, whenever they were raised.
func (o *Obligation) Key() value.Hash {
	if o == nil {
		return value.Hash{}
	}
	return o.key
}

// Value writes o as a value in which the values of bound variables stand as they are. So renaming it along with a
// state gives the obligation of the renamed behaviour.
func (o *Obligation) Value() value.Value {
	switch {
	case o == nil:
		return value.True
	case o.parts != nil:
		parts := make([]value.Value, len(o.parts))
		for i, part := range o.parts {
			parts[i] = part.Value()
		}
		return value.NewTuple([]value.Value{value.NewBool(o.disjunctive), value.NewSet(parts)})
	}
	key := o.instance.key
	items := []value.Value{value.NewInt(int64(key.Lo)), value.NewInt(int64(key.Hi))}
	for _, slot := range o.instance.Source.Free {
		items = append(items, o.instance.valueOf(slot))
	}
	return value.NewTuple(items)
}

// Size is the number of instances in o.
func (o *Obligation) Size() (size int) {
	if o == nil {
		return 0
	}
	for _, part := range o.parts {
		size += part.Size()
	}
	return max(size, 1)
}

// join makes the conjunction or disjunction of parts, none of which is nil. It may reorder them.
// Of equal obligations it keeps the one that was raised first.
func join(disjunctive bool, parts []*Obligation) *Obligation {
	for i := range len(parts) {
		if inner := parts[i]; inner.parts != nil && inner.disjunctive == disjunctive {
			parts = append(parts, inner.parts[1:]...)
			parts[i] = inner.parts[0]
		}
	}
	slices.SortStableFunc(parts, func(a, b *Obligation) int {
		return cmp.Or(cmp.Compare(a.key.Lo, b.key.Lo), cmp.Compare(a.key.Hi, b.key.Hi), a.since.Level-b.since.Level)
	})
	switch parts = slices.CompactFunc(parts, func(a, b *Obligation) bool { return a.key == b.key }); len(parts) {
	case 0:
		return nil
	case 1:
		return parts[0]
	}
	o := &Obligation{parts: slices.Clone(parts), disjunctive: disjunctive, key: value.NewBool(disjunctive).Hash()}
	o.since = parts[0].since
	for _, part := range parts {
		if o.key = o.key.Mix(part.key); part.since.Level < o.since.Level {
			o.since = part.since
		}
	}
	return o
}
