package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A locator returns a value and its place in an input. The caller must note how much of the place it reads, and
// before it fails: the body may get past a fault, and then depends on its cause.
type locator func(m *Machine) (value.Value, *node)

// locate is place for any term.
func (w *watcher) locate(t *term.Term) locator {
	if locate := w.place(t); locate != nil {
		return locate
	}
	code := w.value(t)
	return func(m *Machine) (value.Value, *node) { return code(m), nil }
}

// place returns the locator of a term that may name a place in an input, and nil for any other.
func (w *watcher) place(t *term.Term) locator {
	t = t.Bare()
	locate, known := w.locators[t]
	if !known && !w.isFixed(t) && !w.isOpaque(t) {
		locate = w.placeByOp(t)
		w.locators[t] = locate
	}
	return locate
}

func (w *watcher) placeByOp(t *term.Term) locator {
	var operand *term.Term
	if len(t.Args) > 0 {
		operand = t.Args[0].Bare()
	}
	switch {
	case w.isShared(t):
		return w.sharedInput(t)
	case t.Operator == indexOperator:
		p, r := w.plan, w.keyedReading(t)
		return func(m *Machine) (value.Value, *node) { return p.currentView(m).readKeyed(m, r) }
	case t.Op == term.Apply && operand.Op == term.Function && !w.isFixed(operand):
		return w.pointwise(operand, t.Args[1])
	case t.Op == term.Apply:
		return w.applied(operand, t.Args[1])
	case t.Op == term.Domain && operand.Op == term.Function:
		return w.locate(operand.Args[0])
	case t.Op == term.Domain:
		return w.aspect(operand, isFunction, value.Domain, (*node).domain)
	case t.IsNative("Sequences", "Len"):
		return w.aspect(operand, value.IsSequence, func(s value.Value) value.Value { return value.NewInt(int64(value.Len(s))) }, (*node).size)
	case t.IsNative("FiniteSets", "Cardinality"):
		return w.aspect(operand, isSet, func(s value.Value) value.Value { return value.NewInt(int64(value.Cardinality(s))) }, (*node).size)
	case loopSource(t) != nil && w.c.expansion(t) != nil:
		return w.reworded(t)
	case t.Op == term.If && (w.place(t.Args[1]) != nil || w.place(t.Args[2]) != nil):
		holds, then, otherwise := w.test(operand), w.locate(t.Args[1]), w.locate(t.Args[2])
		return func(m *Machine) (value.Value, *node) {
			if holds(m) {
				return then(m)
			}
			return otherwise(m)
		}
	}
	return w.innerLoop(t)
}

func isFunction(v value.Value) bool { return v.Kind() == value.FunctionKind }
func isSet(v value.Value) bool      { return v.Kind() == value.SetKind }

// regular returns at if x is stored and of the kind that is expected there. Otherwise all of it counts as read.
func (p *plan) regular(m *Machine, x value.Value, at *node, expected func(value.Value) bool) *node {
	if at != nil && (!value.IsStored(x) || !expected(x)) {
		p.currentView(m).noteAll(at)
		return nil
	}
	return at
}

func (w *watcher) applied(function, key *term.Term) locator {
	locate := w.place(function)
	if locate == nil {
		return nil
	}
	p, argument := w.plan, w.value(key)
	return func(m *Machine) (value.Value, *node) {
		f, at := locate(m)
		k := argument(m)
		if p.regular(m, f, at, isFunction) == nil {
			return value.Apply(f, k), nil
		}
		v := p.currentView(m)
		at = v.part(at, k)
		x, found := value.Lookup(f, k)
		if !found {
			v.noteAll(at)
			value.Apply(f, k) // fails, and says why
		}
		return x, at
	}
}

func (w *watcher) aspect(operand *term.Term, expected func(value.Value) bool, of func(value.Value) value.Value, placeOf func(*node) *node) locator {
	p, locate := w.plan, w.place(operand)
	if locate == nil {
		return nil
	}
	return func(m *Machine) (value.Value, *node) {
		x, at := locate(m)
		at = p.regular(m, x, at, expected)
		return of(x), placeOf(at)
	}
}

// pointwise locates `[x \in S |-> e][key]`, for which e is evaluated at key alone.
func (w *watcher) pointwise(function, key *term.Term) locator {
	argument, inDomain, body := w.value(key), w.membership(function.Args[0], value.Has), w.locate(function.Args[1])
	return func(m *Machine) (value.Value, *node) {
		k := argument(m)
		if !inDomain(m, k) {
			value.Fail("a function is applied outside its domain")
		}
		m.bind(function.Binds[0], k)
		return body(m)
	}
}

// reworded locates an inner loop by its rewording, or as it is written where that fails.
func (w *watcher) reworded(t *term.Term) locator {
	first, written := w.locate(w.c.expansion(t)), w.innerLoop(t)
	return func(m *Machine) (x value.Value, at *node) {
		if m.speculate(func() { x, at = first(m) }) {
			return x, at
		}
		return written(m)
	}
}

// innerLoop locates a loop that differs from member to member, and returns nil for any other term. A short one is
// part of the body. A long one is a keyed input, so it can have a view of its own, and wakes nobody unless its
// result changes.
func (w *watcher) innerLoop(t *term.Term) locator {
	shape, position := w.loopShape(t)
	if shape == nil {
		return nil
	}
	p, apart, source, cell := w.plan, w.keyedReading(t), w.source(shape, position), w.c.lowerer.NewSlot()
	args := slices.Clone(shape.Args)
	for i, arg := range args {
		if i != position {
			args[i] = w.watched(arg)
			w.c.countUses(args[i])
		}
	}
	args[position] = w.c.standIn(args[position], func(m *Machine) value.Value { return m.cells[cell].value })
	args[position].Flags |= term.Watched
	inline, small := w.c.valueByOp(shape.With(args...)), w.c.smallLoop()
	alike, bindOperands := w.byOperands(t)
	return func(m *Machine) (value.Value, *node) {
		v := p.currentView(m)
		if len(v.keyed) > 0 {
			if in, _ := v.findKeyed(m, apart); in != nil {
				return in.read(m)
			}
			if alike != nil && m.speculate(func() { bindOperands(m) }) {
				if in, _ := v.findKeyed(m, alike); in != nil {
					return in.read(m)
				}
			}
		}
		s, at := source(m)
		switch {
		case v.isShort(s, small):
			v.noteAll(at)
			m.cells[cell].value = s
			return inline(m), nil
		case alike != nil && m.speculate(func() { bindOperands(m) }):
			return v.readKeyed(m, alike)
		}
		return v.readKeyed(m, apart)
	}
}

// byOperands returns a reading of an inner loop that is keyed by what it compares, and code that binds that. In
// `\A j \in DOMAIN log : log[j].term = log[i].term => ...`, all i of one term then share an input. It returns nil
// unless the loop would otherwise have an input for each member.
func (w *watcher) byOperands(t *term.Term) (*reading, func(*Machine)) {
	member := []*term.Term{leaf(term.Slot, w.plan.slot)}
	if !covers(slotPaths(t), member) || t.Flags&term.Recursive != 0 {
		return nil, nil
	}
	var slots []int
	var operands []expr
	s := w.c.newSubstitution()
	t.Walk(func(part *term.Term) bool {
		for i := 0; i < 2 && (part.Op == term.Equal || orderOf(part) != nil); i++ {
			if x := part.Args[i]; x.Free.Has(w.plan.slot) && x.Free.Within(t.Free) && s.done[x.Key] == nil {
				slots, operands = append(slots, w.c.lowerer.NewSlot()), append(operands, w.value(x))
				s.put(x, leaf(term.Slot, slots[len(slots)-1]))
			}
		}
		return showsItsReads(part) && s.done[part.Key] == nil
	})
	if s.done[member[0].Key] != nil {
		return nil, nil
	}
	abstract := s.result(t)
	if abstract == nil || abstract.Free.Has(w.plan.slot) {
		return nil, nil
	}
	w.c.countUses(abstract)
	return w.keyedReading(abstract), func(m *Machine) {
		for i, operand := range operands {
			x := operand(m)
			if !value.IsStored(x) {
				value.Fail("a view cannot hold this")
			}
			m.bind(slots[i], x)
		}
	}
}

// isShort reports whether an inner loop over source costs less than evaluating one for each like source at every update.
func (v *view) isShort(source value.Value, small int) bool {
	n := value.Breadth(source)
	if !value.IsStored(source) {
		if source.Kind() != value.SetKind || !value.Listable(source) {
			return false
		}
		n = value.Cardinality(source)
	}
	return n <= small || n <= v.size/n
}

// loopShape returns t as a loop, and which of its operands that goes through.
func (w *watcher) loopShape(t *term.Term) (shape *term.Term, source int) {
	if binderAggregates[t.Op] != nil || t.Op == term.Choose {
		return t, 0
	}
	if l, ok := nativeLoopOf(t); ok {
		return t, l.source
	}
	if f, _ := foldFormOf(t); f.resumable {
		return t, f.function
	}
	if t.Op == term.Intersect && w.isShared(t.Args[0]) {
		t = t.With(t.Args[1], t.Args[0])
	}
	if len(t.Args) != 2 || w.isFixed(t.Args[1]) {
		return nil, 0
	}
	return w.c.setLoop(t), 0
}

// source locates what an inner loop has to go through. With a join, it reads a bucket of the index and not the set.
func (w *watcher) source(loop *term.Term, position int) locator {
	all, j := w.locate(loop.Args[position]), w.c.joinOf(loop)
	if j == nil {
		return all
	}
	p, index, indexed, small := w.plan, w.locate(j.index), w.locate(j.indexed), w.c.smallLoop()
	n := narrower{possible: w.test(j.possible), key: w.value(j.key), bucket: func(m *Machine, bucket value.Value) value.Value {
		buckets, at := index(m)
		v := p.currentView(m)
		v.noteAll(v.part(at, bucket))
		members, _ := value.Lookup(buckets, bucket)
		return members
	}}
	var inSet membership
	if j.indexed != loop.Args[0] {
		inSet = w.membership(loop.Args[0], value.Has)
	}
	shared := w.isShared(j.index)
	return func(m *Machine) (value.Value, *node) {
		var members value.Value
		m.speculate(func() {
			// This only picks the way, so it is no read.
			if s, _ := indexed(m); value.Breadth(s) > small && (shared || !p.currentView(m).isShort(s, small)) {
				members = n.members(m, inSet)
			}
		})
		if members == nil {
			return all(m)
		}
		return members, nil
	}
}
