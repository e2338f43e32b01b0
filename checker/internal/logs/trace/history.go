package trace

import (
	"context"
	"errors"
	"io"
	"slices"
)

// AreHistory starts the readers of a run, and reports whether its first event has a start or an end. Only then may
// other events have them: so nothing that takes events in the order of their lines can pass over their times.
func AreHistory(readers []*Reader, v *Vocabulary) bool {
	for _, r := range readers {
		r.Start(v)
	}
	for _, r := range readers {
		if !r.mapped && r.header.version < 2 {
			continue
		}
		for len(r.current.events) == 0 && r.current.err == nil {
			r.receive()
		}
		if len(r.current.events) > 0 {
			for _, other := range readers {
				other.history = r.current.events[0].isCall()
			}
			return r.history
		}
	}
	return false
}

func (s *Step) isCall() bool { return s.Start != "" || s.End != "" }

var errStrayCall = errors.New(`this event has "start" or "end", but the run's first has neither; in a history every event has a "start"`)

// NextCall is Next for one of a history's logs, of which any may have a header alone.
func (r *Reader) NextCall() (*Event, error) {
	e, err := r.Next()
	if r.holdsOnlyHeader(err) {
		return nil, io.EOF
	}
	return e, err
}

// Calls waits for news from any log, and returns all events so far, and whether more may come.
func (g *Growing) Calls(ctx context.Context) (logs [][]*Event, open bool, err error) {
	select {
	case <-ctx.Done():
		return nil, true, ctx.Err()
	case <-g.changed:
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	for l, end := range g.ends {
		if end != nil && !errors.Is(end, io.EOF) && !g.readers[l].holdsOnlyHeader(end) {
			return nil, false, end
		}
	}
	return slices.Clone(g.logs), slices.Contains(g.ends, nil), nil
}
