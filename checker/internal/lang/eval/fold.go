package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A foldForm says which operands of a built-in fold are what. The step is operand 0, so 0 stands for none.
type foldForm struct {
	base, function, members int
	soFarFirst              bool // among the step's parameters
	resumable               bool // it goes through a sequence from the left
}

var foldForms = map[string]foldForm{
	"FiniteSetsExt!FoldSet":       {base: 1, members: 2},
	"FiniteSetsExt!ReduceSet":     {base: 2, members: 1},
	"Functions!FoldFunctionOnSet": {base: 1, function: 2, members: 3},
	"Functions!FoldFunction":      {base: 1, function: 2, resumable: true},
	"SequencesExt!FoldSeq":        {base: 1, function: 2, resumable: true},
	"SequencesExt!FoldLeft":       {base: 1, function: 2, resumable: true, soFarFirst: true},
	"SequencesExt!FoldRight":      {base: 2, function: 1},
}

func foldFormOf(t *term.Term) (f foldForm, ok bool) {
	if t.Op == term.Native {
		f, ok = foldForms[t.Operator.Module+"!"+t.Operator.Name]
	}
	return f, ok
}

// source returns the members or the keys that the fold t goes through.
func (f foldForm) source(t *term.Term) *term.Term {
	if f.members == 0 {
		return term.New(term.Domain, t.At, t.Args[f.function])
	}
	return t.Args[f.members].Bare()
}

// foldByMembers rewords a fold that gathers a monoid as a loop.
func (c *compiler) foldByMembers(t *term.Term, f foldForm) *term.Term {
	item, soFar := t.Args[0].Binds[0], t.Args[0].Binds[1]
	if f.soFarFirst {
		item, soFar = soFar, item
	}
	return c.gathered(t.Args[0].Args[0], soFar, t.Args[f.base], f.source(t), func(share, member *term.Term) *term.Term {
		if f.function > 0 {
			member = term.New(term.Apply, t.At, t.Args[f.function], member)
		}
		return c.substituted(share, leaf(term.Slot, item), member)
	})
}

// maxAppended is the most items by which a sequence may have grown for its fold to be resumed.
const maxAppended = 16

// resumedFold compiles a fold from the left that goes on from its result for a prefix of a long sequence. It returns
// nil for any other term, and if the step reads the state. The operands of t are the step, the start and the sequence.
func (c *compiler) resumedFold(t *term.Term) expr {
	if f, _ := foldFormOf(t); !f.resumable || !c.mayView(t) || t.Flags&term.Recursive != 0 || readsState(t.Args[0]) {
		return nil
	}
	operand := func(fromTop int) expr { return func(m *Machine) value.Value { return m.stack[len(m.stack)-fromTop] } }
	// nativeCall pushes each operand, which moves the next one to the same depth.
	native := c.nativeCall(t.With(t.Args[0], c.standIn(t.Args[1], operand(2)), c.standIn(t.Args[2], operand(2))), t)
	fold := func(m *Machine, start, items value.Value) value.Value {
		m.stack = append(m.stack, start, items)
		result := native(m)
		m.stack = m.stack[:len(m.stack)-2]
		return result
	}
	start, source := c.value(t.Args[1], within(t)), c.value(t.Args[2], within(t))
	around, index, small := c.lookups(slotPaths(t.Args[0])), c.table(t.Key), c.smallLoop()
	return func(m *Machine) value.Value {
		soFar, items := start(m), source(m)
		n := value.Breadth(items)
		if n <= small || !value.IsStored(soFar) || !value.IsSequence(items) {
			return fold(m, soFar, items)
		}
		key, ok := m.hashOf(around)
		if !ok {
			return fold(m, soFar, items)
		}
		key = key.Mix(soFar.Hash())
		return m.remember(index, key.Mix(items.Hash()), func(m *Machine) value.Value {
			for done := n - 1; done >= max(n-maxAppended, 1); done-- {
				if result, known := m.tables[index].results[key.Mix(value.SubSeq(items, 1, done).Hash())]; known {
					return fold(m, result, value.SubSeq(items, done+1, n))
				}
			}
			return fold(m, soFar, items)
		})
	}
}
