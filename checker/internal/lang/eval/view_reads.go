package eval

import (
	"container/heap"
	"math"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A node stands for a place in an input of a view, such as log["a"][3], and holds the members that
// read it. Waking a member removes its note; evaluating it makes new ones. A nil node is a place whose
// reading is noted already.
type node struct {
	readers  []value.Value        // who read all of it
	parts    map[value.Hash]*node // of a function by key, of a set by whether it has a member
	byMember bool                 // stands for the notes that each member read the part that it names itself
	aspects  *aspects
}

// aspects are the ways to read less than all of a place, other than by its parts.
type aspects struct {
	domain, size *node
	equal        *node  // whose parts say whether the place equals a value
	atLeast      bounds // who found the integer to be at least the bound
	below        bounds // who found it to be below the complement of the bound
	prefix       bounds // who read the sequence up to the bound
}

func (n *node) isEmpty() bool {
	return len(n.readers) == 0 && len(n.parts) == 0 && !n.byMember && n.aspects == nil
}

func (n *node) ownAspects() *aspects {
	if n.aspects == nil {
		n.aspects = new(aspects)
	}
	return n.aspects
}

func made(n **node) *node {
	if *n == nil {
		*n = new(node)
	}
	return *n
}

func (n *node) domain() *node {
	if n == nil {
		return nil
	}
	return made(&n.ownAspects().domain)
}

func (n *node) size() *node {
	if n == nil {
		return nil
	}
	return made(&n.ownAspects().size)
}

// noteAll notes that the present member reads all of a place.
func (v *view) noteAll(n *node) {
	if n != nil && (len(n.readers) == 0 || n.readers[len(n.readers)-1] != v.member) {
		n.readers = append(n.readers, v.member)
		v.notes++
	}
}

// part returns the place of a key or a member within n.
func (v *view) part(n *node, key value.Value) *node {
	switch {
	case n == nil:
		return nil
	case key == v.member:
		n.byMember = true
		return nil
	case !value.IsStored(key):
		v.noteAll(n)
		return nil
	}
	hash := key.Hash()
	part := n.parts[hash]
	if part == nil {
		if n.parts == nil {
			n.parts = map[value.Hash]*node{}
		}
		part = new(node)
		n.parts[hash] = part
		v.notes++
	}
	return part
}

// noteEquality notes that the present member asks only whether a place equals other.
func (v *view) noteEquality(n *node, other value.Value) {
	if n != nil {
		v.noteAll(v.part(made(&n.ownAspects().equal), other))
	}
}

// noteOrder notes that the present member asks only whether a place, which holds x, is at least bound.
func (v *view) noteOrder(n *node, x, bound int64) {
	switch {
	case n == nil:
	case x >= bound:
		v.noteBound(&n.ownAspects().atLeast, bound)
	default:
		v.noteBound(&n.ownAspects().below, ^bound)
	}
}

// notePrefix notes that the present member reads a sequence no further than an index.
func (v *view) notePrefix(n *node, last int64) {
	if n != nil {
		v.noteBound(&n.ownAspects().prefix, last)
	}
}

func (v *view) noteBound(b *bounds, bound int64) {
	*b = append(*b, bounded{bound, v.member})
	heap.Fix(b, len(*b)-1)
	v.notes++
}

// changed wakes the members whose reading of a place tells old from now. nil is the value of a missing part.
func (v *view) changed(m *Machine, n *node, old, now value.Value) {
	switch {
	case n == nil || old == now:
		return
	case !value.IsStored(old) || !value.IsStored(now) || old.Kind() != now.Kind():
		v.wakeAll(n)
		return
	case old.Hash() == now.Hash():
		return
	}
	v.wakeReaders(n)
	firstChange := int64(math.MinInt64)
	if old.Kind() < value.FunctionKind {
		v.wakeParts(n)
	} else if n.byMember || len(n.parts) > 0 || n.aspects != nil && len(n.aspects.prefix) > 0 {
		firstChange = v.partsChanged(m, n, old, now)
	}
	if a := n.aspects; a != nil {
		v.wakeFrom(&a.prefix, firstChange)
		v.aspectsChanged(m, a, old, now)
	}
}

// partsChanged returns the lowest key that changed, or the lowest integer if another kind of key did.
func (v *view) partsChanged(m *Machine, n *node, old, now value.Value) (first int64) {
	first = math.MaxInt64
	value.Diff(old, now, func(key, before, after value.Value) {
		m.work++
		if i, ok := key.(value.Int); ok {
			first = min(first, int64(i))
		} else {
			first = math.MinInt64
		}
		v.partChanged(m, n, key, before, after)
	})
	return first
}

func (v *view) partChanged(m *Machine, n *node, key, before, after value.Value) {
	if n.byMember {
		v.woken = append(v.woken, key)
	}
	if len(n.parts) == 0 {
		return
	}
	hash := key.Hash()
	if part := n.parts[hash]; part != nil {
		if v.changed(m, part, before, after); part.isEmpty() {
			delete(n.parts, hash)
		}
	}
}

func (v *view) aspectsChanged(m *Machine, a *aspects, old, now value.Value) {
	if a.equal != nil {
		v.wakeReaders(a.equal)
		v.partChanged(m, a.equal, old, old, nil)
		v.partChanged(m, a.equal, now, nil, now)
	}
	if x, ok := now.(value.Int); ok {
		if x < math.MaxInt64 {
			v.wakeFrom(&a.atLeast, int64(x)+1)
		}
		v.wakeFrom(&a.below, ^int64(x))
	}
	if a.domain != nil && now.Kind() == value.FunctionKind {
		v.changed(m, a.domain, value.Domain(old), value.Domain(now))
	}
	switch {
	case a.size == nil:
	case now.Kind() < value.FunctionKind:
		v.wakeAll(a.size)
	default:
		v.changed(m, a.size, value.NewInt(int64(value.Breadth(old))), value.NewInt(int64(value.Breadth(now))))
	}
}

func (v *view) wakeReaders(n *node) {
	v.woken, n.readers = append(v.woken, n.readers...), nil
}

func (v *view) wakeParts(n *node) {
	v.allWoken = v.allWoken || n.byMember
	for _, part := range n.parts {
		v.wakeAll(part)
	}
	n.parts = nil
}

// wakeAll wakes every member that read anything of a place.
func (v *view) wakeAll(n *node) {
	if n == nil {
		return
	}
	v.wakeReaders(n)
	v.wakeParts(n)
	if a := n.aspects; a != nil {
		for _, aspect := range [...]*node{a.domain, a.size, a.equal} {
			v.wakeAll(aspect)
		}
		for _, b := range [...]*bounds{&a.atLeast, &a.below, &a.prefix} {
			v.wakeFrom(b, math.MinInt64)
		}
		n.aspects = nil
	}
}

// wakeFrom wakes the members whose bound is least or more.
func (v *view) wakeFrom(b *bounds, least int64) {
	for len(*b) > 0 && (*b)[0].bound >= least {
		v.woken = append(v.woken, (*b)[0].member)
		heap.Pop(b)
	}
}

// bounds is a heap.Interface with the highest bound on top.
type bounds []bounded

type bounded struct {
	bound  int64
	member value.Value
}

func (b *bounds) Len() int           { return len(*b) }
func (b *bounds) Less(i, j int) bool { return (*b)[i].bound > (*b)[j].bound }
func (b *bounds) Swap(i, j int)      { (*b)[i], (*b)[j] = (*b)[j], (*b)[i] }
func (b *bounds) Push(x any)         { *b = append(*b, x.(bounded)) }

// Pop returns nothing, which spares an allocation: the caller has read the top.
func (b *bounds) Pop() any {
	*b = (*b)[:len(*b)-1]
	return nil
}
