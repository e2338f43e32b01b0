package checker_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

const upA = `{"action":"Up","args":["a"]}`

func stairs(o checker.Options) *checker.Checker {
	o.Spec = "testdata/Stairs.tla"
	return checker.New(o)
}

// Each case's last line decides. Its message must have the words given, and none means that the run is accepted.
func TestCompoundEvents(t *testing.T) {
	const upsA, upsB = `"via":[{"action":"Up","args":["a"]}]`, `"via":[{"action":"Up","args":["b"]}]`
	c := stairs(checker.Options{})
	for _, test := range []struct {
		log     string
		verdict checker.Verdict
		says    string
	}{
		{`{"action":"UNCHANGED","state":{"floor":{"a":0}}}`, checker.Accepted, ""},
		{`{"action":"UNCHANGED","state":{"floor":{"a":1}}}`, checker.Rejected, "floor.a is 1 in the log and 0 in the spec"},
		{`{"action":["Down","Up"],"args":["b"],"state":{"Gap":-1}}`, checker.Accepted, ""},
		{`{"action":["Down","UNCHANGED"],"args":["b"]}`, checker.Accepted, ""},
		{`{"action":["Down","Rest"],"args":["b"]}`, checker.Rejected, "Down or Rest"},
		{`{"action":["Down","Up"],"args":["b"],"state":{"Gap":1}}`, checker.Rejected, "Gap is 1 in the log and -1 in the spec"},

		{`{"node":"a","action":"Up","local":{"Height":3,"IsResting":false}}`, checker.Accepted, ""},
		{`{"node":"b","action":"Up","args":["a"],"local":{"Height":3}}`, checker.Rejected, `Height("b") is 3`},
		{`{"node":"a","action":"Up","local":{"IsResting":true}}`, checker.Rejected, "IsResting"},
		{`{"state":{"Height":3}}`, checker.Error, "Height takes arguments"},
		{`{"state":{"Next":true}}`, checker.Error, "Next"},

		{`{"action":"Up","before":{"state":{"floor":{"a":0},"Gap":0}},"state":{"Gap":1}}`, checker.Accepted, ""},
		{`{"node":"a","action":"Up","before":{"local":{"floor":1}}}`, checker.Rejected, `before it, floor["a"] is 1`},
		{`{"action":"Up","before":{"state":{"Gap":1}}}`, checker.Rejected, "before it, Gap is 1"},

		{`{"action":"Rest",` + upsB + `,"before":{"state":{"Gap":0}},"state":{"Gap":-4}}`, checker.Accepted, ""},
		{`{"action":"Rest",` + upsB + `,"state":{"Gap":-5}}`, checker.Rejected, "--max-hidden 4"},
		{`{"action":"Rest","args":["a"],` + upsB + `}`, checker.Rejected, "floor[w] > 0"},
		{`{"action":"Down",` + upsA + `,"state":{"Gap":1}}`, checker.Accepted, ""},
		{`{"action":"Down",` + upsA + `,"state":{"Gap":2}}`, checker.Rejected, "Close"},
		{upA + "\n" + `{"action":"Up","args":["b"]}` + "\n" + `{"action":"UNCHANGED","state":{"floor":{"b":2}}}`, checker.Rejected, "floor.b is 2"},
	} {
		t.Run(test.log, func(t *testing.T) {
			r := c.Check(t.Context(), logOf("run.log", `{"tracecheck":2}`, test.log))
			require.Equal(t, test.verdict, r.Verdict, r)
			if r.Failure != nil {
				assert.Contains(t, r.Failure.Message, test.says)
				assert.Equal(t, 2+strings.Count(test.log, "\n"), r.Failure.Line)
			}
		})
	}
}

func TestVersionOneIgnoresTheNewerKeys(t *testing.T) {
	r := stairs(checker.Options{}).Check(t.Context(), logOf("run.log", `{"action":"Up","before":{"state":{"Gap":1}}}`))
	require.Equal(t, checker.Accepted, r.Verdict, r)
	assert.Equal(t, []string{"before"}, r.Logs[0].IgnoredKeys)
}

func TestDiagnosisNamesTheActionOfAListThatFitted(t *testing.T) {
	r := stairs(checker.Options{}).Check(t.Context(), logOf("run.log", upA, `{"action":["Rest","Down"],"args":["a"],"state":{"Gap":1}}`, upA))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	assert.Equal(t, `Rest("a")`, r.Failure.Diagnosis.Writes[0].Step)
}

func TestAStartOtherThanInit(t *testing.T) {
	c := stairs(checker.Options{})
	for from, want := range map[string]checker.Verdict{
		`{"floor":{"a":2,"b":0}}`:                 checker.Accepted,
		`{"floor":{"a":0,"b":2}}`:                 checker.Rejected,
		`{"floor":{"a":3,"b":0}}`:                 checker.Rejected, // by the invariant, in the first state
		`{"floor":{"a":2,"b":0},"resting":["a"]}`: checker.Rejected,
		`{"floor":{"a":null,"b":0}}`:              checker.Error,
		`{"flor":{"a":2,"b":0}}`:                  checker.Error,
	} {
		r := c.Check(t.Context(), logOf("run.log", `{"tracecheck":2,"from":`+from+`}`, `{"action":"Down","args":["a"],"state":{"resting":[]}}`))
		assert.Equal(t, want, r.Verdict, "%s: %s", from, r)
		if want == checker.Accepted {
			assert.Equal(t, []string{`the header's "from" gives floor`}, r.Basis.Overrides)
		}
	}
}

func TestAnArrayInFromIsASequenceWhereInitHasOne(t *testing.T) {
	spec := filepath.Join(t.TempDir(), "Lines.tla")
	require.NoError(t, os.WriteFile(spec, []byte(`---- MODULE Lines ----
VARIABLES queue, logs, seen
Init == queue = <<>> /\ logs = [n \in {"a"} |-> [items |-> <<>>, pair |-> <<{}, <<>>>>]] /\ seen = {}
Next == queue = <<1, 1>> /\ logs["a"] = [items |-> <<2, 2>>, pair |-> <<{3}, <<4>>>>] /\ seen = {5} /\ UNCHANGED <<queue, logs, seen>>
====`), 0o644))
	const header = `{"tracecheck":2,"from":{"queue":[1,1],"logs":{"a":{"items":[2,2],"pair":[[3],[4]]}},"seen":[5,5]}}`
	r := checker.New(checker.Options{Spec: spec}).Check(t.Context(), logOf("run.log", header, `{"action":"Next"}`))
	assert.Equal(t, checker.Accepted, r.Verdict, r)
}

func TestMappedLogs(t *testing.T) {
	c := stairs(checker.Options{Text: true, Map: `logfmt | select(.went) | {action: .went, args: [.who]}`})
	a, b := logOf("a.log", "starting", "went=Up who=a"), logOf("b.log", "went=Up who=b", "went=Down who=b", "12:00 went=Rest who=b")
	r := c.Check(t.Context(), a)
	require.Equal(t, checker.Accepted, r.Verdict, r)
	assert.Equal(t, 1, r.Logs[0].Skipped)
	for _, r := range []checker.Result{c.Check(t.Context(), b), c.CheckMerged(t.Context(), a, b)} {
		require.Equal(t, checker.Rejected, r.Verdict, r)
		assert.Equal(t, checker.Position{File: "b.log", Line: 3}, r.Failure.Position)
		assert.Equal(t, []string{"12:00 went=Rest who=b", `{"action":"Rest","args":["b"]}`}, []string{r.Failure.Record, r.Failure.Event})
	}
	assert.Equal(t, checker.Error, stairs(checker.Options{Text: true}).Check(t.Context(), logOf("run.log", upA)).Verdict)
}

func TestFromGivesAllVariablesThatInitChoosesTogether(t *testing.T) {
	c := checker.New(checker.Options{Spec: "testdata/Relay.tla"})
	r := c.Check(t.Context(), logOf("run.log", `{"tracecheck":2,"from":{"low":7}}`, `{"action":"send"}`))
	require.Equal(t, checker.Error, r.Verdict, r)
	assert.Contains(t, r.Failure.Message, "high must be given too")
	r = c.Check(t.Context(), logOf("run.log", `{"tracecheck":2,"from":{"low":7,"high":9}}`, `{"action":"send","state":{"high":9}}`))
	assert.Equal(t, checker.Accepted, r.Verdict, r)
}

func TestTraceLinkFindsEachProcessItsOwnVariable(t *testing.T) {
	step := func(self, label, n string) checker.Log {
		return logOf(self+".log", fmt.Sprintf(`{"self":%q,"clock":[[["A",%[1]q],1]],"csElements":[`+
			`{"tag":"read","name":{"name":".pc"},"value":"\"A.%s\""},`+
			`{"tag":"write","name":{"name":"n"},"oldValue":"0","value":%q}]}`, self, label, n))
	}
	c := checker.New(checker.Options{Spec: "testdata/Relay.tla", Map: "tracelink"})
	r := c.CheckMerged(t.Context(), step("2", "take", "6"), step("1", "send", "5"))
	require.Equal(t, checker.Accepted, r.Verdict, r)
	r = c.CheckMerged(t.Context(), step("2", "take", "5"), step("1", "send", "5"))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	assert.Contains(t, r.Failure.Message, "n0[2] is 5 in the log and 6 in the spec")
}
