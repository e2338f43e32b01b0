package trace

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"sync"
)

// Growing gathers the logs of a run while they are written.
type Growing struct {
	readers []*Reader
	reading sync.WaitGroup
	changed chan struct{}

	mu   sync.Mutex
	logs [][]*Event
	ends []error // by log: why it ended, or nil while it may grow
}

// Grow starts the readers. They must not be used again before Stop.
func Grow(readers []*Reader, v *Vocabulary) *Growing {
	g := &Growing{readers: readers, changed: make(chan struct{}, 1), logs: make([][]*Event, len(readers)), ends: make([]error, len(readers))}
	for l, r := range readers {
		g.reading.Go(func() {
			for r.Start(v); g.take(l, r); {
			}
		})
	}
	return g
}

func (g *Growing) take(l int, r *Reader) (more bool) {
	e, err := r.Next()
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.ends[l] = err; err == nil {
		g.logs[l] = append(g.logs[l], e)
	}
	select {
	case g.changed <- struct{}{}:
	default:
	}
	return err == nil
}

// Stop closes the readers.
func (g *Growing) Stop() {
	for _, r := range g.readers {
		r.Close()
	}
	g.reading.Wait()
}

// A Prefix is as much of a growing run as can be ordered: the events all of whose causes have been read.
type Prefix struct {
	*Run
	Open    []int  // the logs that may have more events; none if this is the whole run
	Waiting *Event // one of those that are left out for a cause that has not been read, or nil
}

// Next waits for news from any log, and returns a Prefix that has events or is the whole run.
func (g *Growing) Next(ctx context.Context) (*Prefix, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-g.changed:
		}
		g.mu.Lock()
		logs, ends := slices.Clone(g.logs), slices.Clone(g.ends)
		g.mu.Unlock()
		if p, err := g.prefix(logs, ends); err != nil || p != nil {
			return p, err
		}
	}
}

func (g *Growing) prefix(logs [][]*Event, ends []error) (p *Prefix, err error) {
	p = &Prefix{}
	for l, end := range ends {
		switch {
		case end == nil:
			p.Open = append(p.Open, l)
		case errors.Is(end, io.EOF):
		case !g.readers[l].holdsOnlyHeader(end):
			return nil, end
		}
	}
	if p.Open != nil {
		p.Waiting = cutBack(logs, p.Open)
	}
	total := 0
	for l, log := range logs {
		copies := make([]*Event, len(log)) // ordering writes to them
		for i, e := range log {
			copies[i] = new(*e)
		}
		logs[l], total = copies, total+len(log)
	}
	switch {
	case total == 0 && p.Open != nil:
		return nil, nil
	case total == 0:
		return nil, ends[0]
	}
	p.Run, err = order(logs, total)
	return p, err
}

// cutBack ends each log before its first event whose clock counts one that is unread, or itself cut off.
// It returns an event that waits for an unread one.
func cutBack(logs [][]*Event, open []int) (waiting *Event) {
	unknown := map[string]int64{} // by node: the lowest count that may belong to an event outside the logs
	for l, log := range logs {
		for _, e := range log {
			if own, ok := e.ownCount(); ok && slices.Contains(open, l) {
				unknown[e.Node] = max(unknown[e.Node], min(own, math.MaxInt64-1)+1)
			} else if ok {
				unknown[e.Node] = math.MaxInt64
			}
		}
	}
	for again := true; again; {
		again = false
		held := map[string]bool{}
		for _, log := range logs {
			for _, e := range log {
				held[e.Node] = true
			}
		}
		waits := func(e *Event) bool {
			return slices.ContainsFunc(e.VC, func(t Tick) bool {
				return t.Node != e.Node && t.Count > 0 && (t.Count >= unknown[t.Node] || !held[t.Node])
			})
		}
		for l, log := range logs {
			i := slices.IndexFunc(log, waits)
			if i < 0 {
				continue
			}
			if waiting == nil {
				waiting = log[i]
			}
			for _, e := range log[i:] {
				if own, ok := e.ownCount(); ok {
					unknown[e.Node] = min(unknown[e.Node], own)
				}
			}
			logs[l], again = log[:i], true
		}
	}
	return waiting
}

func (e *Event) ownCount() (int64, bool) {
	if i, found := slices.BinarySearchFunc(e.VC, Tick{Node: e.Node}, byNode); found && e.NodeKey != nil {
		return e.VC[i].Count, true
	}
	return 0, false
}

// Unsettled lists the open logs whose next event could stand right after some order of at most this many events.
// If there is none, and no order of the Prefix can be matched further than that, then neither can any of the run.
func (p *Prefix) Unsettled(events int) (logs []int) {
	for _, l := range p.Open {
		before := 0
		if log := p.Logs[l]; len(log) > 0 {
			before = 1
			for _, need := range log[len(log)-1].Needs {
				before += int(need)
			}
		}
		if before <= events {
			logs = append(logs, l)
		}
	}
	return logs
}
