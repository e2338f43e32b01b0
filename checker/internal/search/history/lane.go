package history

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

type status int

const (
	running  status = iota
	passed          // some order fits all calls
	refuted         // no order does
	unproven        // none of those that were tried does, but some were left out
	stalled         // by a budget or an error
)

// A lane searches the orders of some calls, one return at a time.
//
// It has a level for each return. A config at a level has taken all calls that returned before, and some of those that
// are open; it passes to the next level once it has taken the returning call. With
//
//	Write(1)  |-------|
//	Read(1)     |---|
//
// the first level is the return of Read(1). The read does not fit the initial state, so the lane tries the other
// open call first; then it fits, and the config passes both levels.
type lane struct {
	steps    *match.Steps
	changes  func(*calls.Call) bool // nil if reads may not be taken early
	budget   int                    // states that may be tried without getting further
	window   int                    // levels that are always kept
	patience int
	keep     int     // settled steps that are kept, for a diagnosis
	thorough bool    // a level is searched to its end before it is let go, whatever that costs
	advice   []int32 // to follow; see search.advice
	notes    []int32 // advice to give
	progress *atomic.Int64

	open      []*call // that will return, by start; levels share its prefixes
	pending   []*call // that never return, by start
	freeSlots []int
	levels    []*level // the last is that of the next return
	spare     []*level
	held      int // configs in all levels
	tried     int
	dropped   bool // levels were let go with work left
	missed    string
	settled   *step // all configs descend from it
	settleIn  int   // levels to let go before the next try to settle

	status   status
	why      string // the lane is unproven or stalled
	err      error
	furthest *step       // of the first config that reached the last level
	stuck    match.Stuck // what is known of the last level
}

// A call is one that has begun in a lane.
type call struct {
	logged   *calls.Call
	lane     *lane
	slot     int  // its bit in config.taken or, if it never returns, in config.spent
	readOnly bool // its step changes nothing, in any state
	waits    bool // a call that was open with it may have to come first
}

// Index is that of the logged call, or -1 for none.
func (c *call) Index() int {
	if c == nil {
		return -1
	}
	return c.logged.Index
}

func (s *search) newLane(steps *match.Steps, window int) *lane {
	l := &lane{steps: steps, budget: steps.MaxStates, window: window, patience: cmp.Or(s.Patience, patience), keep: match.History, levels: []*level{{}}}
	// An early read would change how many hidden steps may follow, the behaviour's length, or what the clocks allow.
	if !s.Plain && len(s.Hidden) == 0 && !steps.Impure && !s.clocks {
		l.changes = func(c *calls.Call) bool { return s.partition.Changes(c.Step) }
	}
	return l
}

func (l *lane) start() {
	points, err := l.steps.First()
	l.stall(err)
	for _, point := range points {
		if l.isSafe(point, true) {
			l.enter(0, config{step: &step{point: point}})
		}
	}
	if l.noteMiss(); l.furthest == nil {
		l.fail()
	}
}

func (l *lane) begin(logged *calls.Call) *call {
	c := &call{logged: logged, lane: l, readOnly: l.changes != nil && !l.changes(logged), waits: len(logged.VC) > 0}
	c.waits = c.waits || slices.ContainsFunc(l.open, func(other *call) bool { return other.logged.Precedes(logged) })
	switch last := len(l.freeSlots) - 1; {
	case !logged.Returned() && c.readOnly: // it need not be taken, and can help nothing
	case !logged.Returned():
		c.slot, l.pending = len(l.pending), append(l.pending, c)
	case last < 0:
		c.slot, l.open = len(l.open), append(l.open, c)
	default:
		c.slot, l.freeSlots, l.open = l.freeSlots[last], l.freeSlots[:last], append(l.open, c)
	}
	return c
}

// end searches until a config has taken a call that returns. For nil it searches for one in which the run may end.
func (l *lane) end(c *call) {
	last := len(l.levels) - 1
	lv := l.levels[last]
	lv.returning, lv.open, lv.pending = c, l.open, l.pending
	if l.tried = 0; c != nil {
		i := slices.Index(l.open, c)
		l.open = append(append(make([]*call, 0, len(l.open)+1), l.open[:i]...), l.open[i+1:]...)
		l.freeSlots = append(l.freeSlots, c.slot)
	}
	for effort := firstEffort; l.isAt(last); effort = min(2*effort, maxEffort+last) {
		if l.goBack(last, effort); l.isAt(last) && !slices.ContainsFunc(l.levels, (*level).hasWork) {
			l.noteMiss()
			l.fail()
		}
	}
	if l.status == running && len(l.levels) > 2*l.window {
		l.retire()
	}
	if l.noteMiss(); l.progress != nil {
		l.progress.Store(int64(l.furthest.point.Events))
	}
}

// The effort of one round, in states. A config may need a round for each level that it passes, so there may be many.
const firstEffort, maxEffort = 64, 1 << 20

// goBack serves the last level and then those before it, until a config passes the last. The further back a level is,
// the smaller its share of the effort. So the many orders of the latest calls cannot hide one early choice for long.
func (l *lane) goBack(last, effort int) {
	for from := last; from >= 0 && last-from < effort && l.isAt(last); from-- {
		limit := l.tried + effort/(1+last-from)
		for at := from; at >= from && l.isAt(last); {
			mayServe := len(l.levels[at].fresh) > 0 || at == from && l.tried < limit
			if !mayServe || !l.serve(at) {
				at--
			} else if at < last && len(l.levels[at+1].fresh) > 0 {
				at++
			}
		}
	}
}

// isAt reports whether the lane is still trying to pass a level.
func (l *lane) isAt(last int) bool { return l.status == running && len(l.levels) == last+1 }

// enter adds a config to a level from the one before.
func (l *lane) enter(at int, c config) {
	if at == len(l.levels) {
		if len(l.spare) == 0 {
			l.spare = append(l.spare, &level{})
		}
		l.levels, l.spare = append(l.levels, l.spare[len(l.spare)-1]), l.spare[:len(l.spare)-1]
		l.furthest, l.stuck = nil, match.Stuck{}
	}
	if lv := l.levels[at]; l.offer(lv, c) {
		lv.entries = append(lv.entries, c.step)
	}
	if l.furthest == nil {
		l.furthest = c.step
	}
}

func (l *lane) offer(lv *level, c config) bool {
	isNew := l.isNew(lv, c)
	if isNew {
		lv.fresh = append(lv.fresh, c)
	}
	return isNew
}

// configBytes is about what a config costs, with a state that shares most of its values.
const configBytes = 600

func (l *lane) isNew(lv *level, c config) bool {
	if !lv.seen.add(c, l.steps) {
		return false
	}
	lv.configs, l.held, l.tried = lv.configs+1, l.held+1, l.tried+1
	switch {
	case l.status != running:
	case l.tried > l.budget:
		l.status, l.why = stalled, fmt.Sprintf("%d states were tried without getting past this call's return (see --max-states)", l.budget)
	case int64(l.held) > l.steps.MaxMemory/configBytes+int64(4*l.window):
		l.status, l.why = stalled, "the orders of the open calls need more memory than --max-memory allows"
	}
	return true
}

// noteMiss takes over what the steps have missed, as lanes share them.
func (l *lane) noteMiss() { l.missed, l.steps.Missed = cmp.Or(l.missed, l.steps.Missed), "" }

func (l *lane) fail() {
	switch {
	case l.status != running:
	case l.missed != "":
		l.status, l.why = unproven, l.missed
	case l.dropped:
		l.status, l.why = unproven, "not all orders of the earlier calls were tried"
	default:
		l.status = refuted
	}
}

func (l *lane) stall(err error) {
	if err != nil && l.status == running {
		l.status, l.err = stalled, err
	}
}

func (l *lane) mayGainByThoroughness() bool { return l.status == unproven && l.dropped }

// stuckAt returns the call that no config got past, or nil.
func (l *lane) stuckAt() *call { return l.levels[len(l.levels)-1].returning }
