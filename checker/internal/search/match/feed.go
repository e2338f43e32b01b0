package match

import (
	"errors"
	"io"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A feed knows which events may come next.
type feed interface {
	// ready appends the events that may follow at, the likeliest first. None is the trace's end.
	ready(at *Point, events []*trace.Event) ([]*trace.Event, error)
	// place gives a point that the search is about to enter its position.
	place(at *Point)
	// position hashes the events that at has matched.
	position(at *Point) value.Hash
	// release tells that the search will not go back behind at.
	release(at *Point)
	// since visits the events that were read after the first so many and may still come, each with a
	// position from which it no longer can. It returns how many were read.
	since(count int, visit func(event *trace.Event, until int)) int
	// around returns a window with up to so many events before and after one that may follow the furthest point.
	around(s *search, event *trace.Event, before, after int) (w window, ok bool)
	// hearer returns the first event of another node whose clock counts an event that may follow at, if one is near; or nil.
	hearer(at *Point, event *trace.Event) *trace.Event
	reached(at *Point) []Reached
}

// A source gives events one by one, and then io.EOF.
type source interface{ Next() (*trace.Event, error) }

// A stream feeds events in one order, and holds them from the oldest that may be needed again.
type stream struct {
	reader source
	first  int // the index of held[0] in the trace
	held   []*trace.Event
	end    error // what follows held, once that is known
}

func (s *stream) ready(at *Point, events []*trace.Event) ([]*trace.Event, error) {
	switch s.readUpTo(at.Events + 1); {
	case at.Events < s.first+len(s.held):
		return append(events, s.held[at.Events-s.first]), nil
	case errors.Is(s.end, io.EOF):
		return events, nil
	}
	return nil, s.end
}

// readUpTo reads until so many events of the trace have been read, or there are no more.
func (s *stream) readUpTo(count int) {
	for s.end == nil && s.first+len(s.held) < count {
		var event *trace.Event
		if event, s.end = s.reader.Next(); s.end == nil {
			s.held = append(s.held, event)
		}
	}
}

func (s *stream) release(at *Point) {
	if done := at.Events - s.first; done > 0 {
		s.held, s.first = slices.Delete(s.held, 0, done), at.Events
	}
}

func (s *stream) since(count int, visit func(*trace.Event, int)) int {
	for count = max(count, s.first); count < s.first+len(s.held); count++ {
		visit(s.held[count-s.first], count+1)
	}
	return count
}

func (*stream) position(at *Point) value.Hash { return value.Int(at.Events).Hash() }
func (*stream) place(*Point)                  {}
func (*stream) reached(*Point) []Reached      { return nil }
