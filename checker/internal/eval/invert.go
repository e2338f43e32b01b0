package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/term"
	"github.com/tracecheck/tracecheck/checker/internal/value"
)

// A target is what an expression must come to: a value, or a match for a pattern. The zero
// target says nothing.
type target struct {
	value   value.Value
	pattern *pattern.Pattern
}

// at returns the target for one key of a function.
func (t target) at(key value.Value) target {
	if t.value == nil {
		return target{pattern: t.pattern.Child(key)}
	}
	v, _ := value.Lookup(t.value, key)
	return target{value: v}
}

// exact returns the one value that meets the target, or nil.
func (t target) exact() value.Value {
	if t.value != nil {
		return t.value
	}
	var room [2]value.Value
	if all, complete := t.pattern.Candidates(room[:0]); complete && len(all) == 1 {
		return all[0]
	}
	return nil
}

// An inverse is a solver for the equation that an expression meets a target.
type inverse func(m *Machine, want target, set value.Value) solution

func (solve inverse) of(m *Machine, want target, set value.Value) solution {
	if want == (target{}) {
		return unsolved
	}
	return solve(m, want, set)
}

// invert returns the inverse of t for the unknown, or nil if t hides it.
func (u *unknown) invert(t *term.Term, unbound term.Set) inverse {
	if t = u.simplest(t); !t.Free.Has(u.slot) || t.Flags&term.Impure != 0 {
		return nil
	}
	switch {
	case t.Op == term.Slot:
		return u.itself()
	case t.Op == term.Tuple || t.Op == term.Record:
		return u.invertFields(t, unbound)
	case t.Op == term.Except && t.Args[1].Free.Has(u.slot):
		return u.invertEdit(t.Args[0], t.Args[1], unbound)
	case t.Op == term.Except:
		return u.invertExcept(t, unbound)
	case t.Op == term.Union || t.Op == term.Minus:
		if one := t.Args[1].Bare(); one.Op == term.SetOf && len(one.Args) == 1 {
			return u.invertEdit(t.Args[0], one.Args[0], unbound)
		}
	case t.IsNative("Sequences", "Append") && u.known(t.Args[0], unbound):
		if last := u.invert(t.Args[1], unbound); last != nil {
			front := u.value(t.Args[0], u.place())
			return func(m *Machine, want target, set value.Value) solution {
				return last.of(m, want.at(value.NewInt(int64(value.Len(front(m))+1))), set)
			}
		}
	case t.IsNative("Naturals", "+") || t.IsNative("Naturals", "-"):
		return u.invertSum(t, unbound)
	}
	return nil
}

func (u *unknown) itself() inverse {
	finder, known := u.finders[u.finder]
	if !known {
		finder = len(u.finders)
		u.finders[u.finder] = finder
	}
	return func(m *Machine, want target, set value.Value) solution {
		if want.value != nil {
			m.pushMembers(set, want.value)
			return complete
		}
		if value.Listable(set) {
			m.stack = m.finders[finder].Members(set, want.pattern, m.stack)
			return complete
		}
		values, all := want.pattern.Candidates(nil)
		if m.pushMembers(set, values...); all {
			return complete
		}
		return partial
	}
}

func (u *unknown) invertFields(t *term.Term, unbound term.Set) inverse {
	var keys []value.Value
	var fields []inverse
	for i, part := range t.Args {
		field := u.invert(part, unbound)
		if field == nil {
			continue
		}
		key := value.NewInt(int64(i + 1))
		if t.Op == term.Record {
			key = value.NewString(t.Fields[i])
		}
		keys, fields = append(keys, key), append(fields, field)
	}
	if len(fields) == 0 {
		return nil
	}
	return func(m *Machine, want target, set value.Value) solution {
		for i, field := range fields {
			if solved := field.of(m, want.at(keys[i]), set); solved != unsolved {
				return solved
			}
		}
		return unsolved
	}
}

func (u *unknown) invertExcept(t *term.Term, unbound term.Set) inverse {
	last := len(t.Args) - 1
	var path []expr // the function, then the keys
	for _, part := range t.Args[:last] {
		if !u.known(part, unbound) {
			return nil
		}
		path = append(path, u.value(part, u.place()))
	}
	fresh := u.invert(t.Args[last], unbound)
	if fresh == nil {
		return nil
	}
	return func(m *Machine, want target, set value.Value) solution {
		old := path[0](m)
		for _, code := range path[1:] {
			key := code(m)
			if old, _ = value.Lookup(old, key); old == nil || want == (target{}) {
				return unsolved // outside the domain, EXCEPT changes nothing
			}
			want = want.at(key)
		}
		m.bind(t.Binds[0], old)
		return fresh.of(m, want, set)
	}
}

// invertEdit inverts an edit of one key of a function, or of one member of a set: if the target
// differs from what was edited, it differs there.
func (u *unknown) invertEdit(edited, key *term.Term, unbound term.Set) inverse {
	hidden := u.invert(key, unbound)
	if hidden == nil || !u.known(edited, unbound) {
		return nil
	}
	code := u.value(edited, u.place())
	return func(m *Machine, want target, set value.Value) solution {
		if want.value == nil {
			return unsolved
		}
		old, solved := code(m), complete
		if old.Kind() < value.FunctionKind || old.Kind() != want.value.Kind() || value.Same(old, want.value) {
			return unsolved
		}
		value.Diff(old, want.value, func(key, _, _ value.Value) {
			solved = min(solved, max(hidden(m, target{value: key}, set), partial))
		})
		return solved
	}
}

func (u *unknown) invertSum(t *term.Term, unbound term.Set) inverse {
	for side := range 2 {
		hidden := u.invert(t.Args[side], unbound)
		if hidden == nil || !u.known(t.Args[1-side], unbound) {
			continue
		}
		other, undo := u.integer(t.Args[1-side], u.place()), stdlib.Subtract
		switch {
		case t.Operator.Name == "-" && side == 0:
			undo = stdlib.Add
		case t.Operator.Name == "-":
			undo = func(result, other int64) int64 { return stdlib.Subtract(other, result) }
		}
		return func(m *Machine, want target, set value.Value) solution {
			result, ok := want.exact().(value.Int)
			if !ok {
				return unsolved
			}
			return hidden(m, target{value: value.NewInt(undo(int64(result), other(m)))}, set)
		}
	}
	return nil
}
