package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A draw is a call of RandomElement or its kin. A LET or a parameter names one draw, however often the name is used,
// and lowering then shares one term. The functions here bind such a term by a \E around all its uses.

// Drawing returns an action in which a draw that has a name is made once each time that it is reached.
func (l *Lowerer) Drawing(action *Term) *Term {
	return l.bindDraws(action, false)
}

// Choosing returns an action whose draws give every value that they could. A draw that it must leave as it is, as in
// a recursive operator or a constant, is found by FirstDraw.
func (l *Lowerer) Choosing(action *Term) *Term {
	return l.bindDraws(action, true)
}

// FirstDraw returns a draw that t reaches, or nil.
func (t *Term) FirstDraw() (draw *Term) {
	t.Walk(func(part *Term) bool {
		if part.isDraw() {
			draw = part
		} else if part.Op == Mapped && draw == nil {
			draw = part.Inner.FirstDraw()
		}
		return draw == nil
	})
	return draw
}

func (t *Term) isDraw() bool { return t.Op == Native && t.Operator.Draws() }

type drawBinder struct {
	*Lowerer
	choosing bool
	draws    map[*Term][]*Term
	settled  map[*Term]bool // draws that are bound, or cannot be
}

func (l *Lowerer) bindDraws(action *Term, choosing bool) *Term {
	if action.FirstDraw() == nil {
		return action
	}
	b := &drawBinder{l, choosing, map[*Term][]*Term{}, map[*Term]bool{}}
	return b.action(b.prepare(action, map[*Term]*Term{}))
}

// rebuilt returns t with each of its parts and actuals changed, or t itself if none does.
func rebuilt(t *Term, change func(*Term) *Term) *Term {
	changed := *t
	changed.Args, changed.Actuals = slices.Clone(t.Args), slices.Clone(t.Actuals)
	for _, parts := range [][]*Term{changed.Args, changed.Actuals} {
		for i, part := range parts {
			parts[i] = change(part)
		}
	}
	if slices.Equal(changed.Args, t.Args) && slices.Equal(changed.Actuals, t.Actuals) {
		return t
	}
	if t.Written != nil {
		changed.Written = &Written{Symbol: t.Written.Symbol, Via: t.Written.Via, Args: t.Written.Args}
	}
	return changed.summarise()
}

// prepare lets a constant LET draw anew each time, and makes one draw of a function whose values are all drawn.
func (b *drawBinder) prepare(t *Term, done map[*Term]*Term) *Term {
	if done[t] != nil {
		return done[t]
	}
	prepared := t
	if t.Op != Once {
		prepared = rebuilt(t, func(part *Term) *Term { return b.prepare(part, done) })
	}
	switch {
	case t.Op == Call && t.Args[0].Op == Once && t.Written.Symbol.(*resolve.Definition).Nested && t.FirstDraw() != nil:
		prepared = rebuilt(t, func(once *Term) *Term { return b.prepare(once.Args[0], done) })
	case t.Op == Function && b.choosing:
		if draw := prepared.Args[1].Bare(); draw.isDraw() && draw.repeatsIn(t) && !draw.Free.Meets(t.Binds) {
			functions := New(FunctionSet, t.At, prepared.Args[0], outcomesOf(draw))
			prepared = (&Term{Op: Native, At: t.At, Operator: stdlib.RandomElement(), Index: b.loops[t.Binds[0]], Args: []*Term{functions}}).summarise()
		}
	case !b.choosing && (t.Op == Function || t.Op == Image || t.Op == Filter) && prepared.Flags&Acting != 0:
		prepared = prepared.With(prepared.Args[0], b.loopBody(prepared))
	}
	done[t] = prepared
	return prepared
}

// loopBody binds the named draws that a loop makes for each member, by `CHOOSE v \in {body : drawn \in {draw}} : TRUE`.
func (b *drawBinder) loopBody(loop *Term) *Term {
	body := loop.Args[1]
	for {
		i := slices.IndexFunc(b.drawsIn(body), func(draw *Term) bool {
			return !b.settled[draw] && draw.repeatsIn(loop) && b.uses(body, draw) > 1
		})
		if i < 0 {
			return body
		}
		if bound := b.bind(Image, body, b.drawsIn(body)[i]); bound != body {
			only := &Term{Op: Choose, At: body.At, Name: "v", Binds: Set{b.NewSlot()}}
			body = only.With(bound, Constant(body.At, value.True))
		}
	}
}

// repeatsIn reports whether a draw is made anew for each value that a term around it binds.
func (t *Term) repeatsIn(binder *Term) bool {
	return len(binder.Binds) > 0 && binder.Op != Except && binder.Binds[0] < t.Index
}

func outcomesOf(draw *Term) *Term {
	if operator := draw.Operator.Outcomes(); operator != nil {
		return (&Term{Op: Native, At: draw.At, Operator: operator, Args: draw.Args}).summarise()
	}
	return draw.Args[0]
}

// drawsIn lists the draws that could be made before t is evaluated, each after those in its arguments.
func (b *drawBinder) drawsIn(t *Term) []*Term {
	draws, known := b.draws[t]
	if known || t.Flags&Acting == 0 || t.Op == Enabled || t.Op == Shift {
		return draws
	}
	for _, part := range t.Args {
		for _, draw := range b.drawsIn(part) {
			if !slices.Contains(draws, draw) && !draw.repeatsIn(t) && !draw.Free.Meets(t.Binds) {
				draws = append(draws, draw)
			}
		}
	}
	if t.isDraw() {
		draws = append(draws, t)
	}
	b.draws[t] = draws
	return draws
}

// uses counts the places in t where a draw stands, up to two. A place in a loop counts twice.
func (b *drawBinder) uses(t, draw *Term) (n int) {
	if t == draw {
		return 1
	}
	for i, part := range t.Args {
		if n < 2 && slices.Contains(b.drawsIn(part), draw) {
			if n += b.uses(part, draw); len(t.Binds) > 0 && t.Op != Except && i == len(t.Args)-1 {
				n++
			}
		}
	}
	return min(n, 2)
}

// action binds each draw as far inside t as will do, so that the guards before it have held.
func (b *drawBinder) action(t *Term) *Term {
	if t.Flags&Acting == 0 {
		return t
	}
	if simpler := b.memberOfDraw(t); simpler != nil {
		return b.action(simpler)
	}
	for _, draw := range b.drawsIn(t) {
		if b.settled[draw] || !b.choosing && b.uses(t, draw) < 2 || !b.belongsAround(t, draw) {
			continue
		}
		if first := slices.IndexFunc(t.Args, b.holding(draw)); t.Op == And && first > 0 {
			return b.action(t.With(append(slices.Clip(t.Args[:first]), New(And, t.At, t.Args[first:]...))...))
		}
		return b.action(b.bind(Exists, t, draw))
	}
	i := -1
	return rebuilt(t, func(part *Term) *Term {
		if i++; i < len(t.Args) && (t.Holds(i) || t.Op == Compose) {
			return b.action(part)
		}
		return part
	})
}

func (b *drawBinder) holding(draw *Term) func(*Term) bool {
	return func(t *Term) bool { return slices.Contains(b.drawsIn(t), draw) }
}

// belongsAround reports whether a draw cannot be left to the parts of t.
func (b *drawBinder) belongsAround(t, draw *Term) bool {
	holders := 0
	for i, part := range t.Args {
		if b.holding(draw)(part) {
			if holders++; !t.Holds(i) && t.Op != Compose {
				return true
			}
		}
	}
	return t == draw || t.Op == ForAll || (t.Op == And || t.Op == Compose && draw.readsNoVariable()) && holders > 1 ||
		slices.ContainsFunc(t.Actuals, b.holding(draw))
}

// memberOfDraw rewrites a choice from a set that is drawn as a choice from all that the set may hold, which needs
// no list of the sets. It returns nil for any other term.
func (b *drawBinder) memberOfDraw(t *Term) *Term {
	i, chooses := map[Op]int{Exists: 0, In: 1}[t.Op]
	if !b.choosing || !chooses || t.Op == In && t.Args[0].Bare().Op != NextVar {
		return nil
	}
	args, set := slices.Clone(t.Args), t.Args[i].Bare()
	switch {
	case set.Op == SetOf && len(set.Args) == 1 && set.Args[0].Bare().isDraw() && b.uses(t, set.Args[0].Bare()) == 1:
		args[i] = outcomesOf(set.Args[0].Bare())
	case set.IsNative("Randomization", "RandomSubset") && b.uses(t, set) == 1:
		none := New(Equal, set.At, set.Args[0], Constant(set.At, value.NewInt(0)))
		args[i] = New(If, set.At, none, New(SetOf, set.At), set.Args[1])
	default:
		return nil
	}
	return t.With(args...)
}

// bind returns `\E drawn \in values : t`, or another binder, with the name in place of the draw; or t if it cannot.
func (b *drawBinder) bind(op Op, t, draw *Term) *Term {
	drawn := b.slot(Slot, draw.At)
	s := &substitution{drawBinder: b, done: map[*Term]*Term{draw: drawn}, renamed: map[int]int{}}
	body := s.in(t)
	if s.failed {
		b.settled[draw] = true
		return t
	}
	values := outcomesOf(draw)
	if !b.choosing {
		made := draw.With(draw.Args...)
		values, b.settled[made] = New(SetOf, draw.At, made), true
	}
	if condition := b.reached(t, draw, t.Free); condition != nil {
		values = New(If, draw.At, condition, values, New(SetOf, draw.At, Constant(draw.At, value.False)))
	}
	return (&Term{Op: op, At: t.At, Name: "the draw", Binds: Set{drawn.Index}, Args: []*Term{values, body}}).summarise()
}

// reached returns a condition without which t does not come to the draw, whose set may then be empty or have no
// value; or nil. It reads only the slots that are bound.
func (b *drawBinder) reached(t, draw *Term, bound Set) *Term {
	if t == draw {
		return nil
	}
	never, always := Constant(t.At, value.False), Constant(t.At, value.True)
	isChoice := t.Op == If || t.Op == Case || t.Op == Implies
	for i, part := range t.Args {
		isChoice = isChoice && (t.Holds(i) || !part.IsAction() && part.Flags&Impure == 0 && part.Free.Within(bound))
	}
	args := slices.Clone(t.Args)
	var conditions []*Term
	for i, part := range t.Args {
		if !b.holding(draw)(part) {
			if t.Holds(i) {
				args[i] = never
			}
		} else if args[i] = b.reached(part, draw, bound); args[i] != nil {
			conditions = append(conditions, args[i])
		} else if args[i] = always; !isChoice {
			return nil
		}
	}
	switch {
	case !isChoice:
		return New(Or, t.At, conditions...)
	case t.Op == Implies:
		return New(And, t.At, args...)
	}
	return t.With(args...)
}

// A substitution puts a slot in place of a draw. The slots that are bound on the way there get new numbers, as an inner
// slot must have the higher one.
type substitution struct {
	*drawBinder
	done    map[*Term]*Term
	renamed map[int]int
	failed  bool
}

func (s *substitution) in(t *Term) *Term {
	isRenamed := func(slot int) bool { return s.renamed[slot] != 0 }
	switch {
	case s.done[t] != nil:
		return s.done[t]
	case t.Flags&Acting == 0 && !slices.ContainsFunc(t.Free, isRenamed):
		return t
	case t.Op == Invoke && slices.ContainsFunc(t.Proc.outside().Free, isRenamed), t.Op == Mapped:
		s.failed = true
		return t
	}
	changed := *t
	changed.Binds = nil
	for _, slot := range t.Binds {
		if !isRenamed(slot) {
			s.renamed[slot] = s.NewSlot()
		}
		changed.Binds = append(changed.Binds, s.renamed[slot])
	}
	if t.Op == Slot {
		changed.Index = s.renamed[t.Index]
	} else if t.isDraw() && isRenamed(t.Index-1) {
		changed.Index = s.renamed[t.Index-1] + 1
	}
	result := rebuilt(&changed, s.in)
	if result == &changed && len(t.Binds) == 0 && changed.Index == t.Index {
		result = t // another draw must stay the one term that it is
	} else {
		result.summarise()
	}
	s.done[t], s.settled[result] = result, s.settled[t]
	return result
}
