package timeline

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

func TestArrowsGoWhereKnowledgeFirstArrives(t *testing.T) {
	senders := func(fromStart bool) [][]int {
		var rows []*row
		for _, e := range []struct {
			node    string
			a, b, c int64
		}{
			{"a", 1, 0, 0},
			{"a", 5, 0, 0},
			{"b", 3, 1, 0}, // counts may skip
			{"b", 3, 2, 0},
			{"c", 3, 2, 1}, // of a only by way of b
			{"a", 6, 1, 0},
			{"b", 6, 3, 1},
		} {
			clock := []trace.Tick{{Node: "a", Count: e.a}, {Node: "b", Count: e.b}, {Node: "c", Count: e.c}}
			rows = append(rows, &row{lane: e.node, clock: clock})
		}
		all := make([][]int, len(rows))
		for _, arrow := range arrows(rows, fromStart) {
			all[arrow[1]] = append(all[arrow[1]], arrow[0])
		}
		return all
	}
	assert.Equal(t, [][]int{nil, nil, {0}, nil, {3}, {2}, {5, 4}}, senders(true))
	assert.Equal(t, [][]int{nil, nil, nil, nil, nil, {2}, {5, 4}}, senders(false))
}

func TestCallsAreRankedByExactTime(t *testing.T) {
	for _, times := range [][4]string{
		{"1700000000000000001", "1700000000000000002", "1700000000000000002.0", "2e18"},
		{`"2026-01-01T10:00:00Z"`, `"2026-01-01T10:00:00.000000001Z"`, `"2026-01-01T09:00:00.000000001-01:00"`, `"2026-01-02T00:00:00Z"`},
	} {
		starts, ends := ranksInTime([]*row{{}, {start: times[3]}, {start: times[0], end: times[1]}, {start: times[2], end: times[3]}})
		assert.Equal(t, [][]int{{0, 3, 1, 2}, {0, 0, 2, 3}}, [][]int{starts, ends}, times)
	}
}

func TestParseRange(t *testing.T) {
	for text, want := range map[string]Range{"1-1": {1, 1}, "1,001-2,000": {1001, 2000}, "11-": {11, MaxEvents + 10}} {
		got, err := ParseRange(text)
		assert.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"", "5", "-5", "0-5", "5-4", "a-b", "1-2-3", "1-250001", "99999999999999999999-"} {
		_, err := ParseRange(text)
		assert.Error(t, err, text)
	}
}

func TestALongRunKeepsItsEndAndSaysSo(t *testing.T) {
	var all chunks
	for first := 1; first < MaxEvents+3*chunkRows; first += chunkRows {
		all = append(all, &chunk{rows: []row{{event: first}, {event: first + chunkRows - 1}}, details: make(Packed, 10)})
	}
	whole := Recording{chunks: all[:MaxEvents/chunkRows].last(MaxEvents, maxBytes)}
	assert.Empty(t, whole.LeftOut())
	long := Recording{chunks: all.last(MaxEvents, maxBytes)}
	assert.Equal(t, "the events before 3001 are left out; --html-events picks others", long.LeftOut())
	assert.Len(t, all.last(MaxEvents, 50), 5)
}
