package abstract

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
)

// maxCalls bounds how deep a recursion is followed whose arguments or variables are not exact.
const maxCalls = 3

// value returns what e may be, given the facts of a way. Where e has no value, it may return any.
func (in *Interpreter) value(e walk.Located, known *fact) (v value.Value) {
	in.spend()
	switch e.Term = e.Bare(); e.Op {
	case term.Const:
		return e.Value
	case term.Var, term.Slot, term.Param:
		return known.about(holder(e))
	case term.NextVar:
		if e.Next == nil || e.IsOpen(e.Index) {
			return anything
		}
		return e.Next[e.Index]
	}
	if dependsOnExact(e) {
		if v, err := in.walker.Evaluator.Evaluate(e); err == nil {
			return v
		}
		return anything
	}
	if value.Try(func() { v = in.byOp(e, known) }) != nil || v == nil {
		return anything
	}
	return v
}

func (in *Interpreter) truth(e walk.Located, known *fact) truth { return asTruth(in.value(e, known)) }

func (in *Interpreter) parts(e walk.Located, known *fact) []value.Value {
	parts := make([]value.Value, len(e.Args))
	for i := range parts {
		parts[i] = in.value(e.Arg(i), known)
	}
	return parts
}

// dependsOnExact reports whether the compiled evaluator can give the value of e.
func dependsOnExact(e walk.Located) bool {
	return e.Flags&(term.Impure|term.OfEvent) == 0 &&
		!slices.ContainsFunc(e.Reads, func(variable int) bool { return !isExact(e.State[variable]) }) &&
		!slices.ContainsFunc(e.Primed, func(variable int) bool { return e.Next == nil || !isExact(e.Next[variable]) }) &&
		!slices.ContainsFunc(e.Free, func(slot int) bool { return e.Binding(slot) == nil || !isExact(e.Binding(slot).Value) })
}

// byOp returns nil for a term of which it knows nothing, as for any kind that it does not list.
func (in *Interpreter) byOp(e walk.Located, known *fact) value.Value {
	switch e.Op {
	case term.And, term.Or, term.Not, term.Implies, term.Equivalent, term.Equal, term.In, term.SubsetEq, term.Keep, term.Logged:
		return in.formula(e, known).value()
	case term.If, term.Case:
		var all value.Value
		in.eachArm(e, known, func(arm walk.Located, known *fact) { all = join(all, in.value(arm, known)) })
		return all
	case term.ForAll, term.Exists, term.Choose, term.Filter, term.Image, term.Function:
		return in.binder(e, known)
	case term.SetOf:
		return setOf(in.parts(e, known))
	case term.Union, term.Minus, term.Intersect:
		return combine(e.Op, in.value(e.Arg(0), known), in.value(e.Arg(1), known))
	case term.Tuple, term.Record:
		return in.construct(e, known)
	case term.Apply:
		return apply(in.value(e.Arg(0), known), in.value(e.Arg(1), known))
	case term.Item:
		return apply(in.value(e.Arg(0), known), value.NewInt(int64(e.Index)))
	case term.Domain:
		return domain(in.value(e.Arg(0), known))
	case term.Except:
		return in.except(e, 1, in.value(e.Arg(0), known), known)
	case term.PowerSet, term.BigUnion:
		if of := in.value(e.Arg(0), known); isExact(of) && e.Op == term.PowerSet {
			return value.PowerSet(of)
		} else if isExact(of) {
			return value.BigUnion(of)
		}
	case term.Native:
		return in.native(e, known)
	case term.Invoke:
		var result value.Value
		in.invoke(e, known, func(body walk.Located) { result = in.value(body, known) })
		return result
	}
	return nil
}

// invoke calls run with the body of a Proc, and reports whether it did.
func (in *Interpreter) invoke(e walk.Located, known *fact, run func(body walk.Located)) bool {
	if in.calls == maxCalls {
		return false
	}
	in.calls++
	defer func() { in.calls-- }()
	body, ok := in.walker.Evaluator.Invoke(e, func(arg walk.Located) value.Value { return in.value(arg, known) })
	if ok {
		run(body)
	}
	return ok
}

func (in *Interpreter) formula(e walk.Located, known *fact) truth {
	switch e.Op {
	case term.And, term.Or, term.Implies:
		// All three are the conjunction of their parts, but for some negations.
		all := yes
		for i := 0; i < len(e.Args) && all != no; i++ {
			if part := in.truth(e.Arg(i), known); isNegated(e.Op, i) {
				all = min(all, part.not())
			} else {
				all = min(all, part)
			}
		}
		if e.Op == term.And {
			return all
		}
		return all.not()
	case term.Not:
		return in.truth(e.Arg(0), known).not()
	case term.Equal, term.Equivalent:
		return equal(in.value(e.Arg(0), known), in.value(e.Arg(1), known))
	case term.In:
		return member(in.value(e.Arg(0), known), in.value(e.Arg(1), known))
	case term.SubsetEq:
		return equal(combine(term.Minus, in.value(e.Arg(0), known), in.value(e.Arg(1), known)), value.EmptySet)
	case term.Keep:
		all := yes
		for _, variable := range e.Reads {
			if e.Next == nil || e.IsOpen(variable) {
				return perhaps
			}
			all = min(all, equal(e.State[variable], e.Next[variable]))
		}
		return all
	}
	return perhaps
}

// isNegated reports whether part i is false where an And holds, or an Or or an Implies does not.
func isNegated(op term.Op, i int) bool { return op == term.Or || op == term.Implies && i == 1 }

// eachArm visits the arms that an IF or a CASE may take, each with what its conditions add to the facts. For an
// implication whose left side is false, it visits an arm without a term.
func (in *Interpreter) eachArm(e walk.Located, known *fact, visit func(arm walk.Located, known *fact)) {
	for i := 0; i+1 < len(e.Args); i += 2 {
		if then, possible := in.assume(e.Arg(i), true, known); possible {
			visit(e.Arg(i+1), then)
		}
		var possible bool
		if known, possible = in.assume(e.Arg(i), false, known); !possible {
			return
		}
	}
	if len(e.Args)%2 == 1 {
		visit(e.Arg(len(e.Args)-1), known)
	} else if e.Op == term.Implies {
		visit(walk.Located{}, known)
	}
}

func (in *Interpreter) construct(e walk.Located, known *fact) value.Value {
	keys := make([]value.Value, len(e.Args))
	for i := range keys {
		if keys[i] = value.NewInt(int64(i + 1)); e.Op == term.Record {
			keys[i] = value.NewString(e.Fields[i])
		}
	}
	return newFunction(keys, in.parts(e, known))
}

// except returns what the EXCEPT e makes of old, to which its keys before the i-th lead.
func (in *Interpreter) except(e walk.Located, i int, old value.Value, known *fact) value.Value {
	if i == len(e.Args)-1 {
		return in.value(e.Bind(e.Binds[0], old, nil).Locate(e.Args[i]), known)
	}
	f, key := asFunction(old), in.value(e.Arg(i), known)
	if f == nil {
		return anything
	}
	f.loose = false
	keys, ok := f.keysFor(key)
	if !ok {
		return &function{base: value.EmptyTuple, size: f.size}
	}
	for _, candidate := range keys {
		if before := f.at(candidate); before != nil && isExact(key) {
			f.put(candidate, in.except(e, i+1, before, known))
		} else if before != nil {
			f.put(candidate, join(before, in.except(e, i+1, before, known)))
		}
	}
	return f.value()
}

// binder is byOp for the terms that bind a slot to each member of a set.
func (in *Interpreter) binder(e walk.Located, known *fact) value.Value {
	over := in.value(e.Arg(0), known)
	s := asSet(over)
	if s.candidates() > in.maxListed {
		s = openSet(s.size)
	}
	body := func(member value.Value) value.Value { return in.value(e.Body(member), known) }
	switch e.Op {
	case term.ForAll, term.Exists:
		// Some member decides it, or none does.
		decides, some := truthOf(e.Op == term.Exists), no
		s.each(func(member value.Value, sure bool) {
			if some != yes {
				some = max(some, min(equal(body(member), decides.value()), max(perhaps, truthOf(sure))))
			}
		})
		if e.Op == term.ForAll {
			some = some.not()
		}
		return some.value()
	case term.Function:
		if !isListed(over) || s.isOpen() {
			return anything
		}
		keys := value.Elements(over)
		values := make([]value.Value, len(keys))
		for i, key := range keys {
			values[i] = body(key)
		}
		return newFunction(keys, values)
	case term.Choose:
		var chosen value.Value
		s.each(func(member value.Value, _ bool) {
			if asTruth(body(member)) != no {
				chosen = join(chosen, member)
			}
		})
		return chosen
	}
	result := &set{sure: value.EmptySet, maybe: value.EmptySet, size: between(0, s.size.hi)}
	s.each(func(member value.Value, sure bool) {
		kept := yes
		if e.Op == term.Image {
			member = body(member)
		} else {
			kept = asTruth(body(member))
		}
		if sure && kept == yes && isExact(member) {
			result.insist(member)
		} else if kept != no {
			result.allow(member)
		}
	})
	return result.value()
}
