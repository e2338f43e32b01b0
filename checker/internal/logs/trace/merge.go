package trace

import (
	"cmp"
	"errors"
	"io"
	"sync"
)

// Run is the logs of one run, partly ordered. An event may come once, for each log l, Needs[l] of l's events have.
type Run struct {
	Logs     [][]*Event // one for each reader, in the file's own order; some may be empty
	Order    []*Event   // all events, in the order that the clocks suggest; it respects every Needs
	Warnings []string
}

// Merge starts the readers, reads them all to their ends in parallel, and orders their events by their clocks.
// The readers stay open, for their Notes. Their headers are left to [Agree].
func Merge(readers []*Reader, v *Vocabulary) (*Run, error) {
	logs := make([][]*Event, len(readers))
	failures := make([]error, len(readers))
	var reading sync.WaitGroup
	for i, r := range readers {
		reading.Go(func() { logs[i], failures[i] = r.ReadAll(v) })
	}
	reading.Wait()

	total := 0
	for i, err := range failures {
		if err != nil && !readers[i].holdsOnlyHeader(err) {
			return nil, err
		}
		total += len(logs[i])
	}
	if total == 0 {
		return nil, cmp.Or(append(failures, errNoEvents)...)
	}
	return order(logs, total)
}

func order(logs [][]*Event, total int) (*Run, error) {
	if err := link(logs, total); err != nil {
		return nil, err
	}
	run, clocks := &Run{Logs: logs, Order: rank(logs, total)}, newSurvey(len(logs))
	for _, e := range run.Order {
		clocks.add(e)
	}
	run.Warnings = clocks.warnings()
	return run, nil
}

// holdsOnlyHeader judges the error that ended the reading.
func (r *Reader) holdsOnlyHeader(end error) bool {
	return errors.Is(end, errNoEvents) && r.header.Line > 0
}

// ReadAll starts the reader, and returns all its events.
func (r *Reader) ReadAll(v *Vocabulary) (events []*Event, err error) {
	for r.Start(v); ; {
		e, err := r.Next()
		if errors.Is(err, io.EOF) {
			return events, nil
		}
		if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
}
