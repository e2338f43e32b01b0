package calls

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// logOf takes a start and an end for each event.
func logOf(times ...string) Log {
	var events []*trace.Event
	for i := 0; i < len(times); i += 2 {
		events = append(events, &trace.Event{Line: i/2 + 1, Step: &trace.Step{File: "h.log", Start: times[i], End: times[i+1]}})
	}
	return Log{Next: Held(events), Again: func() (Next, func(), error) { return Held(events), func() {}, nil }}
}

// swept lists the beginnings and returns, as +INDEX and -INDEX.
func swept(skew string, options Options, logs ...Log) (order string, err error) {
	if options.Skew, err = ParseSkew(skew); err != nil {
		return "", err
	}
	h, err := Read(logs, options, func(*Call) {})
	if err == nil {
		err = Sweep(h, func(c *Call) int { order += fmt.Sprint("+", c.Index); return c.Index },
			func(index int) bool { order += fmt.Sprint("-", index); return true })
	}
	return order, err
}

func TestTimes(t *testing.T) {
	const inTurn, atOnce = "+0-0+1-1", "+0+1-0-1"
	const day = `"2026-01-05T`
	for _, test := range [][]string{ // the skew, the first call's end, the second's start, and the order
		{"", "1", "2", inTurn},
		{"", "2", "2.0", atOnce},
		{"", "-0.5", "-0.25", inTurn},
		{"", "1e3", "1000", atOnce},
		{"", "9007199254740992", "9007199254740993", inTurn},
		{"", "1767607200.000000001", "1767607200.000000002", inTurn},
		{"0.5", "1", "2", atOnce},
		{"0.49", "1", "2", inTurn},
		{"9223372036854775807", "1", "2", atOnce},
		{"", day + `10:00:00.1Z"`, day + `11:00:00.1+01:00"`, atOnce},
		{"49ms", day + `10:00:00.1Z"`, day + `10:00:00.2Z"`, inTurn},
		{"50ms", day + `10:00:00.1Z"`, day + `10:00:00.2Z"`, atOnce},
	} {
		order, err := swept(test[0], Options{}, logOf(test[1], test[1], test[2], test[2]))
		require.NoError(t, err, test)
		assert.Equal(t, test[3], order, test)
	}
}

func TestFaults(t *testing.T) {
	const date = `"2026-01-05T10:00:00Z"`
	for want, test := range map[string][]string{ // the skew, and the times
		`h.log:2: this event has no "start"`:       {"", "1", "2", "", "3"},
		`h.log:1: no event has an "end"`:           {"", "1", ""},
		"h.log:1: the call ends at 1, before it":   {"", "2", "1"},
		"must be numbers, or all RFC 3339":         {"", "1", "2", date, date},
		`h.log:1: "start" is "noon": want a`:       {"", `"noon"`, ""},
		`h.log:1: "end" is 1e99999: the number do`: {"", "1", "1e99999"},
		"needs a unit": {"5", date, date},
		"has a unit":   {"5ms", "1", "2"},
		"negative":     {"-1", "1", "2"},
	} {
		_, err := swept(test[0], Options{}, logOf(test[1:]...))
		assert.ErrorContains(t, err, want)
	}
}

func TestAFileThatChangesIsAnError(t *testing.T) {
	for _, later := range []Log{logOf("5", "6"), logOf("5", "6", "7", "8", "1", "2")} {
		log := logOf("5", "6", "7", "8", "9", "10")
		log.Again = later.Again
		_, err := swept("", Options{Hold: 1, Block: 1}, log)
		assert.ErrorIs(t, err, errChanged)
	}
}

func TestReadingAgainGivesTheOrderOfHoldingAll(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		times := make([][]string, 1+r.IntN(3))
		for i := range 60 {
			start, log := i-r.IntN(1+r.IntN(40)), r.IntN(len(times))
			times[log] = append(times[log], strconv.Itoa(start), strconv.Itoa(start+r.IntN(9)))
		}
		var orders []string
		for _, options := range []Options{{}, {Hold: 1 + r.IntN(20), Block: 1 + r.IntN(6)}} {
			var logs []Log
			for _, log := range times {
				logs = append(logs, logOf(log...))
			}
			order, err := swept("", options, logs...)
			require.NoError(t, err)
			orders = append(orders, order)
		}
		require.Equal(t, orders[0], orders[1], "seed %d", seed)
	}
}

func TestEachSpellingOfATime(t *testing.T) {
	for _, text := range []string{`"1970-01-01T00:01:00.5Z"`, `"1970-01-01t00:01:00.5z"`, `"1970-01-01 01:01:00.500+01:00"`, "60.5"} {
		got, err := ParseTime(text)
		require.NoError(t, err, text)
		assert.Equal(t, Time{60, unit / 2}, got, text)
	}
}
