package test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// decided gives today's exit code for the samples with a run that was recorded as inconclusive, and now has a verdict.
// Their old results must still open, and a second record holds the new ones.
var decided = map[string]string{"unlisted": "0", "error-wins": "2", "rejection-wins": "1"}

// TestSamples runs the command lines of testdata/samples/commands.txt. For each check, the JSON that an earlier
// release wrote must still open, and today's must have all its fields.
func TestSamples(t *testing.T) {
	commands := read(t, "test/testdata/samples/commands.txt")
	t.Chdir("testdata/samples")
	folder, err := os.Getwd()
	require.NoError(t, err)
	t.Setenv("GITHUB_WORKSPACE", folder) // so that no record holds an absolute path
	for line := range strings.Lines(commands) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		name, want, command := words[0], words[1], words[2:]
		t.Run(name, func(t *testing.T) {
			for i, word := range command {
				command[i] = strings.ReplaceAll(word, "$TMP", t.TempDir())
			}
			checks := slices.Equal(command[:2], []string{"tracecheck", "check"})
			if checks {
				command = append(command, "--format", "json")
			}
			code, stdout, stderr := run(t, command...)
			record := "../results/" + name + ".json"
			if now, isDecided := decided[name]; isDecided {
				stillOpens(t, record, want)
				record, want = "../results/"+name+".decided.json", now
			}
			require.Equal(t, want, strconv.Itoa(code), "%s%s", stdout, stderr)
			if checks {
				keepsResults(t, record, stdout, want)
			}
		})
	}
}

func keepsResults(t *testing.T, record, today, code string) {
	if unrecorded(t, record) {
		require.NoError(t, os.WriteFile(record, []byte(today), 0o644))
	}
	promised, err := os.ReadFile(record)
	require.NoError(t, err)
	assert.Empty(t, lost(t, string(promised), today), "%s promises these fields", record)
	stillOpens(t, record, code)
}

func stillOpens(t *testing.T, record, code string) {
	promised, err := os.ReadFile(record)
	require.NoError(t, err)
	for _, format := range []string{"text", "json", "junit", "github"} {
		reported, stdout, stderr := run(t, "tracecheck", "report", "--format", format, record)
		assert.Equal(t, code, strconv.Itoa(reported), "report as %s: %s%s", format, stdout, stderr)
		if format == "json" {
			assert.Empty(t, lost(t, string(promised), stdout), "report loses these fields of %s", record)
		}
	}
}

// lost lists the fields of the promised results that today's lack.
func lost(t *testing.T, promised, today string) []string {
	kept := fields(t, today)
	return slices.DeleteFunc(fields(t, promised), func(field string) bool { return slices.Contains(kept, field) })
}

// settled are the fields whose values follow from the trace format. Others, such as messages, keep only their type.
var settled = []string{".format", ".trace", ".verdict", ".events", ".failure.file", ".failure.line", ".failure.broken"}

// fields lists what lines of JSON hold, such as "0.failure.line = 4" and "0.logs[].file is string".
func fields(t *testing.T, results string) (found []string) {
	var add func(result int, path string, value any)
	add = func(result int, path string, value any) {
		if slices.Contains(settled, path) {
			found = append(found, fmt.Sprintf("%d%s = %v", result, path, value))
		}
		found = append(found, fmt.Sprintf("%d%s is %T", result, path, value))
		switch value := value.(type) {
		case map[string]any:
			for key, member := range value {
				add(result, path+"."+key, member)
			}
		case []any:
			for _, item := range value {
				add(result, path+"[]", item)
			}
		}
	}
	for i, line := range slices.Collect(strings.Lines(results)) {
		var result map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &result))
		add(i, "", result)
	}
	require.NotEmpty(t, found)
	return slices.Compact(slices.Sorted(slices.Values(found)))
}
