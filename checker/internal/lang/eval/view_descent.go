package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A course is the way that one call of a descent takes through its argument.
type course struct {
	*descent
	args    []*term.Term
	members *term.Term // those for which the step is evaluated: of a set, or the indices or numbers
	end     *term.Term // the index or number for which the base is; nil for a set
	ends    *term.Term // whether the recursion comes to that end

	// meaning returns what a part of the body that reads the parameter is for a member, or nil.
	meaning func(part, member *term.Term) *term.Term
}

// descentByMembers rewords a call of a descent that gathers a monoid as one loop. So `Sum(log)`, for
// `Sum(s) == IF s = <<>> THEN 0 ELSE Head(s) + Sum(Tail(s))`, is the sum of `log[i]` for all i.
func (c *compiler) descentByMembers(t *term.Term) *term.Term {
	k := c.courseOf(t)
	if k == nil {
		return nil
	}
	base := c.forMember(k, k.base, k.end)
	if base == nil {
		return nil
	}
	total := c.gathered(k.step, k.rest, base, k.members, func(share, member *term.Term) *term.Term { return c.forMember(k, share, member) })
	if total == nil {
		return nil
	}
	return term.New(term.If, t.At, k.ends, total, (&term.Term{Op: term.Fail, At: t.At, Name: "the recursion has no end"}).With())
}

// courseOf returns nil unless t calls a descent from outside, for a result that changes with the state.
func (c *compiler) courseOf(t *term.Term) *course {
	p, args := callOf(t)
	if p == nil || !readsState(t) || t.Free.Has(p.Frame) || slices.ContainsFunc(args, func(arg *term.Term) bool { return arg.Flags != 0 }) {
		return nil
	}
	// A recursive function that is applied to one key after another gains more from its table.
	if p.Tabled && (t.Op == term.Invoke || !readsState(args[0]) || t.Args[0].Bare().Args[0].Flags != 0) {
		return nil
	}
	k := &course{descent: c.descentOf(p), args: args}
	if k.descent == nil {
		return nil
	}
	whole := args[slices.Index(p.Params, k.param.Index)]
	if !k.overSet(whole) && !c.overNumbers(k, whole) && !c.overSequence(k, whole) {
		return nil
	}
	if p.Tabled {
		k.ends = term.New(term.And, t.At, k.ends, term.New(term.In, t.At, whole, t.Args[0].Bare().Args[0]))
	}
	return k
}

// forMember returns a part of the body in the caller's terms, or nil if it reads more of the parameter than a member
// tells. If member is nil, it must read nothing of it.
func (c *compiler) forMember(k *course, t, member *term.Term) *term.Term {
	s := c.newSubstitution()
	t.Walk(func(part *term.Term) bool {
		var meant *term.Term
		if i := slices.Index(k.Params, part.Index); part.Op == term.Param && i >= 0 && !k.isParam(part) {
			meant = k.args[i]
		} else if member != nil {
			meant = k.meaning(part, member)
		}
		if meant != nil {
			s.put(part, meant)
		}
		return meant == nil
	})
	if t = s.result(t); t == nil || t.Free.Meets(k.Params) {
		return nil
	}
	return t
}

func (k *course) overSet(set *term.Term) bool {
	if !k.drainsSet() {
		return false
	}
	k.members, k.ends = set, term.Constant(set.At, value.True)
	k.meaning = func(part, member *term.Term) *term.Term {
		if k.isChoice(part) {
			return member
		}
		return nil
	}
	return true
}

// overNumbers is for a recursion that counts down or up by one.
func (c *compiler) overNumbers(k *course, first *term.Term) bool {
	counted, by := offset(k.smaller)
	if !k.isParam(counted) || by != 1 && by != -1 {
		return false
	}
	if k.end = c.lastOf(k, k.isParam, by); k.end == nil {
		return false
	}
	k.members, k.ends = arithmeticTerm("..", shifted(k.end, 1), first), arithmeticTerm(`\leq`, k.end, first)
	if by > 0 {
		k.members, k.ends = arithmeticTerm("..", first, shifted(k.end, -1)), arithmeticTerm(`\leq`, first, k.end)
	}
	k.meaning = func(part, number *term.Term) *term.Term {
		if k.isParam(part) {
			return number
		}
		return nil
	}
	return true
}

// overSequence is for a recursion that drops the first item, or the last. A member is the index of that item.
func (c *compiler) overSequence(k *course, sequence *term.Term) bool {
	isLength := func(t *term.Term) bool { return k.isOfParam(t, "Sequences", "Len") }
	keeps := func(from, pastEnd int64) bool {
		if !k.isOfParam(k.smaller, "Sequences", "SubSeq") {
			return false
		}
		to, by := offset(k.smaller.Args[2])
		return isNumber(k.smaller.Args[1], from) && isLength(to) && by == pastEnd
	}
	left := c.lastOf(k, isLength, -1) // how many items the base sees
	if k.stopsAtEmpty(term.Tuple) {
		left = term.Constant(sequence.At, value.NewInt(0))
	}
	if left == nil {
		return false
	}
	length := call(builtIn("Sequences", "Len"), sequence)
	item := func(i *term.Term, by int64) *term.Term { return term.New(term.Apply, i.At, sequence, shifted(i, by)) }
	k.ends = term.New(term.And, sequence.At, call(isSequenceOperator, sequence), arithmeticTerm(`\leq`, left, length))
	switch {
	case k.isOfParam(k.smaller, "Sequences", "Tail") || keeps(2, 0):
		last := arithmeticTerm("-", length, left)
		k.members, k.end = arithmeticTerm("..", term.Constant(sequence.At, value.NewInt(1)), last), shifted(last, 1)
		k.meaning = func(part, i *term.Term) *term.Term {
			if k.isOfParam(part, "Sequences", "Head") {
				return item(i, 0)
			} else if part.Op != term.Apply || !k.isParam(part.Args[0]) {
				return nil
			} else if n, ok := part.Args[1].Bare().Value.(value.Int); ok && n > 0 {
				return item(i, int64(n)-1)
			}
			return nil
		}
	case k.isOfParam(k.smaller, "SequencesExt", "Front") || keeps(1, -1):
		k.members, k.end = arithmeticTerm("..", shifted(left, 1), length), left
		k.meaning = func(part, i *term.Term) *term.Term {
			if isLength(part) {
				return i
			} else if k.isOfParam(part, "SequencesExt", "Last") {
				return item(i, 0)
			} else if part.Op != term.Apply || !k.isParam(part.Args[0]) {
				return nil
			} else if index, by := offset(part.Args[1]); isLength(index) && by <= 0 {
				return item(i, by)
			}
			return nil
		}
	}
	return k.meaning != nil
}

// lastOf returns the value of a measure at which the stop first holds, if it moves by 1 or by -1; or nil.
func (c *compiler) lastOf(k *course, isMeasure func(*term.Term) bool, by int64) *term.Term {
	if i := slices.IndexFunc(k.stop.Args, isMeasure); i >= 0 && k.stop.Op == term.Equal && k.stop.want {
		return c.forMember(k, k.stop.Args[1-i], nil)
	}
	order, ok := k.stop.comparing(k.param.Index)
	if !ok || !isMeasure(order.own) || !order.holdsIf(by) {
		return nil
	}
	bound := c.forMember(k, order.other, nil)
	if bound == nil || order.holdsIf(0) {
		return bound
	}
	return shifted(bound, by)
}

// offset splits `x + 1` or `x - 1` into x and the number. Any other term has the offset 0.
func offset(t *term.Term) (*term.Term, int64) {
	if t = t.Bare(); t.IsNative("Naturals", "+") || t.IsNative("Naturals", "-") {
		if n, ok := t.Args[1].Bare().Value.(value.Int); ok && t.Operator.Name == "+" {
			return t.Args[0], int64(n)
		} else if ok {
			return t.Args[0], -int64(n)
		}
	}
	return t, 0
}

func shifted(t *term.Term, by int64) *term.Term {
	if by == 0 {
		return t
	}
	return arithmeticTerm("+", t, term.Constant(t.At, value.NewInt(by)))
}
