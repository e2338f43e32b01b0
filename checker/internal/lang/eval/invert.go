package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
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
	case t.Op == term.Minus:
		return u.invertEdit(t.Args[0], onlyKey(t.Args[1]), unbound)
	case t.Op == term.Union || t.IsNative("Bags", `\oplus`) || t.IsNative("TLC", "@@"):
		if solve := u.invertEdit(t.Args[0], onlyKey(t.Args[1]), unbound); solve != nil {
			return solve
		}
		return u.invertEdit(t.Args[1], onlyKey(t.Args[0]), unbound)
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
		values, all := want.pattern.CandidatesIn(set)
		if m.pushMembers(set, values...); all {
			return complete
		}
		return partial
	}
}

// invertFields inverts a tuple or a record. A field that is plainly another, such as a message's
// type, leaves no solution.
func (u *unknown) invertFields(t *term.Term, unbound term.Set) inverse {
	type field struct {
		key     value.Value
		inverse inverse
		plain   expr
	}
	var hidden, plain []field
	for i, part := range t.Args {
		key := value.NewInt(int64(i + 1))
		if t.Op == term.Record {
			key = value.NewString(t.Fields[i])
		}
		if solve := u.invert(part, unbound); solve != nil {
			hidden = append(hidden, field{key: key, inverse: solve})
		} else if u.known(part, unbound) && (part.IsConstant() || part.Bare().Op == term.Slot) {
			plain = append(plain, field{key: key, plain: u.value(part, u.place())})
		}
	}
	if len(hidden)+len(plain) == 0 {
		return nil
	}
	return func(m *Machine, want target, set value.Value) solution {
		for _, f := range plain {
			if want.value == nil {
				break
			}
			if v := want.at(f.key).value; v == nil || !value.Same(v, f.plain(m)) {
				return complete
			}
		}
		for _, f := range hidden {
			if solved := f.inverse.of(m, want.at(f.key), set); solved != unsolved {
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

// onlyKey returns the x of `{x}`, `SetToBag({x})` or `x :> y`, and nil for any other term.
func onlyKey(t *term.Term) *term.Term {
	switch t = t.Bare(); {
	case t.Op == term.SetOf && len(t.Args) == 1, t.IsNative("TLC", ":>"):
		return t.Args[0]
	case t.IsNative("Bags", "SetToBag"):
		return onlyKey(t.Args[0])
	}
	return nil
}

// invertEdit inverts an edit of one key of a function, or of one member of a set: if the target
// differs from what was edited, it differs there.
func (u *unknown) invertEdit(edited, key *term.Term, unbound term.Set) inverse {
	if key == nil {
		return nil
	}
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
