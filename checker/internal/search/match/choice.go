package match

import (
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A choice is all the ways to match one more event after a point. They are listed a few at a time:
// each ready event from the point itself, then each after one hidden step, then after two.
type choice struct {
	from    *Point // where events are being tried; nil in the choice of an initial state
	events  []*trace.Event
	listed  int      // events whose successors of from were listed
	pending []*Point // those successors, not yet tried, the likeliest last

	// Likely steps come before a full listing: those of the next event, and those by way of hidden steps.
	triedLikely bool
	bridged     int // events

	detour *detour // nil until hidden steps are needed
}

// A detour is a breadth-first search by hidden steps.
type detour struct {
	origin *Point
	queue  []*Point // entered, by rising Level; those from index next on await their events
	next   int
	grown  int // those before this index have had their hidden steps listed
}

func (o *Options) mayHide() bool { return len(o.Hidden) > 0 && o.MaxHidden > 0 }

func (s *search) isOpen(c *choice) bool {
	return len(c.pending) > 0 || c.listed < len(c.events) || c.from != nil && s.mayHide()
}

// take returns the next point that c leads to, or nil.
func (s *search) take(c *choice) (at *Point, err error) {
	for {
		for last := len(c.pending) - 1; last >= 0; last-- {
			at, c.pending[last], c.pending = c.pending[last], nil, c.pending[:last]
			if entered, err := s.enter(at, 0); entered || err != nil {
				if last > 0 && !s.isFurther(at) {
					s.crowds.countRivals(at, c.pending[last-1])
				}
				return at, err
			}
		}
		if s.isStalled() && s.isOpen(c) {
			return nil, errStalled
		}
		if c.listed == len(c.events) {
			if c.from == nil || len(s.Hidden) == 0 {
				return nil, nil
			}
			if c.detour == nil && c.bridged < len(c.events) && !s.Plain {
				end := s.aside()
				c.pending = s.bridge(c.from, c.events[c.bridged], s.MaxHidden, s.ownHiddenSteps)
				c.bridged++
				end()
				continue
			}
			if c.from, err = s.hide(c); c.from == nil || err != nil {
				return nil, err
			}
			c.listed = 0
		}
		if s.orders != nil {
			c.pending, err = s.inFewOrders(c.from, c.events)
			c.listed = len(c.events)
		} else {
			err = s.listNext(c)
		}
		if err != nil {
			return nil, err
		}
		s.stuck.Misfit = s.stuck.Misfit || c.from == s.furthest && len(c.pending) == 0
	}
}

// listNext lists the likely successors for the next event of a choice, or if those were tried all of them.
func (s *search) listNext(c *choice) (err error) {
	event := c.events[c.listed]
	if !c.triedLikely {
		if likely := s.likelyAfter(c.from, event); len(likely) > 0 {
			c.pending, c.triedLikely = likely, true
			return nil
		}
		if c.from == s.furthest && len(c.events) == 1 && s.isSurprise(event) {
			return errStalled
		}
	}
	c.pending, err = s.after(c.from, event, c.pending)
	if c.listed > 0 && len(c.pending) > 0 {
		s.crowds.count(EventOrder, -1)
	}
	c.listed, c.triedLikely = c.listed+1, false
	if len(c.pending) > 1 && !s.Plain {
		habit := s.habitOf(event.Action)
		if habit.lean != 0 {
			s.byLikelihood(c.from, c.pending, event)
		}
		if !habit.varies {
			habit.varies = true
			c.pending = append(c.pending, s.likelyAfter(c.from, event)...)
		}
	}
	return err
}

// hide returns the next point that hidden steps alone lead to, or nil.
func (s *search) hide(c *choice) (*Point, error) {
	if c.detour == nil {
		c.detour = &detour{origin: c.from, queue: []*Point{c.from}, next: 1}
		s.tried.add(s.tried.key(c.from), 0)
	}
	d := c.detour
	for ; d.next == len(d.queue); d.grown++ {
		if d.grown == len(d.queue) {
			return nil, nil
		}
		from := d.queue[d.grown]
		hidden := from.Level - d.origin.Level + 1
		if hidden > s.MaxHidden {
			s.noteCut(d.queue[d.grown:])
			return nil, nil
		}
		steps, err := s.hiddenSteps(from)
		if err != nil {
			return nil, err
		}
		for _, step := range steps {
			entered, err := s.enter(step, hidden)
			if err != nil {
				return nil, err
			}
			if entered {
				d.queue = append(d.queue, step)
				s.crowds.count(HiddenStep, step.Action)
			}
		}
	}
	d.next++
	return d.queue[d.next-1], nil
}

// noteCut looks one hidden step past the limit, to tell whether the limit mattered at the furthest point.
func (s *search) noteCut(last []*Point) {
	if s.stuck.HiddenCut || last[0].Events < s.furthest.Events {
		return
	}
	// What lies past the limit is no part of the search, and neither are its faults.
	defer func(before string) { s.incomplete = before }(s.incomplete)
	for _, from := range last {
		steps, _ := s.hiddenSteps(from)
		for _, step := range steps {
			if s.feed.place(step); s.tried.has(s.tried.key(step), s.MaxHidden) {
				continue
			}
			if broken, err := s.broken(step); broken == nil && err == nil {
				s.stuck.HiddenCut = true
				return
			}
		}
	}
}
