package history

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// A level is the time just before one return.
type level struct {
	returning     *call // nil after the last return
	open, pending []*call

	fresh   []config   // a stack: each gets its likeliest move
	waiting []deferred // a queue: each gets its other moves, so that few calls are taken early before many are
	served  int        // of waiting
	seen    seen
	entries []*step // of the configs that came from the level before
	configs int
}

// Shown lists the open calls. One of them may show the result of a call that never returned.
func (lv *level) Shown() (steps []*trace.Step) {
	for _, c := range lv.open {
		steps = append(steps, c.logged.Step)
	}
	return steps
}

func (lv *level) hasWork() bool { return len(lv.fresh) > 0 || lv.served < len(lv.waiting) }

// reset makes a level as new, but keeps the room of a small one.
func (lv *level) reset() {
	if lv.configs > few {
		*lv = level{}
		return
	}
	*lv = level{fresh: emptied(lv.fresh), waiting: emptied(lv.waiting), entries: emptied(lv.entries), seen: seen{few: emptied(lv.seen.few)}}
}

func emptied[T any](list []T) []T {
	clear(list[:cap(list)])
	return list[:0]
}

type deferred struct {
	config
	tried *call
}

// serve does a piece of a level's work, if it has any.
func (l *lane) serve(at int) bool {
	lv := l.levels[at]
	if last := len(lv.fresh) - 1; last >= 0 {
		c := lv.fresh[last]
		lv.fresh = lv.fresh[:last]
		l.firstMove(at, c)
		return true
	}
	if lv.served == len(lv.waiting) {
		return false
	}
	lv.served++
	l.otherMoves(lv, lv.waiting[lv.served-1])
	return true
}

func (l *lane) firstMove(at int, c config) {
	lv, r := l.levels[at], l.levels[at].returning
	if r == nil {
		l.finish(lv, c)
		return
	}
	if !c.taken.has(r.slot) && l.advice == nil {
		early := l.withReads(lv, c)
		if early.step != c.step && !l.isNew(lv, early) {
			return
		}
		c = early
	}
	if c.taken.has(r.slot) {
		c.taken = c.taken.without(r.slot)
		l.enter(at+1, c)
		return
	}
	first := l.needed(lv, c)
	lv.waiting = append(lv.waiting, deferred{c, first})
	if !first.readOnly || l.advice != nil {
		l.take(lv, c, first)
	}
}

func (l *lane) finish(lv *level, c config) {
	ends, why, err := l.steps.Ends(c.point)
	if l.stall(err); ends {
		l.status, l.furthest = passed, c.step
		return
	}
	l.stuck.Unfinished = cmp.Or(l.stuck.Unfinished, why)
	lv.waiting = append(lv.waiting, deferred{config: c})
}

func (l *lane) otherMoves(lv *level, c deferred) {
	if l.advice != nil {
		if early := l.withReads(lv, c.config); early.step != c.step {
			l.offer(lv, early)
			return
		}
	}
	// The last that is offered is served first.
	l.hide(lv, c.config)
	for _, others := range [][]*call{lv.pending, lv.open} {
		for _, other := range slices.Backward(others) {
			if other != c.tried && !other.readOnly && !c.has(other) {
				l.take(lv, c.config, other)
			}
		}
	}
}

// withReads takes every open call that fits and changes nothing. Whatever can follow without one can follow with it.
// A call that must wait for another began later, so one pass finds all.
func (l *lane) withReads(lv *level, c config) config {
	for _, read := range lv.open {
		if read.readOnly && !c.has(read) {
			if points := l.after(lv, c, read); len(points) > 0 {
				c = c.with(read, points[0])
			}
		}
	}
	return c
}

// needed returns the returning call, or one that must come before it or is advised to.
func (l *lane) needed(lv *level, c config) *call {
	first := lv.returning
	for range len(lv.open) + len(lv.pending) { // advice may go in a circle
		before := cmp.Or(c.awaited(lv, first), l.advised(lv, c, first))
		if before == nil {
			break
		}
		first = before
	}
	return first
}

func (l *lane) advised(lv *level, c config, next *call) *call {
	if l.advice == nil {
		return nil
	}
	index := int(l.advice[next.Index()]) - 1
	for _, others := range [][]*call{lv.open, lv.pending} {
		if i := slices.IndexFunc(others, func(other *call) bool { return other.logged.Index == index }); i >= 0 && !c.has(others[i]) {
			return others[i]
		}
	}
	return nil
}

func (l *lane) take(lv *level, c config, next *call) {
	for _, point := range l.after(lv, c, next) {
		l.offer(lv, c.with(next, point))
	}
}

// after lists the safe points to which a call leads, if its turn may have come.
func (l *lane) after(lv *level, c config, next *call) []*match.Point {
	if c.awaited(lv, next) != nil || c.heard.isPast(next.logged) {
		return nil
	}
	points, err := l.steps.AfterHinted(c.point, &next.logged.Event, lv)
	l.stall(err)
	blame := next == l.stuckAt() && lv.returning == next
	l.stuck.HiddenCut = l.stuck.HiddenCut || blame && l.steps.ViaCut(&next.logged.Event)
	return slices.DeleteFunc(points, func(point *match.Point) bool { return !l.isSafe(point, blame) })
}

func (l *lane) hide(lv *level, c config) {
	if len(l.steps.Hidden) == 0 {
		return
	}
	points, err := l.steps.AfterHidden(c.point)
	l.stall(err)
	for _, point := range points {
		next := c
		next.step, next.hidden = &step{before: c.step, point: point}, c.hidden+1
		switch {
		case next.hidden > l.steps.MaxHidden:
			l.stuck.HiddenCut = l.stuck.HiddenCut || lv.returning == l.stuckAt() && !lv.seen.has(next, l.steps)
		case l.isSafe(point, false):
			l.offer(lv, next)
		}
	}
}

// isSafe checks a new point. With blame, a check that it breaks is a reason why the lane is stuck.
func (l *lane) isSafe(point *match.Point, blame bool) bool {
	safe, broken, err := l.steps.Check(point)
	if l.stall(err); blame && broken != "" && l.stuck.Broken == "" {
		l.stuck.Broken, l.stuck.Breaking = broken, l.steps.Culprit(point)
	}
	return safe && err == nil
}
