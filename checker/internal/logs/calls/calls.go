// Package calls puts the events of a history in the order of time.
//
// A history's events are calls, each with a start and, if it returned, an end. Its lines may come in any order, and
// there may be too many to hold. So [Read] goes through the logs once, and notes for each block of lines the earliest
// start in it. Lines that start before the block ahead of theirs are stragglers, and are kept in memory. The others
// start ever later, so [Sweep] can read a log again just as far as the moment that it has reached.
package calls

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Call is an event of a history.
type Call struct {
	trace.Event
	Index int // counts the events of all logs, one log after another
	InLog int // the index of its log

	Began, Ended Time // as logged; Ended is later than any other time if the call never returned
	due          Time // Ended, moved by the skew of both clocks that it may be compared with
}

// Returned reports whether the call has an end, and so must have taken effect.
func (c *Call) Returned() bool { return c.End != "" }

// Precedes reports whether c comes before d by their times, or by the order of one node's lines.
func (c *Call) Precedes(d *Call) bool {
	sameNode := c.NodeKey != nil && d.NodeKey != nil && c.Node == d.Node && c.InLog == d.InLog
	return c.Returned() && (c.due.Compare(d.Began) < 0 || sameNode && c.Index < d.Index && c.Ended.Compare(d.Began) <= 0)
}

// Own is the count that the call's vector clock has for its own node.
func (c *Call) Own() (count int64, ok bool) {
	i := slices.IndexFunc(c.VC, func(t trace.Tick) bool { return t.Node == c.Node })
	if i < 0 || c.NodeKey == nil {
		return 0, false
	}
	return c.VC[i].Count, true
}

// HeardOf is the highest count of a node's calls that come before c by its vector clock.
func (c *Call) HeardOf(node string) int64 {
	i := slices.IndexFunc(c.VC, func(t trace.Tick) bool { return t.Node == node })
	switch {
	case i < 0:
		return 0
	case c.NodeKey != nil && node == c.Node:
		return c.VC[i].Count - 1
	}
	return c.VC[i].Count
}

// Next reads on in a log. It returns io.EOF after the last event.
type Next func() (*trace.Event, error)

// Held is a log in memory.
func Held(events []*trace.Event) Next {
	return func() (event *trace.Event, err error) {
		if len(events) == 0 {
			return nil, io.EOF
		}
		event, events = events[0], events[1:]
		return event, nil
	}
}

// A Log is one file of a history.
type Log struct {
	Next Next
	// Again opens the log once more. If it is nil, all events are held in memory.
	Again func() (next Next, done func(), err error)
}

// Options say how to read a history.
type Options struct {
	Skew Skew
	// Partial allows what later lines may mend: that no call has returned, or a clock names an unknown node.
	Partial bool
	// Hold and Block are the most events that are held rather than read again, and the lines in a block; 0 is the default.
	Hold, Block int
}

// A History is logs that were read once, and found free of faults.
type History struct {
	Options
	Count int // of calls

	logs     []*survey
	earliest *trace.Event // the first that was read
	returned bool
	nodes    map[string]bool         // that logged an event, where there are clocks
	named    map[string]*trace.Event // the first whose clock names each node
}

// A survey is what the first reading of a log leaves.
type survey struct {
	Log
	first, count int
	held         []*Call // by Index: the stragglers, or all calls if the log is not read again
	floors       []Time  // by block, rising: no call in it starts earlier, unless it is a straggler
	whole        bool    // held has all calls
}

// Read reads logs to their ends, and shows each call to visit.
func Read(logs []Log, o Options, visit func(*Call)) (*History, error) {
	if o.Hold == 0 {
		o.Hold, o.Block = 20_000, 64
	}
	h := &History{Options: o, nodes: map[string]bool{}, named: map[string]*trace.Event{}}
	for _, log := range logs {
		s := &survey{Log: log, first: h.Count, whole: true}
		if err := h.survey(s, visit); err != nil {
			return nil, err
		}
		h.logs = append(h.logs, s)
	}
	if o.Partial {
		return h, nil
	}
	if !h.returned {
		return nil, fault(h.earliest, `no event has an "end", so any run would pass; give each call that returned its end`)
	}
	var unknown []string
	for node := range h.named {
		if !h.nodes[node] {
			unknown = append(unknown, node)
		}
	}
	if unknown != nil {
		node := slices.Min(unknown)
		return nil, fault(h.named[node], `"vc" names the node %q, of which no log has an event`, pattern.Abridge(node))
	}
	return h, nil
}

func (h *History) survey(s *survey, visit func(*Call)) error {
	var stragglers []*Call
	for ; ; s.count, h.Count = s.count+1, h.Count+1 {
		event, err := s.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		c, err := h.call(event, len(h.logs), h.Count)
		if err == nil {
			err = h.note(c)
		}
		if err != nil {
			return err
		}
		visit(c)
		if s.isStraggler(c, s.count/h.Block) {
			stragglers = append(stragglers, c)
		}
		if s.whole = s.whole && (s.Again == nil || h.Count < h.Hold); s.whole {
			s.held = append(s.held, c)
		} else {
			s.held = stragglers
		}
	}
	return nil
}

// isStraggler also lowers the floor of the call's block, if it is none.
func (s *survey) isStraggler(c *Call, block int) bool {
	known := len(s.floors)
	if before := min(block, known); before > 0 && c.Began.Compare(s.floors[before-1]) < 0 {
		return true
	}
	for len(s.floors) <= block {
		s.floors = append(s.floors, c.Began)
	}
	if c.Began.Compare(s.floors[block]) < 0 {
		s.floors[block] = c.Began
	}
	return false
}

func (h *History) call(e *trace.Event, log, index int) (*Call, error) {
	c := &Call{Event: *e, InLog: log, Index: index, Ended: never, due: never}
	if h.earliest == nil {
		h.earliest = &c.Event
		if err := h.Skew.fits(isDate(e.Start)); err != nil && e.Start != "" {
			return nil, fault(e, "%v", err)
		}
	}
	if e.Start == "" {
		return nil, fault(e, `this event has no "start", but in a history every event has one`)
	}
	var err error
	if c.Began, err = h.time(e, "start", e.Start); err != nil || !c.Returned() {
		return c, err
	}
	if c.Ended, err = h.time(e, "end", e.End); err != nil {
		return nil, err
	}
	if c.Ended.Compare(c.Began) < 0 {
		return nil, fault(e, `the call ends at %s, before it starts at %s`, e.End, e.Start)
	}
	c.due = c.Ended.plus(h.Skew.span).plus(h.Skew.span)
	return c, nil
}

func (h *History) time(e *trace.Event, key, text string) (Time, error) {
	t, err := ParseTime(text)
	if err == nil && isDate(text) != isDate(h.earliest.Start) {
		err = fmt.Errorf("%s:%d starts at %s; all times of a history must be numbers, or all RFC 3339",
			h.earliest.File, h.earliest.Line, h.earliest.Start)
	}
	if err != nil {
		return t, fault(e, "%q is %s: %v", key, pattern.Abridge(strings.TrimSpace(text)), err)
	}
	return t, nil
}

func (h *History) note(c *Call) error {
	h.returned = h.returned || c.Returned()
	if len(c.VC) == 0 {
		return nil
	}
	if own, _ := c.Own(); own < 1 && c.NodeKey != nil {
		return fault(&c.Event, `"vc" needs a count of at least 1 for the event's own node, %q`, pattern.Abridge(c.Node))
	}
	h.nodes[c.Node] = true
	for _, tick := range c.VC {
		if tick.Count > 0 && h.named[tick.Node] == nil {
			h.named[tick.Node] = &c.Event
		}
	}
	return nil
}

func fault(e *trace.Event, format string, args ...any) error {
	return &trace.Error{File: e.File, Line: e.Line, Message: fmt.Sprintf(format, args...)}
}
