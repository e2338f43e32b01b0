package timeline

import (
	"slices"
	"sort"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// maxArrows bounds the arrows into one step.
const maxArrows = 8

// arrows joins the rows by their clocks. A step learns of another node where that node's count is higher than at its
// own step before; the arrow comes from the last such step that it did not learn of through a third.
// Unless the rows start at the beginning, what a node knew before its first step here is not known.
func arrows(rows []*row, fromStart bool) [][2]int {
	all := [][2]int{}
	byNode := map[string][]int{}
	count := func(i int, node string) int64 { return countOf(rows[i].clock, node) }
	for i, r := range rows {
		if r.clock == nil {
			continue
		}
		earlier := byNode[r.lane]
		byNode[r.lane] = append(earlier, i)
		if len(earlier) == 0 && !fromStart {
			continue
		}
		var news []int
		for _, tick := range r.clock {
			var known int64
			if len(earlier) > 0 {
				known = count(earlier[len(earlier)-1], tick.Node)
			}
			if tick.Count <= known || tick.Node == r.lane {
				continue
			}
			others := byNode[tick.Node]
			heard := sort.Search(len(others), func(j int) bool { return count(others[j], tick.Node) > tick.Count })
			if heard > 0 && count(others[heard-1], tick.Node) > known {
				news = append(news, others[heard-1])
			}
		}
		room := len(all) + maxArrows
		for _, from := range news {
			node := rows[from].lane
			passedOn := func(third int) bool { return third != from && count(third, node) >= count(from, node) }
			if len(all) < room && !slices.ContainsFunc(news, passedOn) {
				all = append(all, [2]int{from, i})
			}
		}
	}
	return all
}

func countOf(clock []trace.Tick, node string) int64 {
	if i, found := slices.BinarySearchFunc(clock, node, func(t trace.Tick, node string) int { return strings.Compare(t.Node, node) }); found {
		return clock[i].Count
	}
	return 0
}
