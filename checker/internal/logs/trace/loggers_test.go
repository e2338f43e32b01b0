package trace

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/logs/mapping"
)

const second = `{"tracecheck":2}` + "\n"

func TestFilesAsPeopleHaveThem(t *testing.T) {
	for text, lines := range map[string][]int{
		`[{"action":"Grant"},{"action":"Grant"}]`:                                {1, 1},
		"[\r\n  {\r\n    \"action\": \"Grant\"\r\n  },\r\n  " + grant + "]\r\n":  {2, 5},
		"{\n  \"action\": \"Ask\",\n  \"args\": [\n    \"}\"\n  ]\n}\n" + grant:  {1, 7},
		"\x1b[32mINFO\x1b[0m {\"action\":\"Grant\"}\x1b[0m\n":                    {1},
		`{"action":"Grant"} took 3ms {"level":"info"}` + "\n" + grant:            {1, 2},
		`{"level":"info"} {"action":"Grant"}`:                                    {1},
		`{"time":"a","action":"Grant","time":"b","node":1,"node":1}`:             {1},
		`{"msg":"connection","state":"open"}` + "\n" + grant:                     {2},
		`{"msg":"request","body":{"action":"delete"}}` + "\n" + grant:            {2},
		`{"action":"Grant","before":"noon","via":"proxy","start":true,"end":[]}`: {1},
	} {
		o := read(t, text, Options{})
		assert.NoError(t, o.err, text)
		assert.Equal(t, lines, o.lines(), text)
	}
}

func TestNothingThatWasMeantToBeCheckedIsPassedOver(t *testing.T) {
	for _, c := range []struct{ line, says string }{
		{`{"action":"Grant"}{"action":"Grant"}`, "a second event is on this line"},
		{`{"action":"Grant"},"state":{"phase":1}}`, "follows the JSON object"},
		{`{"action":"Grant","node":1,"node":2}`, "given twice"},
		{`{"action":"Grant","stateError":"unsupported type"}`, `could not write "state"`},
		{`{"localError":"unsupported type"}`, `could not write "local"`},
		{`{"action":"Ask","argsError":"unsupported type"}`, `could not write "args"`},
		{`{"state":"!ERROR:json: unsupported type"}`, `"state"`},
		{`{"state":"{\"phase\":1}"}`, `"state"`},
		{`{"seq":2,"state":"open"}`, `"state"`},
		{`{"action":"Grant","befor":{"state":{"phase":1}}}`, `did you mean "before"`},
		{`{"action":"Grant","vai":[{"action":"Ask"}]}`, `did you mean "via"`},
		{`{"action":"Grant","before":{"stat":{"phase":1}}}`, "no other key"},
		{`{"action":"Grant","before":{"state":{"phase":1},"state":{"phase":2}}}`, "given twice"},
		{`{"action":"Grant","via":[{"action":"Ask","state":{"phase":1}}]}`, "no other key"},
		{`{"action":"Grant","via":[{"args":[1]}]}`, `each step needs an "action"`},
		{`{"action":["Grant","Aks"]}`, "Ask"},
		{`{"action":[]}`, "one or more"},
	} {
		t.Run(c.line, func(t *testing.T) { requireFault(t, read(t, second+c.line+"\n"+grant, Options{}).err, 2, c.says) })
	}
	requireFault(t, read(t, "[\n"+`{"action":"Grant"},`+"\n", Options{}).err, 2, "cut short")
}

func TestTheMapThatAnErrorGivesReadsTheLog(t *testing.T) {
	for _, line := range []string{
		`{"log":` + strconv.Quote(grant) + `,"stream":"stdout"}`,
		`{"MESSAGE":` + strconv.Quote("12:00 INFO "+grant) + `}`,
		`{"msg":"step","it's a group":{"inner":{"action":"Grant"}}}`,
		`{"batch":[{"action":"Grant"}]}`,
		`{"log":` + strconv.Quote(`{"group":{"action":"Grant"}}`) + `}`,
	} {
		err := read(t, line, Options{}).err
		requireFault(t, err, 1, "an event lies inside this record")
		program, err := mapping.Load(regexp.MustCompile(`--map '([^']*)'`).FindStringSubmatch(err.Error())[1], false)
		require.NoError(t, err, line)
		o := read(t, line, Options{Map: program})
		assert.NoError(t, o.err, line)
		assert.Equal(t, []int{1}, o.lines(), line)
	}
}

func TestAMapsOutputMustBeAnEvent(t *testing.T) {
	program, err := mapping.Load(`if .n == 1 then {action: "Grant"} else {step: "Grant"} end`, false)
	require.NoError(t, err)
	requireFault(t, read(t, `{"n":1}`+"\n"+`{"n":2}`, Options{Map: program}).err, 2, `which has none of "action"`)
}

func TestKeysThatDifferInALoneSurrogate(t *testing.T) {
	const both = `{"\ud800":1,"\ud801":2}`
	o := read(t, `{"tracecheck":1,"constants":{"Cap":`+both+`}}`+"\n"+
		`{"action":"Ask","node":"\ud800","args":[`+both+`],"state":{"phase":`+both+`},"vc":`+both+`}`, Options{})
	require.NoError(t, o.err) // as one key twice is an error
	assert.Equal(t, o.events[0].Node, o.events[0].VC[0].Node)
}
