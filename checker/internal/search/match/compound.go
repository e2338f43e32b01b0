package match

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// An event that is not plain may name several actions, speak of the state before it and of definitions, and take
// unlogged steps first (via). Those steps are points of the behaviour like hidden ones, between the point that the
// event follows and the one it leads to. They are listed breadth-first and checked here, so a search sees only the ends.

// A spoilt is a via step that breaks a check, but for which an event would fit.
type spoilt struct {
	at    *Point
	check *model.Check
}

// afterCompound is after for an event that is not plain.
func (s *stepper) afterCompound(from *Point, event *trace.Event) (ends []*Point, err error) {
	if event.Before != nil {
		if fits, err := s.fits(event.Before, from); !fits {
			return nil, err
		}
	}
	origins, broken := []*Point{from}, []*Point(nil)
	if event.Via != nil {
		if origins, broken, err = s.viaPoints(from, event); err != nil {
			return nil, err
		}
	}
	for _, origin := range origins {
		more, err := s.ownStep(origin, event)
		if err != nil {
			return nil, err
		}
		if ends = append(ends, more...); s.tooMany(len(ends)) {
			break
		}
	}
	if len(ends) == 0 && event.Via != nil {
		ends = s.nearMisses(from, event, origins, broken)
	}
	slices.Reverse(ends)
	return ends, nil
}

func (s *stepper) tooMany(points int) bool {
	if points > s.maxList {
		s.onMiss(fmt.Sprintf("one event has more than %d outcomes (see --max-states and --max-memory)", s.maxList))
	}
	return points > s.maxList
}

// fits reports whether the state of a point is as a step says.
func (s *stepper) fits(want *trace.Step, at *Point) (bool, error) {
	fits, err := s.steps.Fits(want, at.State)
	if fault, ok := err.(*value.Error); ok { //nolint:errorlint // an eval.Error that wraps one is a fault in the spec
		s.onMiss(fault.Message)
		return false, nil
	}
	if err != nil && s.missFor(err) {
		return false, nil
	}
	return fits, err
}

// ownStep lists the points to which the event's own step leads, the likeliest first.
func (s *stepper) ownStep(from *Point, event *trace.Event) (ends []*Point, err error) {
	s.begin(Point{Before: from, Event: event, Events: from.Events + 1, Level: from.Level + 1}, nil, nil)
	for _, way := range event.Alternatives() {
		if s.want, s.like.Action = way, way.Action; !way.Unchanged {
			if err := s.list(model.RouteOf(way), from.State); err != nil {
				return nil, err
			}
		}
		if way.Action < 0 {
			s.stay(from)
		}
	}
	if event.Derived == nil {
		return s.found, nil
	}
	for _, end := range s.found {
		if fits, err := s.fits(event.Step, end); err != nil {
			return nil, err
		} else if fits {
			ends = append(ends, end)
		}
	}
	return ends, nil
}

// viaSteps lists the points to which one of an event's via steps leads.
func (s *stepper) viaSteps(from *Point, event *trace.Event) ([]*Point, error) {
	s.begin(Point{Before: from, Events: from.Events, Level: from.Level + 1, cut: from.cut, spoilt: from.spoilt, via: true}, nil, nil)
	for _, via := range event.Via {
		s.want, s.like.Action = via, via.Action
		if err := s.list(model.RouteOf(via), from.State); err != nil {
			return nil, err
		}
	}
	return s.found, nil
}

// viaPoints returns a point and those to which via steps lead from it, by rising Level; and apart, those that break
// a check.
func (s *stepper) viaPoints(from *Point, event *trace.Event) (safe, broken []*Point, err error) {
	safe = []*Point{from}
	var seen map[value.Hash]bool
	for i := 0; i < len(safe) && safe[i].Level-from.Level < s.options.MaxHidden && !s.tooMany(len(safe)+len(broken)); i++ {
		steps, err := s.viaSteps(safe[i], event)
		if err != nil {
			return nil, nil, err
		}
		for _, at := range steps {
			// The check comes first, as an action property may forbid one step to a state and allow another.
			switch check, err := s.broken(at); {
			case err != nil:
				return nil, nil, err
			case check == undecided:
			case check != nil:
				at.spoilt, broken = &spoilt{at, check}, append(broken, at)
			default:
				if at.safe = true; seen == nil {
					seen = map[value.Hash]bool{s.future(from): true}
				}
				if key := s.future(at); key == unhashable || !seen[key] {
					seen[key], safe = true, append(safe, at)
				}
			}
		}
	}
	return safe, broken, nil
}

// future is equal for two checked points at one position only if the same steps may follow both.
func (s *stepper) future(at *Point) (key value.Hash) {
	if value.Try(func() { key = value.HashAll(at.State) }) != nil {
		return unhashable
	}
	if d := s.debtOf(at); d != nil {
		key = key.Mix(d.owed.Key())
	}
	if s.impure {
		key = key.Mix(value.Int(at.Level).Hash())
	}
	return key
}

// maxSpoilt is how many points past a broken check are tried, to find out whether the check is to blame.
const maxSpoilt = 256

// nearMisses looks into why no via steps let an event fit. It notes if MaxHidden cut them short, and returns an end
// that is reached only through a broken check, if there is one.
func (s *stepper) nearMisses(from *Point, event *trace.Event, safe, broken []*Point) []*Point {
	// No behaviour gets to these points, so neither a fault nor a skipped set counts.
	defer func(onMiss func(string)) { s.onMiss = onMiss }(s.onMiss)
	s.onMiss = func(string) {}
	if last := safe[len(safe)-1]; last.Level-from.Level == s.options.MaxHidden {
		if steps, _ := s.viaSteps(last, event); len(steps) > 0 {
			s.viaCut = event
		}
	}
	for i := 0; i < min(len(broken), maxSpoilt); i++ {
		at := broken[i]
		if ends, _ := s.ownStep(at, event); len(ends) > 0 {
			ends[0].spoilt = at.spoilt
			return ends[:1]
		}
		if at.Level-from.Level < s.options.MaxHidden && len(broken) < maxSpoilt {
			steps, _ := s.viaSteps(at, event)
			broken = append(broken, steps...)
		}
	}
	return nil
}
