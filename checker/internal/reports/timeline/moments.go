package timeline

import (
	"encoding/json"
	"math/big"
	"slices"
	"time"
)

// ranksInTime numbers the starts and ends of calls in the order of time, with one number for equal times. The page
// draws by rank, so that a short call is as easy to see as a long one, and what overlaps still does.
func ranksInTime(rows []*row) (starts, ends []int) {
	if !slices.ContainsFunc(rows, func(r *row) bool { return r.start != "" }) {
		return nil, nil
	}
	type moment struct {
		at   *big.Float
		rank *int
	}
	var moments []moment
	note := func(text string, rank *int) {
		if at := parseMoment(text); at != nil {
			moments = append(moments, moment{at, rank})
		}
	}
	starts, ends = make([]int, len(rows)), make([]int, len(rows))
	for i, r := range rows {
		note(r.start, &starts[i])
		note(r.end, &ends[i])
	}
	slices.SortFunc(moments, func(a, b moment) int { return a.at.Cmp(b.at) })
	rank := 0
	for i, m := range moments {
		if i == 0 || m.at.Cmp(moments[i-1].at) != 0 {
			rank++
		}
		*m.rank = rank
	}
	return starts, ends
}

// parseMoment reads JSON that is a number or an RFC 3339 time, and otherwise returns nil.
func parseMoment(text string) *big.Float {
	const bits = 128
	if at, _, err := big.ParseFloat(text, 10, bits, big.ToNearestEven); err == nil {
		return at
	}
	var t time.Time
	if json.Unmarshal([]byte(text), &t) != nil {
		return nil
	}
	at := new(big.Float).SetPrec(bits).SetInt64(t.Unix())
	return at.Add(at, big.NewFloat(float64(t.Nanosecond())/1e9))
}
