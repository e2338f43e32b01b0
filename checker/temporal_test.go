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
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

// atDesk checks a run whose steps are written as Ask1 or Forget.
func atDesk(t *testing.T, o checker.Options, config, steps string) checker.Result {
	o.Spec, o.Config = "testdata/Desk.tla", filepath.Join(t.TempDir(), "Desk.cfg")
	require.NoError(t, os.WriteFile(o.Config, []byte("SPECIFICATION "+config), 0o644))
	var lines []string
	for step := range strings.FieldsSeq(steps) {
		action := strings.TrimRight(step, "12")
		lines = append(lines, fmt.Sprintf(`{"action":%q,"args":[%s]}`, action, step[len(action):]))
	}
	return checker.New(o).Check(t.Context(), logOf("run.log", lines...))
}

func TestTemporalReports(t *testing.T) {
	finished := checker.Options{Finished: true}
	for name, c := range map[string]struct {
		options       checker.Options
		config, steps string
		says          []string
	}{
		"the step that raised an obligation": {config: "Spec PROPERTY Remembered", steps: "Ask2 Answer2 Ask1 Forget", says: []string{
			`run.log:4: this Forget breaks Remembered: c \in served is false`, `owed [](c \in served) raised at line 2 by Answer(2)`, "for c = 2",
		}},
		"one that is older than the states that are kept": {
			config: "Spec PROPERTY Remembered", steps: "Ask2 Answer2 " + strings.Repeat("Ask1 Answer1 ", 1200) + "Forget",
			says: []string{"rejected after 2402 events", "raised at line"},
		},
		"an obligation on steps": {config: "Spec PROPERTY Settles", steps: "Ask1 Answer1 Forget Ask2", says: []string{
			`this Ask breaks Settles: asked' \subseteq asked is false`, "raised at line 2 by Answer(1)",
		}},
		"the last of several ways": {config: "Spec PROPERTY OneNever", steps: "Ask1 Answer1 Forget Ask2 Answer2", says: []string{
			"run.log:5: this Answer breaks OneNever", `owed [](c \notin served) at`, "for c = 2",
		}},
		"the safety of a mixed formula": {config: "Spec PROPERTY Mixed", steps: "Ask1 Ask2", says: []string{
			"asked # Clients is false", "properties Mixed not checked liveness and fairness: the liveness of Mixed",
		}},
		"what the constants rule out": {config: "Spec PROPERTY OnlyFirst", steps: "Ask1 Ask2", says: []string{"run.log:2: this Ask breaks OnlyFirst"}},
		"liveness of a run that goes on": {config: "Fair PROPERTY Answered", steps: "Ask1", says: []string{
			"accepted", "properties none not checked liveness and fairness: the fairness of Fair, Answered",
		}},
		"an unanswered request": {finished, "Spec PROPERTY Answered", "Ask1 Ask2 Answer1", []string{
			`rejected after 3 events run.log:3: ending here breaks Answered: c \notin asked is false`, "raised at line 2 by Ask(2)",
		}},
		"a fair action that is enabled": {finished, "Fair", "Ask1 Ask2 Answer1", []string{
			"ending here breaks the fairness of Fair: Answer(2) is still enabled", "owed WF_vars(Answer(c))", "for c = 2",
		}},
		"the steps of a fair choice": {finished, "Busy", "Ask1 Ask2", []string{"allowed Answer(1), Answer(2)"}},
		"all work done":              {finished, "Fair PROPERTY Answered", "Ask1 Answer1", []string{"accepted", "properties Fair, Answered finished "}},
		"hidden steps at the end": {
			checker.Options{Finished: true, Hidden: []string{"Answer"}}, "Fair", "Ask1 Ask2", []string{"accepted, 2 events"},
		},
		"hidden steps before the last event and after it": {
			checker.Options{Finished: true, Hidden: []string{"Answer"}, MaxHidden: 1}, "Fair", "Forget Ask1 Ask2",
			[]string{"accepted"},
		},
		"what is not supported": {finished, "Spec PROPERTY Hiding", "Ask1", []string{
			`not checked \EE or \AA in Hiding`, "warning Hiding is not checked in full",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			text := strings.Join(strings.Fields(report.Text(atDesk(t, c.options, c.config, c.steps), false)), " ")
			for _, want := range c.says {
				assert.Contains(t, text, want)
			}
		})
	}
}
