package explain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

const (
	arrive1 = `{"action":"Arrive","args":[1,6]}`
	arrive2 = `{"action":"Arrive","args":[2,5]}`
	load1   = `{"node":"red","action":"Load","args":["red",{"id":1}]}`
	fill40  = `{"node":"red","action":"Fill","args":["red",40]}`
	drive41 = `{"node":"red","action":"Drive","args":["red",41]}`
	closing = `{"action":"Close"}`
)

func rejection(t *testing.T, o checker.Options, lines ...string) checker.Result {
	t.Helper()
	o.Spec = "testdata/Depot.tla"
	r := checker.New(o).Check(t.Context(), checker.Bytes("run.log", []byte(strings.Join(lines, "\n")+"\n")))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	return r
}

// words is text with one space for each run of blanks and line breaks.
func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestDiagnoses(t *testing.T) {
	for name, c := range map[string]struct{ log, says, omits []string }{
		"a false guard": {
			log:  []string{fill40, drive41},
			says: []string{"run.log:2:", "false n <= fuel[v] at testdata/Depot.tla:24:19", "n = 41, fuel[v] = 40", `written fuel["red"] at line 1 by Fill("red", 40)`},
		},
		"down through definitions": {
			log:  []string{arrive1, arrive2, load1, `{"action":"Load","args":["red",{"id":2}]}`},
			says: []string{"Fits(v, p) is false", "in Load(v, p) > Fits(v, p)", "Weight(load[v]) = 6", "p.kg = 5", `load["red"] at line 3`, `p \in dock at line 2`},
		},
		"down through a quantifier": {
			log:  []string{arrive1, load1, closing},
			says: []string{`false load[v] = <<>>`, `for v = "red"`, `would fit after an unlogged Drive("red", 0)`},
		},
		"each side of a disjunction": {
			log:  []string{arrive1, closing},
			says: []string{"false dock = {}", "false Cardinality(dock) > 500", "an alternative to the one above"},
		},
		"a negation": {
			log:  []string{`{"action":"Reopen"}`},
			says: []string{"false ~open", "where open = TRUE", "would fit after an unlogged Close"},
		},
		"an argument that the state does not hold": {
			log:  []string{arrive1, `{"action":"Load","args":["red",{"id":1,"kg":7}]}`},
			says: []string{`false p \in dock`, "the nearest member is [id |-> 1, kg |-> 6]", "there .kg is 6, and in the log 7"},
		},
		"an argument that an earlier event took": {
			log:  []string{arrive1, load1, `{"action":"Load","args":["blue",{"id":1}]}`},
			says: []string{"dock = {}", `written p \notin dock at line 2 by Load`},
		},
		"a path that differs": {
			log:   []string{arrive1, `{"node":"red","action":"Load","args":["red",null],"local":{"load":{"1":{"kg":7}}}}`},
			says:  []string{`differs load["red"][1].kg logged 7 spec 6`, `initial load["red"] (`},
			omits: []string{`allowed Load("red"`, `, Load("red"`},
		},
		"several values that are allowed": {
			log:   []string{fill40, `{"node":"red","action":"Leak","local":{"fuel":30}}`},
			says:  []string{`nearest Leak("red")`, "logged 30 spec 39 or 38 from"},
			omits: []string{`allowed Leak`, `, Leak`},
		},
		"an empty object": {
			log:  []string{arrive1, `{"node":"red","action":"Load","local":{"load":{}},"state":{"load":{"blue":[]}}}`},
			says: []string{"a logged {} means empty"},
		},
		"an invariant and its witnesses": {
			log:  []string{fill40, `{"action":"Fill","args":["red",61]}`},
			says: []string{"breaks Even", `for i = "red", j = "blue"`, `fuel["red"] by this event`, `initial fuel["blue"] (no earlier event changed this)`},
		},
		"the part of a value that breaks a type": {
			log:  []string{`{"action":"Leak","args":["blue"],"state":{"fuel":{"blue":-1}}}`},
			says: []string{"breaks TypeOK", `fuel["blue"] = -1 is not in Nat`},
		},
		"a property and its witness": {
			log:  []string{`{"action":"Fill","args":["red",60]}`, `{"action":"Drive","args":["red",51]}`},
			says: []string{"breaks Gentle", `for v = "red"`, "fuel'[v] = 9"},
		},
		"the initial state": {
			log:  []string{`{"tracecheck":1,"init":{"fuel":{"red":3}}}`, fill40},
			says: []string{"run.log:1:", `differs fuel["red"] logged 3 spec 0`},
		},
		"only the node's own steps are allowed": {
			log:   []string{arrive1, fill40, drive41},
			says:  []string{`allowed Drive("red", 40) and others`, `Load("red", [id |-> 1, kg |-> 6])`},
			omits: []string{`"blue"`},
		},
		"more steps of an action than are named": {
			log:  []string{arrive1, arrive2, closing},
			says: []string{"Load(…, …)", "Fill("},
		},
		"the hidden steps that came nearest": {
			log:  []string{`{"tracecheck":1,"hidden":["Close"]}`, `{"action":"Reopen","state":{"fuel":{"red":1}}}`},
			says: []string{"after Close", `differs fuel["red"]`},
		},
		"an earlier event that named no arguments": {
			log:  []string{fill40, `{"action":"Leak","state":{"fuel":{"red":38}}}`, drive41},
			says: []string{`fuel["red"] at line 2 by Leak("red")`},
		},
		"a hidden step that wrote": {
			log:  []string{`{"tracecheck":1,"hidden":["Close"]}`, `{"action":"Fill","args":["red",1],"state":{"open":false}}`, arrive1},
			says: []string{"open by a hidden Close"},
		},
		"where the program logged": {
			log:  []string{`{"action":"Fill","args":["red",40],"source":"pump.go:7"}`, `{"action":"Drive","args":["red",41],"source":"van.go:9"}`},
			says: []string{"logged at van.go:9", "at line 1 (pump.go:7)"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := report.Text(rejection(t, checker.Options{}, c.log...), false)
			for _, want := range c.says {
				assert.Contains(t, words(text), want)
			}
			for _, unwanted := range c.omits {
				assert.NotContains(t, words(text), unwanted)
			}
		})
	}
}

func TestEventsWithoutAnActionGetOne(t *testing.T) {
	log := checker.Bytes("run.log", []byte(`{"state":{"lit":true}}`+"\n"+`{"state":{"bulbs":2}}`+"\n"))
	r := checker.New(checker.Options{Spec: "testdata/Lamp.tla", Constants: map[string]string{"Far": "1"}}).Check(t.Context(), log)
	text := words(report.Text(r, false))
	assert.Contains(t, text, "nearest Screw(2) false ~lit")
	assert.Contains(t, text, "written lit at line 1 by Switch")
}

func TestAGuardThatNeverEndsHidesNoOther(t *testing.T) {
	r := checker.New(checker.Options{Spec: "testdata/Lamp.tla", Constants: map[string]string{"Far": "9999"}}).Check(t.Context(), checker.Bytes("run.log", []byte(`{"action":"Ponder"}`+"\n")))
	assert.Contains(t, words(report.Text(r, false)), "false bulbs > 9 at testdata/Lamp.tla:8:11, in Ponder where bulbs = 0")
}

func TestJSONHoldsTheDiagnosisAsFields(t *testing.T) {
	d := rejection(t, checker.Options{}, fill40, drive41).Failure.Diagnosis
	require.NotEmpty(t, d.Allowed)
	d.Allowed, d.Unlogged = nil, d.Unlogged[:min(len(d.Unlogged), 1)]
	got, err := json.Marshal(d)
	require.NoError(t, err)
	assert.JSONEq(t, `{
		"summary": "n <= fuel[v] is false",
		"conditions": [{
			"text": "n <= fuel[v]", "holds": false, "within": ["Drive(v, n)"],
			"file": "testdata/Depot.tla", "line": 24, "column": 19, "end_line": 24, "end_column": 31,
			"values": [{"of": "n", "value": "41"}, {"of": "fuel[v]", "value": "40"}, {"of": "v", "value": "\"red\""}]
		}],
		"writes": [{"paths": ["fuel[\"red\"]"], "file": "run.log", "line": 1, "step": "Fill(\"red\", 40)", "age": 0}],
		"unlogged": ["Fill(\"red\", 1)"]
	}`, string(got))
}

func TestLargeValuesAreCutUnlessVerbose(t *testing.T) {
	var log []string
	for id := range 400 {
		log = append(log, fmt.Sprintf(`{"action":"Arrive","args":[%d,1]}`, id))
	}
	log = append(log, closing)

	brief := report.Text(rejection(t, checker.Options{}, log...), false)
	assert.Contains(t, brief, "dock = {...} (400 members)")
	assert.Less(t, len(brief), 2000)

	whole := report.Text(rejection(t, checker.Options{Verbose: true}, log...), true)
	assert.Contains(t, whole, "[id |-> 398, kg |-> 1], [id |-> 399, kg |-> 1]}")
	assert.Contains(t, whole, `Load("blue", [id |-> 200, kg |-> 1])`)
}

func TestExplainingRepeatsNoSideEffect(t *testing.T) {
	var printed bytes.Buffer
	r := rejection(t, checker.Options{Output: &printed}, closing, arrive1)
	assert.Contains(t, r.Failure.Diagnosis.Unlogged, "Reopen")
	assert.Empty(t, printed.String())
}

func TestColourMarksTheCauseAndNothingFromTheLog(t *testing.T) {
	r := rejection(t, checker.Options{}, `{"action":"Fill","args":["red",1],"state":{"open":"\u001b[2J\n::error::x"}}`)
	var out bytes.Buffer
	require.NoError(t, report.Failure(r.Failure, report.Options{Out: &out, Colour: true}))
	assert.Contains(t, out.String(), "\x1b[1;31m  differs     \x1b[0m\x1b[1mopen\x1b[0m")
	assert.NotContains(t, out.String(), "\x1b[2J")
	assert.NotContains(t, out.String(), "\n::")
}

func TestHeadlineNamesAlternativesThatAllFail(t *testing.T) {
	r := checker.New(checker.Options{Spec: "testdata/Gate.tla"}).Check(t.Context(), checker.Bytes("run.log", []byte(`{"action":"Enter"}`)))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	assert.Equal(t, "MayEnter is false", r.Failure.Diagnosis.Summary)
	assert.Len(t, r.Failure.Diagnosis.Conditions, 2)
}

func TestAKeyThatIsGoneWasWrittenByWhatRemovedIt(t *testing.T) {
	log := `{"action":"Put","args":["a"]}
{"action":"Flush"}
{"action":"Put","args":["b"]}
{"action":"Hit","args":["a"]}`
	r := checker.New(checker.Options{Spec: "testdata/Cache.tla"}).Check(t.Context(), checker.Bytes("run.log", []byte(log)))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	writes := r.Failure.Diagnosis.Writes
	require.Len(t, writes, 1)
	assert.Equal(t, "Flush", writes[0].Step)
	assert.Equal(t, []string{`key \notin DOMAIN cache`}, writes[0].Paths)
}
