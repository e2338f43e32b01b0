package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The trace spec skips the lines of other loggers, so the fourth entry is on line 7, and equals the one on line 4.
const meterLog = `{"op":"add","by":2,"n":2}
{"noise":true}

{"op":"add","by":1,"n":3}
{"op":"add","by":2,"n":5}
{"noise":true}
{"op":"add","by":1,"n":3}
{"op":"reset","n":0}
`

func withMeter(t *testing.T) {
	inFolder(t, map[string]string{
		"run.ndjson": meterLog,
		"Meter.tla": `---- MODULE Meter ----
EXTENDS Naturals, Sequences, Json, TLC
VARIABLES n, l
Log == SelectSeq(ndJsonDeserialize("run.ndjson"), LAMBDA e : "op" \in DOMAIN e)
Add(by) == n' = n + by
Init == n = 0 /\ l = 1
Is(op) == l <= Len(Log) /\ Log[l].op = op /\ l' = l + 1
IsAdd == Is("add") /\ Add(Log[l].by) /\ n' = Log[l].n
IsReset == Is("reset") /\ n' = 0
Next == IsReset \/ IsAdd
Accepted == TLCGet("stats").diameter = Len(Log) + 1
Matched == [](l <= Len(Log) => [](TLCGet("queue") = 1 \/ l > Len(Log)))
Moves == l <= Len(Log) => ENABLED Next
Small == n < 5
Unfinished == l < 3

Free == (\E by \in 1..2 : Add(by)) /\ UNCHANGED l
Agrees == TLCGet("level") <= Len(Log) /\ n' = Log[TLCGet("level")].n

Table == <<2, 3, 9>>
Listed == l <= Len(Table) /\ (\E by \in 1..2 : Add(by)) /\ n' = Table[l] /\ l' = l + 1
Never == FALSE
====`,
	})
}

func TestModelDiagnosesEachWayToStopShort(t *testing.T) {
	withMeter(t)
	const stuck = "run.ndjson:7: the spec does not allow this entry here: n' = Log[l].n is false"
	for config, want := range map[string]struct {
		code int
		says []string
	}{
		"NEXT Next": {11, []string{stuck, "Meter.tla:8:", "n' = 6,  Log[l].n = 3", "n at line 5 by IsAdd"}},
		"NEXT Next CHECK_DEADLOCK FALSE POSTCONDITION Accepted":  {10, []string{stuck}},
		"NEXT Next CHECK_DEADLOCK FALSE PROPERTY Matched":        {12, []string{stuck}},
		"NEXT Next INVARIANT Moves":                              {12, []string{stuck}},
		"NEXT Next INVARIANT Small":                              {12, []string{"run.ndjson:5: this entry breaks Small: n < 5 is false", "n = 5"}},
		"NEXT Free ACTION_CONSTRAINT Agrees POSTCONDITION Never": {10, []string{"run.ndjson:7: ", `n' = Log[TLCGet("level")].n is false`}},
		"NEXT Listed CHECK_DEADLOCK FALSE POSTCONDITION Never":   {10, []string{"Table[3]: ", "n' = Table[l] is false", "n at Table[2]"}},
	} {
		save(t, "Meter.cfg", "INIT Init "+config)
		got := typed(t, "model Meter")
		assert.Equal(t, want.code, got.code, config)
		for _, text := range append(want.says, "distinct states found") {
			assert.Contains(t, got.stdout, text, config)
		}
		assert.NotContains(t, got.stdout, "State 1", config)
		assert.LessOrEqual(t, strings.Count(got.stdout, "\n"), 40, config)
	}
}

func TestModelKeepsTheBehaviourWhereNoEntryIsToBlame(t *testing.T) {
	withMeter(t)
	for _, config := range []string{"NEXT Listed", "NEXT Next INVARIANT Unfinished"} {
		save(t, "Meter.cfg", "INIT Init "+config)
		got := typed(t, "model Meter").stdout
		assert.Contains(t, got, "State 1", config)
		assert.NotContains(t, got, "this entry", config)
	}

	save(t, "Meter.cfg", "INIT Init NEXT Next")
	both := typed(t, "model --full-trace Meter").stdout
	assert.Contains(t, both, "State 1")
	assert.Contains(t, both, "run.ndjson:7:")

	save(t, "run.ndjson", `{"op":"reset"}`)
	pastTheEnd := typed(t, "model Meter").stdout
	assert.Contains(t, pastTheEnd, "State 2")
	assert.NotContains(t, pastTheEnd, "this entry")
}
