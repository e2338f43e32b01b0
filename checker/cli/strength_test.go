package cli

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/search/strength"
)

var meter = module("Meter", `VARIABLES total, last
Init == total = 0 /\ last = [by |-> "", n |-> 0]
Use(who, n) == total' = total + n /\ last' = [by |-> who, n |-> n]
Add(n) == total' = total + n /\ UNCHANGED last
Read(n) == n = total /\ UNCHANGED <<total, last>>
Next == (\E who \in {"a", "b"}, n \in 1..9 : Use(who, n) \/ Add(n)) \/ \E n \in 0..9999 : Read(n)`)

func measured(t *testing.T, flags string) (r strength.Report) {
	got := typed(t, "strength --spec Meter.tla --format json "+flags)
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &r), got.stderr)
	return r
}

func rowOf(t *testing.T, r strength.Report, action string, kind strength.Kind, field string) *strength.Row {
	i := slices.IndexFunc(r.Rows, func(row *strength.Row) bool { return row.Action == action && row.Damage == kind && row.Field == field })
	require.GreaterOrEqual(t, i, 0, "%s %s %s", action, kind, field)
	return r.Rows[i]
}

func TestStrengthNamesWhatToLog(t *testing.T) {
	use := `{"action":"Use","args":[%q,%d],"state":{"total":%d%s}}` + "\n"
	inFolder(t, map[string]string{
		"Meter.tla": meter,
		"loose.log": fmt.Sprintf(use+use, "a", 2, 2, "", "b", 5, 7, ""),
		"tight.log": fmt.Sprintf(use+use, "a", 2, 2, `,"last":{"by":"a"}`, "b", 5, 7, `,"last":{"by":"b"}`),
		"wrong.log": fmt.Sprintf(use, "a", 2, 3, ""),
	})
	got := typed(t, "strength --spec Meter.tla --min 100 loose.log")
	assert.Equal(t, exitRejected, got.code)
	assert.Contains(t, got.stdout, "never logged: last\ngot through:\n"+
		`    2 of 2  Use with a wrong who  loose.log:1, "b" for "a"`+"\n              to catch it, log last.by\n")
	assert.Equal(t, exitOK, typed(t, "strength --spec Meter.tla loose.log").code)
	assert.Equal(t, exitOK, typed(t, "strength --spec Meter.tla --min 100 tight.log").code)

	got = typed(t, "strength --spec Meter.tla tight.log wrong.log")
	assert.Equal(t, exitRejected, got.code)
	assert.Contains(t, got.stderr, "wrong.log is left out")
}

func TestWhatIsLeftOutOfTheScore(t *testing.T) {
	inFolder(t, map[string]string{
		"Meter.tla": meter,
		"adds.log":  `{"action":"Add","args":[1]}` + "\n" + `{"action":"Add","args":[2]}`,
		"uses.log":  `{"action":"Use","args":["a",1]}` + "\n" + `{"action":"Use","args":["a",2]}`,
		"open.log":  strings.Repeat(`{"action":"Add"}`+"\n", 6) + `{"action":"Read","args":[6]}`,
	})
	assert.Equal(t, strength.Tally{Commuting: 1}, rowOf(t, measured(t, "adds.log"), "Add", strength.Swapped, "").Tally)
	assert.Equal(t, strength.Tally{Missed: 1}, rowOf(t, measured(t, "adds.log"), "Add", strength.Dropped, "").Tally)
	assert.Equal(t, strength.Tally{Missed: 1}, rowOf(t, measured(t, "uses.log"), "Use", strength.Swapped, "").Tally)

	// Other amounts before it explain a total of 7, and none explains 5.
	row := rowOf(t, measured(t, "open.log"), "Read", strength.Changed, "n")
	assert.Equal(t, strength.Tally{Caught: 1, Missed: 1}, row.Tally)

	assert.Positive(t, measured(t, "--max-states 1 open.log").Inconclusive)
}

// The shortcuts of a trial are held to a plain check of each damaged log.
func TestStrengthAgreesWithCheckingEachDamagedLog(t *testing.T) {
	inFolder(t, map[string]string{"Meter.tla": meter})
	random, total := rand.New(rand.NewPCG(1, 0)), 0
	var lines []string
	for range 70 {
		if n := 1 + random.IntN(9); random.IntN(8) == 0 {
			lines = append(lines, fmt.Sprintf(`{"action":"Read","args":[%d]}`, total))
		} else {
			total += n
			lines = append(lines, fmt.Sprintf(`{"action":"Add","args":[%d]}`, n))
		}
	}
	save(t, "run.log", strings.Join(lines, "\n"))
	r := measured(t, "run.log")
	for kind, damaged := range map[strength.Kind]func(i int) []string{
		strength.Dropped:  func(i int) []string { return slices.Concat(lines[:i], lines[i+1:]) },
		strength.Repeated: func(i int) []string { return slices.Concat(lines[:i+1], lines[i:]) },
		strength.Swapped:  func(i int) []string { return slices.Concat(lines[:i], lines[i+1:i+2], lines[i:i+1], lines[i+2:]) },
	} {
		for i := range len(lines) - 1 {
			save(t, fmt.Sprintf("%s/%d.log", kind, i), strings.Join(damaged(i), "\n"))
		}
		rejected := strings.Count(typed(t, "--spec Meter.tla "+string(kind)).stdout, ": rejected after")
		assert.Positive(t, rejected)
		assert.Equal(t, rejected, rowOf(t, r, "Add", kind, "").Caught+rowOf(t, r, "Read", kind, "").Caught, kind)
	}
	assert.Equal(t, measured(t, "--samples 40 --seed 3 -j 1 run.log"), measured(t, "--samples 40 --seed 3 -j 3 run.log"))
	assert.NotEqual(t, measured(t, "--samples 40 --seed 3 run.log"), measured(t, "--samples 40 --seed 4 run.log"))
}

func TestADamageThatAnotherOrderExplainsGetsThrough(t *testing.T) {
	inFolder(t, map[string]string{
		"Meter.tla": meter,
		"a.log":     `{"node":"a","vc":{"a":1},"action":"Add","args":[1]}`,
		"b.log":     `{"node":"b","vc":{"b":1},"action":"Read","args":[1]}`,
		"calls.log": `{"tracecheck":2}` + "\n" + `{"start":1,"end":4,"action":"Add","args":[1]}` + "\n" + `{"start":2,"end":5,"action":"Read","args":[1]}`,
	})
	for _, run := range []string{"--merge a.log b.log", "calls.log"} {
		row := rowOf(t, measured(t, run), "Read", strength.Changed, "n")
		require.Equal(t, strength.Tally{Caught: 1, Missed: 1}, row.Tally, run)
		assert.Equal(t, "0", row.Example.To, run)
	}
}

func TestFieldsThatAMapDrops(t *testing.T) {
	inFolder(t, map[string]string{
		"Meter.tla": meter,
		"own.log": `12:00 {"op":"add","amount":4,"sum":4,"req":{"id":7},"ok":true}` + "\nnoise\n" +
			`12:01 {"op":"read","amount":0,"sum":4,"req":{"id":8},"ok":true}`,
		"own.jq": `select(.ok) | if .op == "add" then {action: "Add", args: [.amount]} else {action: "Read", args: [.sum]} end`,
	})
	dropped := measured(t, "--map own.jq own.log").Dropped
	assert.Equal(t, []string{".req.id", ".sum"}, dropped["Add"])
	assert.Subset(t, dropped["Read"], []string{".amount", ".req.id"})
	assert.NotContains(t, dropped["Read"], ".sum")
}
