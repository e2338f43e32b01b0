package test

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/cli"
	"github.com/tracecheck/tracecheck/impl/cluster"
)

var (
	update = flag.Bool("update", false, "add what is new to the records in testdata, and rewrite the docs' generated output")
	anew   = flag.Bool("anew", false, "with -update, forget the records first; this breaks the promises of any release")
)

// unrecorded reports whether this run must write the record, and if so clears its place.
func unrecorded(t *testing.T, record string) bool {
	_, err := os.Stat(record)
	if !*update || err == nil && !*anew {
		return false
	}
	require.NoError(t, os.RemoveAll(record))
	return true
}

// keepsPromises fails for each line of the record that is not among today's. Today may have more.
func keepsPromises(t *testing.T, record string, today []string) {
	t.Helper()
	if unrecorded(t, record) {
		require.NoError(t, os.WriteFile(record, nil, 0o644))
	}
	text, err := os.ReadFile(record)
	require.NoError(t, err)
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	for _, line := range promised {
		if !slices.Contains(today, line) {
			t.Errorf("%s promises what is gone or changed: %s", record, line)
		}
	}
	if *update {
		promised = slices.Compact(slices.Sorted(slices.Values(append(promised, today...))))
		require.NoError(t, os.WriteFile(record, []byte(strings.Join(promised, "\n")+"\n"), 0o644))
	}
	require.NotEmpty(t, promised)
}

// run runs tracecheck or cluster, whichever is the first word, in this process.
func run(t *testing.T, words ...string) (code int, stdout, stderr string) {
	main := cli.Main
	if words[0] == "cluster" {
		main = cluster.Main
	}
	var out, errs bytes.Buffer
	code = main(t.Context(), words[1:], strings.NewReader(""), &out, &errs)
	return code, out.String(), errs.String()
}
