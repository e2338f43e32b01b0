package trace

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const docs = "../../../../docs/"

func schemaFault(t *testing.T) func(line string) error {
	schema, err := jsonschema.NewCompiler().Compile(docs + "trace.schema.json")
	require.NoError(t, err)
	return func(line string) error {
		parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(line))
		require.NoError(t, err, line)
		return schema.Validate(parsed)
	}
}

// Each kind of value is put in each place of a header and an event. The schema knows no spec and no other line, so
// the names and counts that only those can fault are left out.
func TestSchemaAgreesWithReader(t *testing.T) {
	values := strings.Fields(`null true false 0 1 1.0 -1 1.5 9223372036854775807 9223372036854775808 -9223372036854775809
		"" "Grant" "a/b" [] [null] [1] [1.5] ["Grant"] [[1,2]] [[1]] [[1,2,3]] [null,null] {} {"phase":1} {"phase":-1} {"phase":null} {"Cap":1}
		{"#len":1} {"#len":-1} {"#len":"1"} {"#len":null} {"#len":1,"#has":[],"#items":[null],"k":1} {"#has":1} {"#items":{}} {"#size":1} {"#":1} {"":1}
		{"#set":[1]} {"#set":[null]} {"#set":[],"k":1} {"#set":1} {"#tup":[[]]} {"#tup":[],"#len":0} {"#map":[[1,2]]} {"#map":[[1]]}
		{"#map":[1]} {"#map":[null]} {"#map":[[null,1]]} {"#map":[{"#tup":[1,2]}]} {"#bigint":"-7"} {"#bigint":"x"} {"#bigint":7}
		{"#any":true} {"#any":false} {"#any":true,"k":1} ["Grant","UNCHANGED"] {"action":"Grant"} {"args":[]} {"state":{}} {"local":{"phase":1}}`)
	places := []string{
		`{"action":"Ask","args":[%s]}`, `{"action":"Grant","state":{"queue":{"k":[%s]}}}`,
		`{"action":"Grant","node":1,"local":{"phase":%s}}`, `{"action":"Grant","vc":{"a":%s}}`,
		`{"state":{"queue":1},"args":%s}`, `{"node":%s,"local":{"phase":1}}`, `{"action":"Grant","other":%s}`,
		`{"tracecheck":%s}`, `{"tracecheck":1,"constants":{"Cap":%s}}`, `{"tracecheck":1,"constants":{"Cap":{"k":[%s]}}}`,
		`{"tracecheck":1,"init":{"queue":%s}}`, `{"action":%s}`, `{"action":"Grant","via":[%s]}`,
	}
	for _, key := range keyNames[1:] {
		if key != "action" && key != "tracecheck" && key != "start" && key != "end" { // package calls reads times
			places = append(places, `{"action":"Ask","`+key+`":%s}`, `{"tracecheck":2,"`+key+`":%s}`)
		}
	}
	beyondSchema := regexp.MustCompile(`the spec has no|takes 1 argument|while seq 1 is missing`)
	fault, counts := schemaFault(t), map[bool]int{}
	for _, place := range places {
		for _, value := range values {
			line := fmt.Sprintf(place, value)
			text := line + "\n" + grant
			if !strings.HasPrefix(line, `{"tracecheck"`) {
				text = `{"tracecheck":2}` + "\n" + text
			}
			err := read(t, text, Options{}).err
			if err == nil || !beyondSchema.MatchString(err.Error()) {
				assert.Equal(t, err == nil, fault(line) == nil, "%s\nreader: %v", line, err)
				counts[err == nil]++
			}
		}
	}
	assert.Greater(t, min(counts[true], counts[false]), 500)
}

func TestExamplesInTheDocsFitTheSchema(t *testing.T) {
	text, err := os.ReadFile(docs + "format.md")
	require.NoError(t, err)
	lines := regexp.MustCompile(`(?m)^\{"(tracecheck|seq)".*`).FindAllString(string(text), -1)
	require.NotEmpty(t, lines)
	fault := schemaFault(t)
	for _, line := range lines {
		assert.NoError(t, fault(line))
	}
}
