package history

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const cells = `VARIABLE f
Init == f = [k \in 0..1 |-> 0]
Write(k, v) == f' = [f EXCEPT ![k] = v]
Read(k, v) == f[k] = v /\ UNCHANGED f
Copy(k, v) == f' = [f EXCEPT ![k] = f[v]]
Bump(k, v) == f' = [f EXCEPT ![k] = @ + v]
Guess(k, v) == \E n \in Nat : n * n = 10000 * v /\ f' = [f EXCEPT ![k] = n]
Tick == f' = [f EXCEPT ![0] = @ + 1]
Next == Tick \/ \E k \in 0..1, v \in 0..9 : Write(k, v) \/ Read(k, v) \/ Copy(k, v) \/ Bump(k, v) \/ Guess(k, v)
Ordered == f[0] <= f[1]
Small == \A k \in 0..1 : f[k] < 5
Gently == [][f'[0] - f[0] < 2]_f
`

// history turns "Write 0 1 3-4, Read 0 1 5-" into lines. A fifth word is more JSON.
func history(text string) (lines []string) {
	for call := range strings.SplitSeq(text, ", ") {
		words := append(strings.Fields(call), "")
		start, end, _ := strings.Cut(words[3], "-")
		if end != "" {
			end = `,"end":` + end
		}
		lines = append(lines, fmt.Sprintf(`{"action":%q,"args":[%s,%s],"start":%s%s%s}`, words[0], words[1], words[2], start, end, words[4]))
	}
	return lines
}

func TestGuards(t *testing.T) {
	const a1, b1 = `,"node":"a","vc":{"a":1}`, `,"node":"b","vc":{"a":1,"b":1}`
	var farApart strings.Builder
	for i := range 10 {
		fmt.Fprintf(&farApart, ", Bump 0 0 %d-%d", 10+i, 20+i)
	}
	for name, test := range map[string]struct {
		calls, config, hidden string
		want                  match.Verdict
	}{
		"parts that pass alone need one order": {
			calls: `Write 0 1 1-2 ,"node":"a", Write 1 1 1-2 ,"node":"b", Read 1 0 2-3 ,"node":"a", Read 0 0 2-3 ,"node":"b"`, want: match.Rejected,
		},
		"an invariant across parts holds":          {calls: "Write 0 1 1-2, Write 1 1 3-4", config: "INVARIANT Ordered", want: match.Rejected},
		"and is not asked of one part":             {calls: "Write 1 1 1-2, Write 0 1 3-4", config: "INVARIANT Ordered", want: match.Accepted},
		"a key that is read joins two parts":       {calls: "Write 1 7 1-2, Copy 0 1 3-4, Read 0 7 5-6", want: match.Accepted},
		"hidden steps belong to no part":           {calls: "Write 1 0 1-2, Write 1 0 3-4, Read 0 3 5-6", hidden: "Tick", want: match.Accepted},
		"a read may have to wait for hidden steps": {calls: "Read 1 0 1-4, Read 0 2 2-3", hidden: "Tick", want: match.Accepted},
		"hidden steps are bounded":                 {calls: "Read 0 2 2-3", hidden: "Tick", want: match.Rejected},
		"a write of the same value is no read":     {calls: "Write 0 0 1-4, Write 0 1 2-3, Read 0 0 5-6", want: match.Accepted},
		"a call that never returned counts once":   {calls: "Bump 0 1 1-, Read 0 2 2-3", want: match.Rejected},
		"and is kept where it was not needed":      {calls: "Write 0 1 1-, Write 0 1 2-9, Read 0 1 3-4, Write 0 0 10-11, Read 0 1 12-13", want: match.Accepted},
		"even if it was the shortest way": {
			calls: "Write 0 3 1-, Write 0 1 1-5, Bump 0 2 1-5, Write 0 7 1-5, Write 0 8 1-5, Read 0 3 2-3, Write 0 0 6-7, Read 0 3 8-9", want: match.Accepted,
		},
		"and cannot follow one that has heard of it": {calls: "Write 0 1 1- " + a1 + ", Read 0 0 2-3 " + b1 + ", Read 0 1 4-5", want: match.Rejected},
		"an early read cannot shut it out":           {calls: "Copy 0 1 0-0, Write 0 1 1- " + a1 + ", Read 1 0 2-9 " + b1 + ", Read 0 1 4-5", want: match.Accepted},
		"a bad step does not hide a good one":        {calls: "Write 0 2 1-3, Write 0 1 1-4, Write 0 2 1-5", config: "PROPERTY Gently", want: match.Accepted},
		"orders that were let go are tried again":    {calls: "Write 0 1 1-3, Write 0 2 2-4" + farApart.String() + ", Read 0 1 40-41", want: match.Accepted},
		"steps that were not listed prove nothing":   {calls: "Guess 0 1 1-2, Write 1 1 1-2", want: match.Inconclusive},
	} {
		t.Run(name, func(t *testing.T) {
			m := build(t, cells, test.config)
			options := Options{Window: 1, Patience: 1}
			if test.hidden != "" {
				options.Hidden, options.MaxHidden = actions(t, m, test.hidden), 1
			}
			assert.Equal(t, test.want, check(t, m, options, history(test.calls)...).Verdict)
			if test.want != match.Rejected {
				assert.False(t, aPartFails(t, m, options, decode(t, m, history(test.calls))))
			}
		})
	}
}

func TestASpecThatCountsStepsSeesEveryCall(t *testing.T) {
	m := build(t, `VARIABLE f
Init == f = [k \in 0..1 |-> 0]
Read(k, v) == f[k] = v /\ UNCHANGED f
Write(k, level) == TLCGet("level") = level /\ f' = [f EXCEPT ![k] = 1]
Next == \E k \in 0..1, v \in 0..9 : Read(k, v) \/ Write(k, v)`, "")
	for _, text := range []string{"Write 0 1 1-2, Write 1 2 3-4", "Read 0 0 1-2, Read 1 0 1-9, Write 0 2 3-4"} {
		assert.Equal(t, match.Accepted, check(t, m, Options{}, history(text)...).Verdict, text)
		assert.False(t, aPartFails(t, m, Options{}, decode(t, m, history(text))), text)
	}
}

func TestABudgetMakesAFailureInconclusive(t *testing.T) {
	var writes strings.Builder
	for v := range 9 {
		fmt.Fprintf(&writes, "Write 0 %d 1-2, ", v)
	}
	m, lines := build(t, cells, ""), history(writes.String()+"Read 0 9 3-4")
	assert.Equal(t, match.Rejected, check(t, m, Options{}, lines...).Verdict)
	outcome := check(t, m, Options{Options: match.Options{MaxStates: 100}}, lines...)
	assert.Equal(t, match.Inconclusive, outcome.Verdict)
	assert.Contains(t, outcome.Reason, "--max-states")
}

func TestAnInvariantOfOneKeyIsNamed(t *testing.T) {
	outcome := check(t, build(t, cells, "INVARIANT Small"), Options{}, history("Write 1 1 1-2, Write 0 7 3-4")...)
	assert.Equal(t, match.Rejected, outcome.Verdict)
	assert.Equal(t, "Small", outcome.Stuck.Broken)
	assert.Equal(t, 1, outcome.Events)
}

func TestConflict(t *testing.T) {
	lineOf := func(c *calls.Call) int { return c.Line - 1 }
	c := check(t, build(t, cells, ""), Options{}, history("Write 0 1 1-9, Read 0 1 2-3, Write 1 1 1-, Read 0 0 4-5")...).Conflict
	require.NotNil(t, c)
	assert.Equal(t, []int{4, 1, 2}, []int{lineOf(c.Call), lineOf(c.Spoiler), lineOf(c.Witness)})
	require.Len(t, c.Open, 2)
	assert.Equal(t, []int{1, 3}, []int{lineOf(c.Open[0]), lineOf(c.Open[1])})
}

func TestALongHistoryIsCountedWholeAndNotKept(t *testing.T) {
	var text []string
	for i := range 3 * window {
		text = append(text, fmt.Sprintf("Write %d %d %d-%d", i%2, i%10, i, i+3))
	}
	m := build(t, cells, "")
	outcome := check(t, m, Options{Options: match.Options{Coverage: true}}, history(strings.Join(text, ", "))...)
	require.Equal(t, match.Accepted, outcome.Verdict)
	assert.Contains(t, outcome.Taken, int64(len(text)))
	kept := 0
	for at := outcome.Last; at != nil; at = at.Before {
		kept++
	}
	assert.Less(t, kept, match.History+3*advisedWindow)
}

func TestAnotherCallShowsWhatALostCallChose(t *testing.T) {
	m := build(t, strings.Replace(cells, "v \\in 0..9", "v \\in Nat", 1), "")
	assert.Equal(t, match.Accepted, check(t, m, Options{}, history("Write 0 null 1-, Read 0 0 2-3, Read 0 77 4-5")...).Verdict)
	assert.NotEqual(t, match.Accepted, check(t, m, Options{}, history("Write 0 null 1-, Read 0 77 2-3, Read 0 78 4-5")...).Verdict)
	assert.NotEqual(t, match.Rejected, check(t, m, Options{}, history("Write 0 null 1-2, Read 0 77 4-5")...).Verdict)
}

func TestManyOrdersOfLateCallsDoNotHideAnEarlyChoice(t *testing.T) {
	m := build(t, `VARIABLES owner, queue
Init == owner = 0 /\ queue = <<>>
Own(k, v) == owner' = v /\ queue' = <<>>
Push(k, v) == queue' = Append(queue, v) /\ UNCHANGED owner
Look(k, v) == owner = v /\ Len(queue) = k /\ UNCHANGED <<owner, queue>>
Next == \E k, v \in 0..10 : Own(k, v) \/ Push(k, v) \/ Look(k, v)`, "")
	calls := "Own 0 1 1-2, Own 0 2 1-3, Look 10 1 40-41"
	for i := range 10 {
		calls += fmt.Sprintf(", Push 0 %d 10-%d", i, 20+i)
	}
	outcome := check(t, m, Options{Options: match.Options{MaxStates: 2000}}, history(calls)...)
	assert.Equal(t, match.Accepted, outcome.Verdict, outcome.Reason)
}

// In each pair the read returns first, so the other owner gets past one pair in each round of the search.
func TestAnEarlyChoiceMayNeedManyRounds(t *testing.T) {
	m := build(t, `VARIABLES owner, cell
Init == owner = 0 /\ cell = 0
Own(k, v) == owner' = v /\ UNCHANGED cell
Look(k, v) == owner = v /\ cell = k /\ UNCHANGED <<owner, cell>>
Write(k, v) == cell' = v /\ owner > 0 /\ UNCHANGED owner
Swap(k, v) == cell = k /\ cell' = v /\ UNCHANGED owner
Next == \E k, v \in 0..200 : Own(k, v) \/ Look(k, v) \/ Write(k, v) \/ Swap(k, v)`, "")
	calls := "Own 0 1 1-2, Own 0 2 1-3"
	for i := 1; i <= 100; i++ {
		calls += fmt.Sprintf(", Write 0 %d %d-%d, Swap %[1]d 0 %[2]d-%[4]d", i, 10*i, 10*i+5, 10*i+2)
	}
	for owner, want := range map[int]match.Verdict{1: match.Accepted, 2: match.Accepted, 3: match.Rejected} {
		outcome := check(t, m, Options{}, history(fmt.Sprintf("%s, Look 0 %d 2000-2001", calls, owner))...)
		assert.Equal(t, want, outcome.Verdict, outcome.Reason)
	}
}
