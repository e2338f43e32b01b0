package timeline

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
)

// ranksInTime numbers the starts and ends of calls in the order of time, with one number for equal times. The page
// draws by rank, so that a short call is as easy to see as a long one, and what overlaps still does.
func ranksInTime(rows []*row) (starts, ends []int) {
	if !slices.ContainsFunc(rows, func(r *row) bool { return r.start != "" }) {
		return nil, nil
	}
	type moment struct {
		at   calls.Time
		rank *int
	}
	var moments []moment
	note := func(text string, rank *int) {
		if at, err := calls.ParseTime(text); err == nil {
			moments = append(moments, moment{at, rank})
		}
	}
	starts, ends = make([]int, len(rows)), make([]int, len(rows))
	for i, r := range rows {
		note(r.start, &starts[i])
		note(r.end, &ends[i])
	}
	slices.SortFunc(moments, func(a, b moment) int { return a.at.Compare(b.at) })
	rank := 0
	for i, m := range moments {
		if i == 0 || m.at.Compare(moments[i-1].at) != 0 {
			rank++
		}
		*m.rank = rank
	}
	return starts, ends
}
