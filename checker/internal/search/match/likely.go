package match

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Where the log leaves a choice, the search first tries what a program is likeliest to have done. All of this file only
// puts real steps first, and the full listing follows, so none of it can change a verdict.
//
//   - An event without arguments is likeliest a step of the node that logged it, and so are hidden steps before it.
//   - A step is likeliest to take a message of which its vector clock has just heard, and to send one to the
//     node that hears of it first (hearsay.go).
//   - A step is likelier to change something than not.
//   - An action tends to take its values in one direction, such as the oldest message first, or to keep to one
//     value, such as the leader's name. Repairs show which.

// A habit is what the search has seen of an action.
type habit struct {
	varies     bool          // one of its events had several outcomes
	ownership  int           // not negative while the first argument has mostly been the node of the event
	favourites []value.Value // by argument, the name or number that a repair last chose; or nil
	lean       int           // positive if repairs have mostly chosen greater values
	records    [2]record     // of its two suspects
}

func (s *search) habitOf(action int) *habit {
	if s.habits == nil {
		s.habits = make([]habit, len(s.model.Vocabulary.Actions)+1)
	}
	return &s.habits[action+1]
}

// openArguments returns arguments for an action that say nothing, or nil if their number is not known.
func (s *search) openArguments(action int) []*pattern.Pattern {
	if action < 0 {
		return nil
	}
	if arities := s.model.Vocabulary.Actions[action].Arities; len(arities) == 1 && arities[0] > 0 {
		return make([]*pattern.Pattern, arities[0])
	}
	return nil
}

// likelyAfter is likelySteps for an action whose events have had a choice, and otherwise lists none.
func (s *search) likelyAfter(from *Point, event *trace.Event) []*Point {
	if s.Plain || !event.IsPlain() || !s.habitOf(event.Action).varies {
		return nil
	}
	return s.likelySteps(from, event)
}

// likelySteps lists the points to which a plain event leads, the likeliest last. If the event has no arguments, and the
// first is mostly its node, it lists only those steps.
func (s *search) likelySteps(from *Point, event *trace.Event) (points []*Point) {
	args, habit := event.Args, s.habitOf(event.Action)
	if args == nil {
		args = s.openArguments(event.Action)
	}
	if s.mayBeOwn(event) {
		args[0] = event.NodeKey
		if points = s.afterCall(from, event, event.Action, args); len(points) > 0 || habit.ownership >= 0 {
			return s.byLikelihood(from, points, event)
		}
		args[0] = nil
	}
	return s.byLikelihood(from, s.afterCall(from, event, event.Action, args), event)
}

// mayBeOwn reports whether an event leaves open if its node is the first argument.
func (s *search) mayBeOwn(event *trace.Event) bool {
	return event.Args == nil && event.NodeKey != nil && s.openArguments(event.Action) != nil
}

// isSurprise is for an event with no likely step after the furthest point. It reports whether an earlier choice is
// likelier to be wrong than that the step was another node's.
func (s *search) isSurprise(event *trace.Event) bool {
	habit := s.habitOf(event.Action)
	return habit.varies && habit.ownership >= 0 && event.IsPlain() && s.mayBeOwn(event) && s.stalls.count == 0 && s.proof == nil && s.mayStall()
}

// noteOwner learns from the first step to match an event whether its node is the first argument.
func (s *search) noteOwner(at *Point) {
	if at.Event == nil || s.habits == nil || !s.habitOf(at.Event.Action).varies || !s.mayBeOwn(at.Event) {
		return
	}
	if habit := s.habitOf(at.Event.Action); at.args != nil && (at.args[0] == nil || at.Event.NodeKey.Match(at.args[0])) {
		habit.ownership = min(habit.ownership+1, maxOwnership)
	} else {
		habit.ownership = max(habit.ownership-maxOwnership/2, -maxOwnership)
	}
}

const maxOwnership = 32

// afterCall lists the points to which an event leads, or for nil a hidden step, with arguments that the log leaves open.
func (s *search) afterCall(from *Point, event *trace.Event, action int, args []*pattern.Pattern) []*Point {
	if args == nil {
		return nil
	}
	defer s.aside()()
	call, like := trace.Step{Action: action}, Point{Before: from, Event: event, Events: from.Events, Level: from.Level + 1}
	if event != nil {
		call, like.Events = *event.Step, from.Events+1
	}
	call.Args = args
	if s.begin(like, nil, nil); s.listCalls(call, from.State) != nil {
		return nil
	}
	return s.found
}

// ownHiddenSteps lists the hidden steps of the event's node, the likeliest last.
func (s *search) ownHiddenSteps(from *Point, event *trace.Event) (points []*Point) {
	for _, action := range s.Hidden {
		if args := s.openArguments(action); args != nil && event.NodeKey != nil {
			args[0] = event.NodeKey
			points = append(points, s.afterCall(from, nil, action, args)...)
		}
	}
	return s.byLikelihood(from, points, event)
}

func (s *search) allHiddenSteps(from *Point, _ *trace.Event) []*Point {
	points, err := s.hiddenSteps(from)
	if err != nil {
		return nil
	}
	return s.byLikelihood(from, points, nil)
}

// aptHiddenSteps lists all hidden steps, with those last that take the most of what an event's arguments show.
func (s *search) aptHiddenSteps(from *Point, event *trace.Event) (points []*Point) {
	if event.Args == nil || slices.ContainsFunc(s.Hidden, func(action int) bool { return s.openArguments(action) == nil }) {
		return s.allHiddenSteps(from, event)
	}
	for _, action := range s.Hidden {
		points = append(points, s.afterCall(from, nil, action, s.openArguments(action))...)
	}
	shared := make(map[*Point]int, len(points))
	value.Try(func() {
		shown := value.NewSet(shownBy(&trace.Step{Args: event.Args}))
		for _, at := range points {
			shared[at] = value.Cardinality(value.Intersect(shown, value.NewSet(withParts(at.args))))
		}
	})
	slices.SortStableFunc(s.byLikelihood(from, points, nil), func(a, b *Point) int { return cmp.Compare(shared[a], shared[b]) })
	return points
}

// A rank is what the likelihood of a step goes by.
type rank struct {
	fresh           freshness
	levels, numbers []int64 // both grow with time
	favoured        int     // arguments
}

// rankOf ranks a step that is an event or comes before it. The event may be nil.
func (s *search) rankOf(at *Point, event *trace.Event) rank {
	fresh, levels := s.hearsay.of(at.args, event)
	numbers := numbersWritten(at.Before, at)
	if numbers == nil {
		fresh = min(fresh, idle)
	}
	favoured := 0
	for i, favourite := range s.habitOf(at.Action).favourites {
		if i < len(at.args) && isSameAtom(favourite, at.args[i]) {
			favoured++
		}
	}
	return rank{fresh, levels, numbers, favoured}
}

func isAtom(v value.Value) bool {
	return v != nil && v.Kind() != value.FunctionKind && v.Kind() != value.SetKind
}

func isSameAtom(a, b value.Value) bool { return isAtom(a) && isAtom(b) && value.Same(a, b) }

func (r rank) compareAge(other rank) int {
	return cmp.Or(slices.Compare(r.levels, other.levels), slices.Compare(r.numbers, other.numbers))
}

// addressee returns the node that is first to hear of the event that leads to a point, unless the step takes a record,
// which it is then likelier to answer; or nil.
func (s *search) addressee(from, at *Point) *pattern.Pattern {
	if e := at.Event; e != nil && e.NodeKey != nil && len(e.VC) > 0 && !s.Growing && len(at.args) > 1 && !slices.ContainsFunc(at.args, isRecord) {
		if hearer := s.feed.hearer(from, e); hearer != nil {
			return hearer.NodeKey
		}
	}
	return nil
}

// byLikelihood sorts the points that follow one, the likeliest last.
func (s *search) byLikelihood(from *Point, points []*Point, event *trace.Event) []*Point {
	if len(points) < 2 {
		return points
	}
	if points[0].args != nil {
		s.hearsay.catchUp(from)
	}
	ranks := make(map[*Point]rank, len(points))
	addressee := s.addressee(from, points[0])
	for _, at := range points {
		r := s.rankOf(at, event)
		if addressee != nil && slices.ContainsFunc(at.args, func(arg value.Value) bool { return isAtom(arg) && addressee.Match(arg) }) {
			r.favoured += len(at.args)
		}
		ranks[at] = r
	}
	slices.SortStableFunc(points, func(a, b *Point) int {
		x, y := ranks[a], ranks[b]
		if order := cmp.Or(cmp.Compare(x.fresh, y.fresh), cmp.Compare(b.Action, a.Action)); order != 0 {
			return order
		}
		if x.favoured != y.favoured && slices.Equal(x.levels, y.levels) {
			return cmp.Compare(x.favoured, y.favoured)
		}
		if x.fresh != news && s.habitOf(a.Action).lean <= 0 {
			x, y = y, x
		}
		return x.compareAge(y)
	})
	return points
}

// maxNumbers is how many parts of its changes rank a step.
const maxNumbers = 32

// numbersWritten lists the numbers in what a step puts in or takes out, the outermost first; numbers tend to grow with
// time. The list is empty only if the step changes nothing.
func numbersWritten(from, to *Point) (numbers []int64) {
	var parts []value.Value
	for _, c := range changes(from.State, to.State) {
		if numbers = []int64{0}; c.to == nil {
			c.to = c.keys[len(c.keys)-1]
		}
		parts = append(parts, c.to)
	}
	value.Try(func() {
		for i := 0; i < len(parts); i++ {
			if n, ok := parts[i].(value.Int); ok {
				numbers = append(numbers, int64(n))
			} else if parts[i].Kind() == value.FunctionKind && len(parts) < maxNumbers {
				value.EachPair(parts[i], func(_, part value.Value) bool {
					parts = append(parts, part)
					return len(parts) < maxNumbers
				})
			}
		}
	})
	return numbers
}

// prefer notes that one step has proved a better choice than another from the same point.
func (s *search) prefer(better, worse *Point) {
	x, y := s.rankOf(better, better.Event), s.rankOf(worse, worse.Event)
	habit := s.habitOf(better.Action)
	if better.Action != worse.Action {
		return
	}
	if x.fresh == known && y.fresh == known {
		habit.lean = min(max(habit.lean+x.compareAge(y), -maxLean), maxLean)
	}
	for i, arg := range better.args {
		if len(worse.args) == len(better.args) && isAtom(arg) && !isSameAtom(arg, worse.args[i]) {
			if len(habit.favourites) != len(better.args) {
				habit.favourites = make([]value.Value, len(better.args))
			}
			habit.favourites[i] = arg
		}
	}
}

// maxLean lets a habit change again within a few repairs.
const maxLean = 3

// bridge looks for up to so many hidden steps after which an event fits, and returns the points to which the event
// then leads, the likeliest last. It tries each hidden step alone, and goes on only from the likeliest.
func (s *search) bridge(from *Point, event *trace.Event, most int, list func(*Point, *trace.Event) []*Point) []*Point {
	for ; most > 0 && from != nil && !s.halt.Load(); most-- {
		var likeliest *Point
		for _, at := range slices.Backward(list(from, event)) {
			if isSameState(at, from) {
				continue
			}
			s.feed.place(at)
			if ends := s.outcomes(at, event); len(ends) > 0 && s.isSafe(at) {
				return ends
			} else if likeliest == nil && s.isSafe(at) {
				likeliest = at
			}
		}
		from = likeliest
	}
	return nil
}

// outcomes lists the likely points to which an event leads, the likeliest last.
func (s *search) outcomes(from *Point, event *trace.Event) []*Point {
	varies, isOpen := s.habitOf(event.Action).varies, event.Args == nil && s.openArguments(event.Action) != nil
	if event.IsPlain() && (isOpen || varies && event.Args != nil) {
		if points := s.likelySteps(from, event); len(points) > 0 || varies {
			return points
		}
	}
	points, err := s.after(from, event, nil)
	if err != nil {
		return nil
	}
	return s.byLikelihood(from, points, event)
}

// isSafe places and checks a point that the search has not entered.
func (s *search) isSafe(at *Point) bool {
	if s.feed.place(at); !at.safe {
		broken, err := s.broken(at)
		at.safe = broken == nil && err == nil
	}
	return at.safe
}

// aside starts work that is no part of the full listing, so that what it misses does not count. The result ends it.
func (s *search) aside() (end func()) {
	incomplete, viaCut := s.incomplete, s.viaCut
	return func() { s.incomplete, s.viaCut = incomplete, viaCut }
}
