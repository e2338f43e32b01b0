package stdlib_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func fileOptions(format, charset string, open ...any) rec {
	return rec{"format": format, "charset": charset, "openOptions": open}
}

func TestNothingIsWrittenWithoutLeave(t *testing.T) {
	c := newCaller(t)
	c.host.AllowExec = true
	picture := c.call("SVG", "Group", seq{}, seq{})
	for _, err := range []*value.Error{
		c.fault("Json", "JsonSerialize", "new/out", seq{1}),
		c.fault("Json", "ndJsonSerialize", "out", seq{1}),
		c.fault("IOUtils", "Serialize", "text", "out", fileOptions("TXT", "UTF-8")),
		c.fault("IOUtils", "Serialize", seq{1}, "out", fileOptions("NDJSON", "UTF-8")),
		c.fault("CSV", "CSVWrite", "%s", seq{1}, "out"),
		c.fault("CSV", "CSVWriteRecord", rec{"a": 1}, ",", true, "out"),
		c.fault("SVG", "SVGSerialize", picture, "frame", 1),
	} {
		assert.Contains(t, err.Message, "--allow-write")
	}
	entries, err := os.ReadDir(c.host.Dir)
	require.NoError(t, err)
	assert.Empty(t, entries)

	c.host.AllowWrite = true
	c.call("SVG", "SVGSerialize", picture, "frame", 1)
	assert.Equal(t, "<g></g>", c.saved("frame001.svg"))
}

func exitValue(outcome value.Value) int64 { return value.AsInt(value.Apply(outcome, of("exitValue"))) }

func TestTextFiles(t *testing.T) {
	c := newCaller(t)
	c.host.AllowWrite = true
	write := func(text, charset string, open ...any) int64 {
		return exitValue(c.call("IOUtils", "Serialize", text, "out", fileOptions("TXT", charset, open...)))
	}
	assert.EqualValues(t, 1, write("a", "UTF-8", "WRITE"), "the file does not exist yet")
	assert.EqualValues(t, 0, write("a", "UTF-8", "CREATE_NEW"))
	assert.EqualValues(t, 1, write("b", "UTF-8", "CREATE_NEW"))
	assert.EqualValues(t, 1, write("b", "no such charset"))
	assert.EqualValues(t, 1, write("b", "UTF-8", "NO_SUCH_OPTION"))
	assert.EqualValues(t, 0, write("é", "ISO-8859-1", "APPEND"))
	assert.Equal(t, "a\xe9", c.saved("out"))
	assertValue(t, rec{"exitValue": 0, "stdout": "aé", "stderr": ""}, c.call("IOUtils", "Deserialize", "out", fileOptions("TXT", "ISO-8859-1")))
	assert.EqualValues(t, 1, exitValue(c.call("IOUtils", "Deserialize", "absent", fileOptions("TXT", "UTF-8"))))

	c.call("IOUtils", "Serialize", seq{1, seq{2}}, "out", fileOptions("NDJSON", "UTF-8"))
	assert.Equal(t, "1\n[2]\n", c.saved("out"))
}

func TestWritingCSV(t *testing.T) {
	c := newCaller(t)
	c.host.AllowWrite = true
	assertValue(t, 0, c.call("CSV", "CSVRecords", "out"))
	c.call("CSV", "CSVWriteRecord", rec{"a": 1, "b": "x"}, "#", true, "out")
	c.call("CSV", "CSVWriteRecord", rec{"a": 2, "b": "y"}, "#", false, "out")
	c.call("CSV", "CSVWrite", "%2$s#%3s%%", seq{3, seq{4, "%s"}}, "out")
	assert.Equal(t, "a#b\n1#\"x\"\n2#\"y\"\n<<4, \"%s\">>#  3%\n", c.saved("out"))
	assertValue(t, 4, c.call("CSV", "CSVRecords", "out"))
	assert.Contains(t, c.fault("CSV", "CSVWrite", "%s %s", seq{1}, "out").Message, "needs parameter 2")
	assert.Contains(t, c.fault("CSV", "CSVWrite", "%d", seq{1}, "out").Message, "has %d")
}

func TestReadingCSV(t *testing.T) {
	c := newCaller(t)
	columns, want := seq{"b", "a"}, seq{rec{"b": "1", "a": `"x"`}, rec{"b": "2", "a": ""}}
	c.save("in", "\ufeff1|\"x\"\r\n\r\n2|")
	assertValue(t, want, c.call("CSV", "CSVRead", columns, "|", "in"))
	assertValue(t, want, c.call("CSV", "CSVRead", columns, `\|`, "in"))
	assertValue(t, seq{}, c.call("CSV", "CSVRead", columns, ",", "absent"))
	c.save("in", "1,2\n\"3,4\",5\n")
	assert.Contains(t, c.fault("CSV", "CSVRead", columns, ",", "in").Message, "in:2: 3 fields for 2 columns")
	assert.Contains(t, c.fault("CSV", "CSVRead", seq{"a", "a"}, ",", "in").Message, "named twice")
}

func TestEnvironment(t *testing.T) {
	t.Setenv("STDLIB_TEST", "a=b")
	assertValue(t, "a=b", value.Apply(newCaller(t).call("IOUtils", "IOEnv"), of("STDLIB_TEST")))
}

// TestMain doubles as the command that the tests run: it prints its arguments and a variable.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "echo" {
		fmt.Print(strings.Join(os.Args[2:], "|"))
		fmt.Fprint(os.Stderr, os.Getenv("STDLIB_TEST"))
		os.Exit(3)
	}
	m.Run()
}

func TestCommands(t *testing.T) {
	self, err := os.Executable()
	require.NoError(t, err)
	t.Setenv("STDLIB_TEST", "inherited")
	variables := rec{"STDLIB_TEST": 5}
	command, template, parameters := seq{self, "echo", "a b", "c"}, seq{"%1$s", "echo", "%2$s b", "c"}, seq{self, "a"}
	for _, run := range []struct {
		operator, stderr string
		args             seq
	}{
		{"IOExec", "inherited", seq{command}},
		{"IOEnvExec", "5", seq{variables, command}},
		{"IOExecTemplate", "inherited", seq{template, parameters}},
		{"IOEnvExecTemplate", "5", seq{variables, template, parameters}},
	} {
		c := newCaller(t)
		c.host.AllowWrite = true
		assert.Contains(t, c.fault("IOUtils", run.operator, run.args...).Message, "--allow-exec")
		c.host.AllowExec = true
		assertValue(t, rec{"exitValue": 3, "stdout": "a b|c", "stderr": run.stderr}, c.call("IOUtils", run.operator, run.args...))
	}

	c := newCaller(t)
	c.host.AllowExec = true
	assert.Contains(t, c.fault("IOUtils", "IOExec", seq{}).Message, "empty")
	assert.Contains(t, c.fault("IOUtils", "IOExec", seq{"./absent"}).Message, "absent")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c.host.Context = ctx
	assert.Contains(t, c.fault("IOUtils", "IOExec", command).Message, "canceled")
}
