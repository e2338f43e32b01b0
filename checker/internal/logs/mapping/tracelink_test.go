package mapping

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// queueSpec has a set of processes with a variable each, and a global one.
type queueSpec struct{}

func (queueSpec) TakesNode(label string) bool { return label == "take" }

func (queueSpec) VariableOf(name, _ string) (string, bool) {
	return map[string]string{"item": "item0", "table": "table", "net": "net"}[name], name == "item"
}

func element(tag, name, indices, value, old string) string {
	if old != "" {
		old = fmt.Sprintf(`,"oldValue":%q`, old)
	}
	return fmt.Sprintf(`{"tag":%q,"name":{"name":%q},"indices":[%s],"value":%q%s}`, tag, name, indices, value, old)
}

func attempt(label string, isAbort bool, elements ...string) string {
	all := append([]string{element("read", ".pc", "", `"Worker.`+label+`"`, "")}, elements...)
	return fmt.Sprintf(`{"self":"1","isAbort":%t,"clock":[[["Worker","1"],2],[["Boss","\"b\""],1]],"csElements":[%s]}`+"\n",
		isAbort, strings.Join(all, ","))
}

func TestTraceLink(t *testing.T) {
	o := apply(t, "tracelink | del(.time)", attempt("take", false,
		element("read", "net", `"1"`, "5", ""),
		element("write", "item", "", "5", "4"), element("read", "item", "", "5", ""), element("write", "item", "", "6", "5"),
		element("read", "table", `"\"k\""`, "0", ""), element("write", "table", `"2"`, "<<>>", "defaultInitValue"),
		element("write", ".pc", "", `"Worker.rest"`, `"Worker.take"`))+
		attempt("rest", true, element("read", "item", "", "6", ""), element("read", "table", "", "1", ""), element("write", "item", "", "7", "6"))+
		attempt("rest", false))
	require.Empty(t, o.fault)
	const clock = `"vc":{"1":2,"b":1}}`
	assert.Equal(t, []string{
		`1 {"node":"1","action":"take","args":[1],"before":{"local":{"item0":4},"state":{"table":{"k":0}}},` +
			`"state":{"table":{"2":{"#tup":[]}}},"local":{"item0":6,"pc":"rest"},` + clock,
		`2 {"node":"1","action":"UNCHANGED","local":{"item0":6,"pc":"rest"},` + clock,
		`3 {"node":"1","action":"rest",` + clock,
	}, o.outputs)
	assert.Equal(t, []string{"net"}, o.notes.IgnoredKeys)
}

func TestTraceLinkRefusesOtherRecords(t *testing.T) {
	for line, fault := range map[string]string{
		`{"msg":"hello"}`: `lacks "self" or "csElements"`,
		strings.Replace(attempt("take", false), `".pc"`, `"item"`, 1):   "the first is not of .pc",
		strings.Replace(attempt("take", false), `"clock"`, `"time"`, 1): `"clock" must be pairs`,
		attempt("take", false, element("write", "item", "", "<<", "4")): "no TLA+ value",
	} {
		assert.Contains(t, apply(t, "tracelink", line).fault, fault)
	}
}
