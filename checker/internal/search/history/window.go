package history

import "slices"

// patience is how many states any lane spends on a level that it lets go. While that is enough, a failure is a proof.
const patience = 64

// retire lets go of all but the last levels, so that memory does not grow with the history.
func (l *lane) retire() {
	count := len(l.levels) - l.window
	for at, lv := range l.levels[:count] {
		l.tried = 0
		for l.status == running && (l.thorough || !l.dropped && l.tried < l.patience) && l.serve(at) {
			continue
		}
		l.dropped = l.dropped || lv.hasWork()
		l.held -= lv.configs
		lv.reset()
	}
	l.spare = append(l.spare, l.levels[:count]...)
	l.levels = slices.Delete(l.levels, 0, count)
	if l.settleIn -= count; l.settleIn <= 0 {
		l.settle()
	}
}

// settle lets go of the steps from which all configs descend.
func (l *lane) settle() {
	entries := l.levels[0].entries
	common := entries[0]
	for _, other := range entries[1:] {
		for common != nil && other != common {
			if other != nil && other.point.Level > common.point.Level {
				other = other.before
			} else {
				common = common.before
			}
		}
	}
	// Orders that stay apart make this walk ever longer, so it is made ever more rarely.
	if l.settleIn = entries[0].point.Level; common == nil {
		return
	}
	l.settleIn -= common.point.Level
	l.note(common)
	l.settled = common
	l.steps.Settle(common.point, l.keep)
	for kept := 0; kept < l.keep && common.before != nil; kept++ {
		common = common.before
	}
	common.before = nil
}
