package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// The operators of the terms that the evaluator writes for itself.
var (
	// hasOperator is \in, with a value of the wrong kind simply absent.
	hasOperator = ownOperator("has", func(args []value.Value) value.Value { return value.NewBool(value.Has(args[1], args[0])) })

	isSetOperator      = ownOperator("isSet", func(args []value.Value) value.Value { return value.NewBool(args[0].Kind() == value.SetKind) })
	isFunctionOperator = ownOperator("isFunction", func(args []value.Value) value.Value { return value.NewBool(args[0].Kind() == value.FunctionKind) })
	isSequenceOperator = ownOperator("isSequence", func(args []value.Value) value.Value { return value.NewBool(value.IsSequence(args[0])) })
)

func ownOperator(name string, compute func(args []value.Value) value.Value) *stdlib.Operator {
	return &stdlib.Operator{Name: name, Module: "$eval", Call: func(_ stdlib.Env, args []value.Value, _ []stdlib.Callback) value.Value {
		return compute(args)
	}}
}

func call(operator *stdlib.Operator, args ...*term.Term) *term.Term {
	return (&term.Term{Op: term.Native, At: args[0].At, Operator: operator}).With(args...)
}

func builtIn(module, name string) *stdlib.Operator {
	operators := stdlib.Lookup(module).Operators
	return operators[slices.IndexFunc(operators, func(o *stdlib.Operator) bool { return o.Name == name })]
}

func arithmeticTerm(name string, a, b *term.Term) *term.Term {
	return call(builtIn("Naturals", name), a, b)
}

// expansion writes a test of membership in a changing set with loops, which can have views, and with tests of the
// set's parts. `log \in Seq([key : keys])` becomes `\A i \in DOMAIN log : ... log[i].key \in keys`. Of a loop it gives
// the rewording. Where t has a value the expansion has the same, or fails. It returns nil if it has nothing to offer.
func (c *compiler) expansion(t *term.Term) *term.Term {
	expansion, known := c.expansions[t.Key] // the same slots each time, so that all uses share their views
	if !known {
		expansion = c.expand(t)
		c.expansions[t.Key] = expansion
	}
	return expansion
}

func (c *compiler) expand(t *term.Term) *term.Term {
	if t.Flags&neverCached != 0 {
		return nil
	}
	if t.Flags&term.Recursive != 0 { // a recursive call would not save new slots, so none may be left
		return c.descentByMembers(t)
	}
	if loopSource(t) != nil {
		return c.reword(t)
	}
	if t.IsNative("SequencesExt", "Contains") && readsState(t.Args[0]) {
		return c.binder(term.Exists, term.New(term.Domain, t.At, t.Args[0]), func(i *term.Term) *term.Term {
			return term.New(term.Equal, t.At, term.New(term.Apply, t.At, t.Args[0], i), t.Args[1])
		})
	}
	if t.Op != term.In && t.Operator != hasOperator || !readsState(t.Args[1]) {
		return nil
	}
	x, set := t.Args[0], t.Args[1].Bare()
	join := func(op term.Op, parts ...*term.Term) *term.Term { return term.New(op, t.At, parts...) }
	in := func(x *term.Term, operand int) *term.Term { return call(hasOperator, x, set.Args[operand]) }
	isFunctionOn := func(domain *term.Term) *term.Term {
		return join(term.And, call(isFunctionOperator, x), join(term.Equal, join(term.Domain, x), domain))
	}
	mapsInto := func(operand int) *term.Term {
		return c.binder(term.ForAll, join(term.Domain, x), func(key *term.Term) *term.Term { return in(join(term.Apply, x, key), operand) })
	}
	switch {
	case set.Op == term.Union:
		return join(term.Or, in(x, 0), in(x, 1))
	case set.Op == term.Intersect:
		return join(term.And, in(x, 0), in(x, 1))
	case set.Op == term.Minus:
		return join(term.And, in(x, 0), join(term.Not, in(x, 1)))
	case set.Op == term.Image:
		return c.memberByIndex(x, set)
	case set.Op == term.PowerSet:
		return join(term.And, call(isSetOperator, x), join(term.SubsetEq, x, set.Args[0]))
	case set.IsNative("Sequences", "Seq"):
		return join(term.And, call(isSequenceOperator, x), mapsInto(0))
	case set.Op == term.FunctionSet && readsState(set.Args[1]):
		return join(term.And, isFunctionOn(set.Args[0]), mapsInto(1))
	case set.Op == term.RecordSet || set.Op == term.Product:
		var keys []value.Value
		var fields []*term.Term
		for i := range set.Args {
			key := value.NewInt(int64(i + 1))
			if set.Op == term.RecordSet {
				key = value.NewString(set.Fields[i])
			}
			keys, fields = append(keys, key), append(fields, in(join(term.Apply, x, term.Constant(t.At, key)), i))
		}
		return join(term.And, slices.Insert(fields, 0, isFunctionOn(term.Constant(t.At, value.NewSet(keys))))...)
	}
	return nil
}

// expanded returns plain, made to ask the expansion of t first. For \in only TRUE is taken from that, which is what
// a type invariant gives: plain may have a fault to raise in place of FALSE.
func (c *compiler) expanded(t *term.Term, plain test) test {
	if !c.has(Views) {
		return plain
	}
	if t.Op == term.In && slices.Contains([]term.Op{term.Union, term.Intersect, term.Minus, term.Image}, t.Args[1].Bare().Op) {
		return plain // which has views of its own
	}
	expansion := c.expansion(t)
	if expansion == nil {
		return plain
	}
	c.countUses(expansion)
	first := c.test(expansion, within(t))
	return func(m *Machine) (holds bool) {
		ended := !m.sorted && m.speculate(func() { holds = first(m) })
		if ended && (holds || t.Op != term.In) {
			return holds
		}
		return plain(m)
	}
}
