package match

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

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
	asHint(func() {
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
