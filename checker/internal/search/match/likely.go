package match

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Where the log leaves a choice, the search first tries what a program is likeliest to have done. This file, rank.go and
// habit.go only put real steps first, and the full listing follows, so none of it can change a verdict.
//
//   - An event without arguments is likeliest a step of the node that logged it, and so are hidden steps before it.
//   - A step is likeliest to take a message of which its vector clock has just heard, and to send one to the
//     node that hears of it first (hearsay.go).
//   - A step is likelier to change something than not.
//   - An action tends to take its values in one direction, such as the oldest message first, or to keep to one
//     value, such as the leader's name. Repairs show which.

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
	asHint(func() {
		shown := value.NewSet(shownBy(&trace.Step{Args: event.Args}))
		for _, at := range points {
			shared[at] = value.Cardinality(value.Intersect(shown, value.NewSet(withParts(at.args))))
		}
	})
	slices.SortStableFunc(s.byLikelihood(from, points, nil), func(a, b *Point) int { return cmp.Compare(shared[a], shared[b]) })
	return points
}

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
