package match

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Where the log leaves a choice, the search first tries what a program is likeliest to have done. All of this file only
// puts real steps first, and the full listing follows, so none of it can change a verdict.
//
//   - An event without arguments is likeliest a step of the node that logged it, and so are hidden steps before it.
//   - A step is likelier to change something than not.
//   - An action tends to take its values in one direction, such as the oldest message first. Repairs show which.

// A habit is what the search has seen of an action.
type habit struct {
	varies  bool      // one of its events had several outcomes
	lean    int       // positive if repairs have mostly chosen greater values
	records [2]record // of its two suspects
}

func (s *search) habitOf(action int) *habit {
	if s.habits == nil {
		s.habits = make([]habit, len(s.model.Vocabulary.Actions)+1)
	}
	return &s.habits[action+1]
}

// ownArguments returns arguments for an action of which the first is the event's node, or nil.
func (s *search) ownArguments(action int, event *trace.Event) []*pattern.Pattern {
	if action < 0 || event.NodeKey == nil {
		return nil
	}
	arities := s.model.Vocabulary.Actions[action].Arities
	if len(arities) > 1 || arities[0] == 0 {
		return nil
	}
	args := make([]*pattern.Pattern, arities[0])
	args[0] = event.NodeKey
	return args
}

// likelyAfter is after for the steps of the event's own node. It lists none if that would spare nothing.
func (s *search) likelyAfter(from *Point, event *trace.Event) []*Point {
	if event.Args != nil || s.Plain || !event.IsPlain() || !s.habitOf(event.Action).varies {
		return nil
	}
	own := *event.Step
	if own.Args = s.ownArguments(event.Action, event); own.Args == nil {
		return nil
	}
	defer s.aside()()
	s.begin(Point{Before: from, Event: event, Events: from.Events + 1, Level: from.Level + 1, Action: event.Action}, &own, nil)
	if s.list(model.RouteOf(&own), from.State) != nil {
		return nil
	}
	return s.byLikelihood(from, s.found)
}

// ownHiddenSteps lists the hidden steps of the event's node, the likeliest last.
func (s *search) ownHiddenSteps(from *Point, event *trace.Event) []*Point {
	s.begin(Point{Before: from, Events: from.Events, Level: from.Level + 1}, nil, nil)
	for _, action := range s.Hidden {
		if args := s.ownArguments(action, event); args != nil {
			if s.want, s.like.Action = (&trace.Step{Action: action, Args: args}), action; s.list(model.RouteOf(s.want), from.State) != nil {
				return nil
			}
		}
	}
	return s.byLikelihood(from, s.found)
}

func (s *search) allHiddenSteps(from *Point, _ *trace.Event) []*Point {
	points, err := s.hiddenSteps(from)
	if err != nil {
		return nil
	}
	return s.byLikelihood(from, points)
}

// byLikelihood sorts the points that follow one, the likeliest last.
func (s *search) byLikelihood(from *Point, points []*Point) []*Point {
	if len(points) < 2 {
		return points
	}
	written := make(map[*Point][]int64, len(points))
	for _, at := range points {
		written[at] = numbersWritten(from, at)
	}
	slices.SortStableFunc(points, func(a, b *Point) int {
		x, y := written[a], written[b]
		if order := cmp.Or(cmp.Compare(min(len(x), 1), min(len(y), 1)), cmp.Compare(b.Action, a.Action)); order != 0 {
			return order
		}
		if s.habitOf(a.Action).lean <= 0 {
			x, y = y, x
		}
		return slices.Compare(x, y)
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
func (s *search) prefer(from, better, worse *Point) {
	x, y := numbersWritten(from, better), numbersWritten(from, worse)
	if habit := s.habitOf(better.Action); better.Action == worse.Action && x != nil && y != nil {
		habit.lean = min(max(habit.lean+slices.Compare(x, y), -maxLean), maxLean)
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

// outcomes lists the likely points to which an event leads, or else all, the likeliest last.
func (s *search) outcomes(from *Point, event *trace.Event) []*Point {
	if points := s.likelyAfter(from, event); len(points) > 0 {
		return points
	}
	points, err := s.after(from, event, nil)
	if err != nil {
		return nil
	}
	return s.byLikelihood(from, points)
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
