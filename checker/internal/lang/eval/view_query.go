package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A query is a term in the form that a view can keep: a body for each member of a source, and an aggregate of what
// they give. The body has no free slot but its own and those of the whole term.
type query struct {
	whole, source, body *term.Term
	slot                int
	newAggregate        func() aggregate

	overItems     bool        // the source is a function: its keys are the members, and slot is bound to its values
	sizedByResult bool        // few members may be much work
	onFault       value.Value // what a body that fails counts as giving; nil if that ends the view
}

var binderAggregates = map[term.Op]func() aggregate{
	term.ForAll:   counting(false, func(n int) value.Value { return value.NewBool(n == 0) }),
	term.Exists:   counting(true, func(n int) value.Value { return value.NewBool(n > 0) }),
	term.Filter:   newSubset,
	term.Image:    imaging(false),
	term.Function: newMapping,
}

// binderQuery is for the operators in binderAggregates.
func binderQuery(t *term.Term) query {
	return query{whole: t, source: t.Args[0], body: t.Args[1], slot: t.Binds[0], newAggregate: binderAggregates[t.Op]}
}

// binder makes a term that binds a new slot, or nil if body gives that.
func (c *compiler) binder(op term.Op, set *term.Term, body func(member *term.Term) *term.Term) *term.Term {
	slot := c.lowerer.NewSlot()
	if inner := body(leaf(term.Slot, slot)); inner != nil {
		return (&term.Term{Op: op, At: set.At, Binds: term.Set{slot}}).With(set, inner)
	}
	return nil
}

func itself(member *term.Term) *term.Term { return member }

// setLoop returns the loop over the left operand that computes \subseteq, \cap or \, and nil for any other term.
func (c *compiler) setLoop(t *term.Term) *term.Term {
	inRight := func(x *term.Term) *term.Term { return call(hasOperator, x, t.Args[1]) }
	switch t.Op {
	case term.SubsetEq:
		return c.binder(term.ForAll, t.Args[0], inRight)
	case term.Intersect:
		return c.binder(term.Filter, t.Args[0], inRight)
	case term.Minus:
		return c.binder(term.Filter, t.Args[0], func(x *term.Term) *term.Term { return term.New(term.Not, t.At, inRight(x)) })
	}
	return nil
}

// subsetEq compiles \subseteq. Package value remembers by itself which parts of a set lie in a constant one.
func (c *compiler) subsetEq(t *term.Term) test {
	left, right := c.value(t.Args[0], within(t)), c.value(t.Args[1], within(t))
	if !c.mayView(t) || t.Args[1].IsConstant() {
		return pair(t, left, right, value.SubsetEq)
	}
	q := binderQuery(c.setLoop(t))
	q.whole = t
	holds := c.incremental(q, billed(func(m *Machine, a value.Value) value.Value {
		b := right(m)
		m.at = t
		return value.NewBool(value.SubsetEq(a, b))
	}))
	return func(m *Machine) bool { return holds(m, left(m)) == value.True }
}

// billed makes a loop that binds no slot count as one that binds each member.
func billed(plain loop) loop {
	return func(m *Machine, source value.Value) value.Value {
		m.work += uint64(value.Breadth(source))
		return plain(m, source)
	}
}

// setOperator compiles \cup, \cap and \. They need a view only if both operands are long.
func (c *compiler) setOperator(t *term.Term, operator func(a, b value.Value) value.Value) expr {
	if !c.mayView(t) {
		return c.binary(t, operator)
	}
	left, right := c.value(t.Args[0], within(t)), c.value(t.Args[1], within(t))
	plain := func(m *Machine, _ value.Value) value.Value {
		a, b := m.stack[len(m.stack)-2], m.stack[len(m.stack)-1]
		m.at, m.work = t, m.work+uint64(value.Breadth(a)+value.Breadth(b))
		return operator(a, b)
	}
	var q query
	if t.Op == term.Union {
		q = binderQuery(c.binder(term.Image, term.Constant(t.At, value.Booleans), func(isLeft *term.Term) *term.Term {
			return term.New(term.If, t.At, isLeft, t.Args[0], t.Args[1])
		}))
		q.newAggregate, q.sizedByResult = imaging(true), true
	} else {
		q = binderQuery(c.setLoop(t))
	}
	q.whole = t
	viewed, small := c.incremental(q, plain), c.smallLoop()
	return func(m *Machine) value.Value {
		a, b := left(m), right(m)
		if value.Breadth(a) <= small || value.IsStored(b) && value.Breadth(b) <= small || t.Op == term.Union && !value.IsStored(b) {
			m.at = t
			return operator(a, b)
		}
		m.stack = append(m.stack, a, b)
		if t.Op == term.Union {
			a = value.Booleans
		}
		result := viewed(m, a)
		m.stack = m.stack[:len(m.stack)-2]
		return result
	}
}

// bigUnion compiles UNION. Over `{e : x \in S}` it follows each x, so a set that gains a member costs only that.
func (c *compiler) bigUnion(t *term.Term) expr {
	if !c.mayView(t) {
		return c.unary(t, value.BigUnion)
	}
	sets, list := t.Args[0].Bare(), loop(func(_ *Machine, sets value.Value) value.Value { return sets })
	if sets.Op == term.Image {
		list = c.listImage(sets)
	} else {
		sets = c.binder(term.Image, t.Args[0], itself)
	}
	q := binderQuery(sets)
	q.whole, q.newAggregate, q.sizedByResult = t, imaging(true), true
	source, union := c.value(q.source, within(t)), c.incremental(q, func(m *Machine, source value.Value) value.Value {
		all := list(m, source)
		m.at = t
		result := value.BigUnion(all)
		m.work += uint64(value.Breadth(result))
		return result
	})
	return func(m *Machine) value.Value { return union(m, source(m)) }
}

// A nativeLoop says how a built-in operator goes through one of its operands.
type nativeLoop struct {
	source       int
	overItems    bool
	newAggregate func() aggregate
}

var nativeLoops = map[string]nativeLoop{
	"Sequences!SelectSeq":         {0, true, newSelection},
	"SequencesExt!ToSet":          {0, true, imaging(false)},
	"Bags!BagCardinality":         {0, true, newSum},
	"Functions!Range":             {0, true, imaging(false)},
	"Functions!IsInjective":       {0, true, newInjection},
	"Functions!SumFunction":       {0, true, newSum},
	"FiniteSetsExt!SumSet":        {0, false, newSum},
	"FiniteSetsExt!MapThenSumSet": {1, false, newSum},
	"FiniteSetsExt!Quantify":      {0, false, counting(true, func(n int) value.Value { return value.NewInt(int64(n)) })},
}

func nativeLoopOf(t *term.Term) (l nativeLoop, ok bool) {
	if t.Op == term.Native {
		l, ok = nativeLoops[t.Operator.Module+"!"+t.Operator.Name]
	}
	return l, ok
}

// nativeQuery returns the query of a call of a built-in operator.
func (c *compiler) nativeQuery(t *term.Term, l nativeLoop) query {
	q := query{whole: t, source: t.Args[l.source], overItems: l.overItems, newAggregate: l.newAggregate}
	if i := slices.IndexFunc(t.Args, func(arg *term.Term) bool { return arg.Op == term.Lambda }); i >= 0 {
		q.slot, q.body = t.Args[i].Binds[0], t.Args[i].Args[0]
	} else {
		q.slot = c.lowerer.NewSlot()
		q.body = leaf(term.Slot, q.slot)
	}
	return q
}

// viewedNative compiles a call of a built-in operator that can have a view, and returns nil for any other.
func (c *compiler) viewedNative(t *term.Term) expr {
	l, ok := nativeLoopOf(t)
	if !ok || !c.mayView(t) {
		return c.resumedFold(t)
	}
	q := c.nativeQuery(t, l)
	args, cell := slices.Clone(t.Args), c.lowerer.NewSlot()
	args[l.source] = c.standIn(q.source, func(m *Machine) value.Value { return m.cells[cell].value })
	source, native := c.value(q.source, within(t)), c.nativeCall(t.With(args...), t)
	result := c.incremental(q, billed(func(m *Machine, source value.Value) value.Value {
		m.cells[cell].value = source
		return native(m)
	}))
	return func(m *Machine) value.Value { return result(m, source(m)) }
}

// standIn returns a term that reads what t does, and compiles to code. It has no parts, and is never cached.
func (c *compiler) standIn(t *term.Term, code expr) *term.Term {
	s := &term.Term{Op: term.Fail, At: t.At, Name: "internal error, please report it: a stand-in was compiled", Summary: t.Summary}
	s.Key = t.Key.Mix(value.Int(len(c.exprs)).Hash())
	c.exprs[s] = code
	return s
}
