package trace

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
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
	return &Run{Logs: logs, Order: rank(logs, total), Warnings: append(warnings(logs), lostEnds(logs)...)}, nil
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

func warnings(logs [][]*Event) []string {
	var unclocked []string
	used, clocks := 0, false
	for _, log := range logs {
		missing := 0
		for _, e := range log {
			if len(e.VC) == 0 {
				missing++
			}
		}
		if missing > 0 {
			unclocked = append(unclocked, fmt.Sprintf("%d in %s", missing, log[0].File))
		}
		used, clocks = used+min(1, len(log)), clocks || missing < len(log)
	}
	switch {
	case used < 2 || unclocked == nil:
		return nil
	case !clocks:
		return []string{`the logs have no vector clocks ("vc"), so any interleaving of them counts`}
	}
	return []string{fmt.Sprintf(`some events have no vector clock (%s), so any interleaving counts that keeps `+
		"them in their own file's order", strings.Join(unclocked, ", "))}
}

// lostEnds warns of each node of which a clock counts more events than its log has.
func lostEnds(logs [][]*Event) (warnings []string) {
	type mark struct {
		count int64
		event *Event
	}
	last, heard := map[string]mark{}, map[string]mark{}
	for _, log := range logs {
		for _, e := range log {
			for _, tick := range e.VC {
				marks := heard
				if e.NodeKey != nil && tick.Node == e.Node {
					marks = last
				}
				if tick.Count > marks[tick.Node].count {
					marks[tick.Node] = mark{tick.Count, e}
				}
			}
		}
	}
	for _, node := range slices.Sorted(maps.Keys(last)) {
		if own, other := last[node], heard[node]; other.count > own.count {
			warnings = append(warnings, fmt.Sprintf("%s may have lost its end: node %q counts to %d there, but the clock at %s has seen it count to %d",
				own.event.File, pattern.Abridge(node), own.count, other.event.place(), other.count))
		}
	}
	return warnings
}
