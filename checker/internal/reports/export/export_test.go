package export_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/cli"
)

// These tests have `tracecheck model` stand in for TLC. scripts/crosscheck runs the real one.

func tracecheck(t *testing.T, args ...string) (code int, output string) {
	var text strings.Builder
	return cli.Main(t.Context(), args, strings.NewReader(""), &text, &text), text.String()
}

// inFolder changes to a new folder with testdata and these files.
func inFolder(t *testing.T, files map[string]string) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata")))
	t.Chdir(folder)
	for name, text := range files {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func read(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

// judge exports a run, and explores the model.
func judge(t *testing.T, args ...string) (code int, output string) {
	folder := t.TempDir()
	code, output = tracecheck(t, slices.Concat([]string{"export", "-o", folder}, args)...)
	require.Zero(t, code, output)
	return tracecheck(t, "model", filepath.Join(folder, "Trace.tla"))
}

func module(name, body string) string { return "---- MODULE " + name + " ----\n" + body + "\n====\n" }

func TestVerdicts(t *testing.T) {
	for _, block := range strings.Split(read(t, "testdata/verdicts.txt"), "\n\n# ")[1:] {
		lines := strings.SplitN(block, "\n", 3)
		t.Run(lines[0], func(t *testing.T) {
			words := strings.Fields(lines[1])
			verdict, events, args := words[0], words[1], append([]string{"--spec"}, words[2:]...)
			logs := map[string]string{}
			for i, log := range strings.Split(lines[2], "---\n") {
				name := fmt.Sprint(i, ".log")
				logs[name], args = log, append(args, name)
			}
			inFolder(t, logs)

			_, result := tracecheck(t, append(args, "--format", "json")...)
			assert.Contains(t, result, fmt.Sprintf(`"verdict":%q,"events":%s,`, verdict, events))
			if code, output := judge(t, args...); verdict == "accepted" {
				assert.Zero(t, code, output)
			} else {
				assert.Equal(t, 12, code, output)
				assert.Contains(t, output, "matched |-> "+events+",")
			}
		})
	}
}

func TestAValueThatNobodyGivesIsNoVerdict(t *testing.T) {
	inFolder(t, map[string]string{"run.log": `{"action":"Add"}`})
	code, output := judge(t, "--spec", "Inbox.tla", "run.log")
	assert.NotContains(t, []int{0, 10, 11, 12, 13, 14}, code)
	assert.Contains(t, output, "No verdict: TLC cannot list Nat (Inbox.tla:")
}

func TestMoreOddCharactersThanStandIns(t *testing.T) {
	var text strings.Builder
	for r := '一'; r < '一'+100; r++ {
		text.WriteRune(r)
	}
	post := `{"action":"Post","args":["` + text.String() + `一"]}` + "\n"
	inFolder(t, map[string]string{
		"same.log":  post + `{"action":"Repost","args":["` + text.String() + `一"]}`,
		"other.log": post + `{"action":"Repost","args":["` + text.String() + `丁"]}`,
	})
	for log, want := range map[string]int{"same.log": 0, "other.log": 12} {
		code, output := judge(t, "--spec", "Inbox.tla", log)
		assert.Equal(t, want, code, output)
	}
}

func TestTheSpecKeepsItsNames(t *testing.T) {
	inFolder(t, map[string]string{
		"Names.tla": module("Names", `VARIABLES TraceAt, event, l
Len == "mine"
Trace(x) == TraceAt' = x /\ UNCHANGED <<event, l>>
Init == TraceAt = "" /\ event = 0 /\ l = 0
Next == \E x \in {Len} : Trace(x)`),
		"run.log": `{"action":"Trace","args":["mine"],"state":{"event":0}}`,
	})
	code, output := judge(t, "--spec", "Names.tla", "run.log")
	assert.Zero(t, code, output)
}

func TestRefusals(t *testing.T) {
	const steps = "\nVARIABLE x\nInit == x = 0\nStep == x' = x\nNext == Step"
	inFolder(t, map[string]string{
		"step.log":    `{"action":"Step"}`,
		"slide.log":   `{"action":"Slide"}`,
		"calls.log":   `{"tracecheck":2}` + "\n" + `{"action":"Slide","start":1,"end":2}`,
		"large.log":   "\n" + `{"action":"Add","args":[2147483648]}`,
		"Trace.tla":   module("Trace", steps),
		"Helped.tla":  module("Helped", "EXTENDS SequencesExt"+steps),
		"Unicode.tla": module("Unicode", "Yes ≜ TRUE"+steps),
	})
	for line, says := range map[string]string{
		"--spec Inbox.tla large.log":                         "large.log:2: the integer 2147483648 does not fit in the 32 bits",
		"--spec Inbox.tla step.log":                          "step.log:1",
		"--spec Trace.tla step.log":                          "the export needs that name",
		"--spec Helped.tla step.log":                         "has no module SequencesExt",
		"--spec Unicode.tla step.log":                        "cannot read the Unicode in ≜",
		"--spec Inbox.tla step.log large.log":                "give --merge",
		"--spec Stairs.tla --const Top=2147483648 slide.log": "the integer 2147483648 does not fit",
		"--spec Stairs.tla calls.log":                        "calls.log is a history",
		"":                                                   "give a trace to export",
	} {
		code, output := tracecheck(t, strings.Fields("export -o out "+line)...)
		assert.Equal(t, 2, code, line)
		assert.Contains(t, output, says, line)
		assert.NoDirExists(t, "out", line)
	}
}

func TestOnlyAnEarlierExportIsOverwritten(t *testing.T) {
	inFolder(t, map[string]string{"slide.log": `{"action":"Slide"}`, "ride.log": `{"action":"Ride"}`})
	export := func(args ...string) (int, string) {
		return tracecheck(t, append([]string{"export", "--spec", "Stairs.tla", "-o", "out"}, args...)...)
	}
	for _, log := range []string{"slide.log", "ride.log"} {
		code, output := export(log)
		require.Zero(t, code, output)
	}
	ride := read(t, "out/Trace.tla")
	assert.Contains(t, ride, `action |-> "Ride"`)
	assert.Equal(t, read(t, "Meter.tla"), read(t, "out/Meter.tla"))

	require.NoError(t, os.WriteFile("out/Meter.tla", []byte("edited"), 0o644))
	code, output := export("slide.log")
	assert.Equal(t, 2, code)
	assert.Contains(t, output, "out has its own Meter.tla")
	assert.Equal(t, "edited", read(t, "out/Meter.tla"))
	assert.Equal(t, ride, read(t, "out/Trace.tla"))

	code, output = export("slide.log", "--force")
	assert.Zero(t, code, output)
	assert.Equal(t, read(t, "Meter.tla"), read(t, "out/Meter.tla"))
}
