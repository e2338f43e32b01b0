package timeline

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// maxArrows bounds the arrows into one step.
const maxArrows = 8

// link fills each step's After. A step learns of another node where that node's count is higher than at its own
// step before; the arrow comes from the last such step that it did not learn of through a third.
// Unless the steps start at the beginning, what a node knew before its first step here is not known.
func link(steps []Step, fromStart bool) {
	byNode := map[string][]int{}
	count := func(step int, node string) int64 { return countOf(steps[step].event.VC, node) }
	for i := range steps {
		e := steps[i].event
		if e == nil || e.VC == nil {
			continue
		}
		earlier := byNode[e.Node]
		byNode[e.Node] = append(earlier, i)
		if len(earlier) == 0 && !fromStart {
			continue
		}
		var news []int
		for _, tick := range e.VC {
			var known int64
			if len(earlier) > 0 {
				known = count(earlier[len(earlier)-1], tick.Node)
			}
			for _, other := range slices.Backward(byNode[tick.Node]) {
				if own := count(other, tick.Node); own <= tick.Count {
					if own > known && tick.Node != e.Node {
						news = append(news, other)
					}
					break
				}
			}
		}
		for _, from := range news {
			node := steps[from].event.Node
			passedOn := func(third int) bool { return third != from && count(third, node) >= count(from, node) }
			if len(steps[i].After) < maxArrows && !slices.ContainsFunc(news, passedOn) {
				steps[i].After = append(steps[i].After, from)
			}
		}
	}
}

func countOf(clock []trace.Tick, node string) int64 {
	if i, found := slices.BinarySearchFunc(clock, node, func(t trace.Tick, node string) int { return strings.Compare(t.Node, node) }); found {
		return clock[i].Count
	}
	return 0
}
