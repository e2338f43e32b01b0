package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/abstract"
)

// A window is some events around one that does not fit, as package abstract needs them.
type window struct {
	events []*trace.Event       // in an order that every behaviour keeps
	others func() []*trace.Step // lists steps that stand for the events of other logs that may come between; may be nil
	from   []eval.State         // all the states in which a behaviour can be before them; nil if those are not known
	widest bool                 // no window starts earlier
}

// firstWindow is how many events before the one that does not fit a proof looks at first.
const firstWindow = 2

// A proof shows that no behaviour matches an event.
type proof struct {
	event  *trace.Event // that may follow the furthest point, and does not fit there
	latest *trace.Event // that no behaviour matches: the event, or a later one of its log
	// isExact is set if no behaviour gets further than the furthest point.
	isExact bool
	anyway  bool // it holds for any MaxHidden
	states  int  // that the search had tried by then
}

// refute tries to prove that no behaviour gets past an event that may follow the furthest point. It looks at ever
// more of the events before, and if it may look ahead at as many after, until the fuel is spent.
func (s *search) refute(fuel int, ahead bool) *proof {
	if s.interpreter == nil {
		s.interpreter = abstract.New(s.model, s.halt)
	}
	events, _ := s.feed.ready(s.furthest, nil)
	s.interpreter.Fuel = fuel
	for size := firstWindow; len(events) > 0 && s.interpreter.Fuel > 0 && !s.halt.Load(); size *= 3 {
		after := 0
		if ahead && !s.Growing {
			after = size
		}
		var wider []*trace.Event
		for _, event := range events {
			w, ok := s.feed.around(s, event, size, after)
			if !ok {
				continue
			}
			if found := s.refuteIn(w, event); found != nil {
				return found
			} else if !w.widest {
				wider = append(wider, event)
			}
		}
		events = wider
	}
	return nil
}

// refuteIn tries to prove that no behaviour gets through a window.
func (s *search) refuteIn(w window, event *trace.Event) *proof {
	claim := abstract.Window{From: w.from, Hidden: s.Hidden, MaxHidden: s.MaxHidden}
	for i, e := range w.events {
		if claim.Events = append(claim.Events, e.Step); e == event {
			claim.Checked = i
		}
	}
	if s.stuck.Broken != "" {
		claim.Checks = s.checks
	}
	last, refuted := s.interpreter.Refute(claim)
	if refuted && w.others != nil { // they only allow more, and cost far more
		claim.Others = w.others()
		last, refuted = s.interpreter.Refute(claim)
	}
	if !refuted || last < claim.Checked {
		return nil
	}
	found := &proof{event: event, latest: w.events[last], isExact: last == claim.Checked && s.furthest.cut == nil, anyway: true, states: s.states}
	if claim.Others == nil && s.mayHide() || slices.ContainsFunc(claim.Events, func(e *trace.Step) bool { return e.Via != nil }) {
		claim.MaxHidden, s.interpreter.Fuel = abstract.Unbounded, max(s.interpreter.Fuel, firstFuel)
		if claim.From != nil && !slices.EqualFunc(claim.From, s.initials, slices.Equal) {
			claim.From = nil // only under the bound is it known to be the state there
		}
		_, found.anyway = s.interpreter.Refute(claim)
	}
	return found
}

// restOnProof makes the proof the ground of the verdict. A search that was complete as well has found the furthest point.
func (s *search) restOnProof(complete bool) {
	p := s.proof
	events, _ := s.feed.ready(s.furthest, nil)
	if slices.Contains(events, p.latest) {
		p.event = p.latest
	}
	if !complete && p.event != s.stuck.Event && slices.Contains(events, p.event) {
		s.stuck = Stuck{Event: p.event}
	}
	if !complete && p.latest != s.stuck.Event {
		s.stuck.Latest = p.latest
	}
	s.incomplete, s.stuck.HiddenCut = "", !p.anyway && (s.stuck.HiddenCut || !complete)
}

// root returns states, one of which every behaviour that the search has not ruled out has after so many events.
func (s *search) root() (states []eval.State, events int) {
	if s.incomplete != "" || len(s.open) == 0 || s.open[0].from == nil && s.open[0].detour == nil {
		return s.initials, 0
	}
	origin := s.open[0].origin()
	return []eval.State{origin.State}, origin.Events
}

func (f *stream) around(s *search, _ *trace.Event, before, after int) (w window, ok bool) {
	states, root := s.root()
	stuck := s.furthest.Events
	start := max(stuck-before, root, f.first)
	if w.widest = start > stuck-before || start == root; start == root {
		w.from = states
	}
	f.readUpTo(stuck + 1 + after)
	w.events = f.held[start-f.first : min(stuck+1+after-f.first, len(f.held))]
	return w, true
}

// around keeps to the event's own log. What other logs do meanwhile may happen in any order, and any number of times.
func (l *lattice) around(s *search, event *trace.Event, before, after int) (w window, ok bool) {
	log, stuck := l.Logs[event.Log], int(s.furthest.cut[event.Log])
	start := max(stuck-before, 0)
	w.events, w.widest = log[start:min(stuck+1+after, len(log))], start == 0
	if start == 0 {
		w.from = s.initials
	}
	w.others = func() []*trace.Step { return l.meanwhile(w, &s.interpreter.Fuel) }
	return w, !s.Growing
}

// meanwhile outlines the events of other logs that may come within a window.
func (l *lattice) meanwhile(w window, fuel *int) []*trace.Step {
	first, last := w.events[0], w.events[len(w.events)-1]
	var others abstract.Outlines
	for i, other := range l.Logs {
		if i == int(first.Log) {
			continue
		}
		// What must come before the first event is over when the window starts, unless that is the run's start.
		if w.from == nil {
			other = other[first.Needs[i]:]
		}
		for _, e := range other {
			if e.Needs[last.Log] > last.Needs[last.Log] {
				break
			}
			others.Add(e.Step)
			*fuel--
		}
	}
	return others.Steps
}
