package cluster_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/cli"
	"github.com/tracecheck/tracecheck/impl/cluster"
	planted "github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

var update = flag.Bool("update", false, "rewrite testdata/diagnoses")

// breaks has the condition or field that each planted bug breaks. It keeps -update from blessing a diagnosis that
// has lost the point.
var breaks = map[string]map[string]string{
	"barrier": {
		"start-early":        `connected # Node`,
		"connected-early":    `links # Others(self)`,
		"dial-counted-twice": `dialled # Node`,
		"stale-round":        `await Message("dial", p, serving) \in net`,
		"exit-early":         `await Message("start", self, round) \in net`,
		"list-dropped":       `: HearList(`,
	},
	"raft": {
		"double-vote":             `vote[n] \in {NoOne, m.from}`,
		"vote-forgotten":          `differs     vote[`,
		"no-up-to-date-check":     `LastTerm(log[n])`,
		"half-is-majority":        `IsMajority(`,
		"old-vote-counted":        `m.term = term[n]`,
		"old-term-committed":      `log[n][index].term = term[n]`,
		"no-prev-check":           `m.prevTerm`,
		"stale-append-cuts":       `differs     Len(log[`,
		"late-reply-lowers-match": `m.index > matchIndex[n][m.from]`,
		"old-reply-raises-match":  `m.term = term[n]`,
		"send-before-save":        `after an unlogged Flush(`,
	},
	"membership": {
		"deliver-before-welcome": `Welcomed(n)`,
		"early-success":          `IsMajority(`,
		"early-member-list":      `].members`,
		"deliver-past-gap":       `m.seq = Reached(n) + 1`,
		"ignore-accepted":        `].found`,
		"propose-after-quit":     `PastQuit(n)`,
		"deliver-before-quit":    `m.group = Group(n)`,
		"leave-early":            `HasQuit(q, g) \in net`,
		"resend-delivered":       `m \in outgoing[n]`,
	},
	"fanin": {
		"goroutine-per-connection": `m.number <= other.number`,
		"coarse-clock":             `m.number <= other.number`,
		"sort-visible-only":        `m.number <= other.number`,
		"fanout-drop":              `waiting[link] = {}`,
		"fanout-double":            `m \in waiting[link]`,
		"lost-wake-up":             `is still enabled`,
	},
}

// A golden file starts with the command that prints the rest.
const goldenCommand = "$ cluster sim %s --bug %s --seed %d"

func TestDiagnosesOfPlantedBugs(t *testing.T) {
	for system, conditions := range breaks {
		var list bytes.Buffer
		require.Zero(t, cluster.Main(t.Context(), []string{"bugs", system}, nil, &list, &list), &list)
		assert.Len(t, conditions, strings.Count(list.String(), "\n"), "each bug of %s needs a row in breaks", system)
		for line := range strings.Lines(list.String()) {
			bug, args := strings.Fields(line)[0], []string{"-"}
			if strings.Contains(line, planted.NeedsFinished) {
				args = []string{"--finished", "-"}
			}
			t.Run(system+"/"+bug, func(t *testing.T) {
				path := filepath.Join("testdata", "diagnoses", system, bug+".txt")
				if *update {
					require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
					require.NoError(t, os.WriteFile(path, []byte(firstRejection(t, system, bug, args)), 0o666))
				}
				const advice = "run `go test ./impl/cluster -run Diagnoses -update`, and read the diff"
				golden, err := os.ReadFile(path)
				require.NoError(t, err, advice)
				var seed int
				_, err = fmt.Sscanf(string(golden), goldenCommand, new(string), new(string), &seed)
				require.NoError(t, err, advice)

				got, _ := transcript(t, system, bug, seed, args)
				assert.Equal(t, string(golden), got, advice)
				require.NotEmpty(t, conditions[bug])
				assert.Contains(t, got, conditions[bug])
				assert.LessOrEqual(t, strings.Count(got, "\n")-1, 40)
				assert.NotContains(t, got, "more lines")
			})
		}
	}
}

func firstRejection(t *testing.T, system, bug string, args []string) string {
	for seed := 1; seed <= 20; seed++ {
		if text, rejected := transcript(t, system, bug, seed, args); rejected {
			return text
		}
	}
	t.Fatal("no seed from 1 to 20 is rejected")
	return ""
}

func transcript(t *testing.T, system, bug string, seed int, args []string) (text string, rejected bool) {
	log := simtest.Sim(t, fmt.Sprintf("%s --bug %s --seed %d", system, bug, seed))
	out := bytes.NewBufferString(fmt.Sprintf(goldenCommand+" | tracecheck %s\n", system, bug, seed, strings.Join(args, " ")))
	code := cli.Main(t.Context(), args, bytes.NewReader(log), out, out)
	return out.String(), code == 1
}
