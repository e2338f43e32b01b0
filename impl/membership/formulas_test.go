package membership_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/cli"
	"github.com/tracecheck/tracecheck/impl/internal/simtest"
	"github.com/tracecheck/tracecheck/specs"
)

// An edit replaces a piece of text that occurs once in specs/membership.
type edit struct{ module, old, new string }

// A planted bug is rejected at its first wrong step, before any invariant has a
// say. Here the spec's actions get the same fault, so the run goes on until it
// does harm: that shows that the bug does some, and that the formula can fail.
func TestASpecWithTheSameBugBreaksAFormula(t *testing.T) {
	deliverAnything := []edit{
		{"Membership", `IsMember(n) /\ m.group = Group(n) /\ m.seq = Reached(n) + 1`, `TRUE`},
		{"Membership", `value.sender \in DOMAIN seen[n] /\ value.count > seen[n][value.sender]`, `TRUE`},
		{"Membership", `![n][m.value.sender] = m.value.count`, `![n] = (m.value.sender :> m.value.count) @@ @`},
	}
	for _, c := range []struct {
		bug, broken string
		edits       []edit
	}{
		{"deliver-before-welcome", "BeginsWithWelcome", deliverAnything},
		{"early-success", "AnnouncedIsChosen", []edit{
			{"Membership", `IsMajority(voters, view[n].members)`, `TRUE`},
		}},
		{"early-member-list", "MembersChangeOnDelivery", []edit{
			{"Membership", "m.seq))\n    /\\ UNCHANGED memberVars", `m.seq))
    /\ view' = [view EXCEPT ![n].members = IF m.value.kind = "NEW_MEMBER" THEN @ \cup {m.value.joiner} ELSE @]
    /\ UNCHANGED <<log, seen, learned, outgoing>>`},
		}},
		{"deliver-past-gap", "NoGap", deliverAnything},
		{"ignore-accepted", "LeaderKnowsChosen", []edit{
			{"Membership", `Newest(@ \cup m.votes)`, `@`},
		}},
		{"propose-after-quit", "NoProposalAfterQuit", []edit{
			{"CloseGroup", `Backed(n) /\ ~PastQuit(n)`, `Backed(n)`},
		}},
		{"deliver-before-quit", "ViewsInOrder", append([]edit{
			{"MembershipSafety", `Reached(n) = log[n][1].seq + Len(log[n]) - 1`, `TRUE`}, // NoGap would fail first
			{"MembershipSafety", `EntryAt(q, entry.seq) = entry`, `TRUE`},                // and then OneSequence
		}, deliverAnything...)},
		{"leave-early", "LeavesAfterEveryoneHasQuit", []edit{
			{"OverlappingViews", `HasQuit(q, g) \in net`, `TRUE`},
		}},
	} {
		t.Run(c.bug, func(t *testing.T) { assertSomeSeedBreaks(t, c.broken, "membership --bug "+c.bug, c.edits) })
	}
}

// Here the runs are correct, and the spec goes wrong in what they do not log.
func TestAFaultInTheSpecAloneBreaksAFormula(t *testing.T) {
	for broken, fault := range map[string]edit{
		"DeliveredOnce":      {"Membership", `!.skipped = TRUE`, `!.skipped = m.value = Noop`},
		"NoMessageForgotten": {"Membership", `outgoing' = [outgoing EXCEPT ![n] = {m}]`, `outgoing' = [outgoing EXCEPT ![n] = {[m EXCEPT !.value.body = ""]}]`},
		"LogsOnlyGrow":       {"Membership", `Append(@, entry)`, `Append([i \in DOMAIN @ |-> [@[i] EXCEPT !.skipped = ~@]], entry)`},
	} {
		t.Run(broken, func(t *testing.T) { assertSomeSeedBreaks(t, broken, "membership --alg 3", []edit{fault}) })
	}
}

// On a trace, other formulas would fail before these. Here each is the only one of a bounded model.
func TestAFaultyModelBreaksAFormula(t *testing.T) {
	ignoreAccepted := edit{"Membership", `Newest(@ \cup m.votes)`, `@`}
	stayInOldGroup := edit{"CloseGroup", `![n] = m.seq :> 0]`, `![n] = (m.seq :> 0) @@ @]`}
	for formula, fault := range map[string]edit{
		"INVARIANT OlderMessageNotChosen": ignoreAccepted,
		"INVARIANT OlderQuitNotChosen":    ignoreAccepted,
		"PROPERTY OneChosenPerNumber":     ignoreAccepted,
		"PROPERTY DeliveredIsChosen":      {"Membership", `IsMajority(voters, view[n].members)`, `TRUE`},
		"INVARIANT JoinsNamedGroup":       stayInOldGroup,
		"PROPERTY NoVoteAfterQuit":        stayInOldGroup,
	} {
		name := strings.Fields(formula)[1]
		t.Run(name, func(t *testing.T) {
			model := filepath.Join(editedSpecs(t, []edit{fault}), "MCCloseGroup")
			config, err := os.ReadFile(model + ".cfg")
			require.NoError(t, err)
			bounds, _, _ := strings.Cut(string(config), "INVARIANTS")
			require.NoError(t, os.WriteFile(model+".cfg", []byte(bounds+formula), 0o600))

			var output strings.Builder
			cli.Main(t.Context(), []string{"model", model + ".tla"}, strings.NewReader(""), &output, &output)
			require.Contains(t, output.String(), name+" is violated")
		})
	}
}

func assertSomeSeedBreaks(t *testing.T, formula, run string, edits []edit) {
	faulty := checker.New(checker.Options{Include: []string{editedSpecs(t, edits)}})
	var verdicts []string
	for seed := 1; seed <= 20; seed++ {
		seeded := fmt.Sprintf("%s --seed %d", run, seed)
		result := faulty.Check(t.Context(), checker.Bytes(seeded, simtest.Sim(t, seeded)))
		if result.Verdict == checker.Rejected && result.Failure.Broken == formula {
			return
		}
		verdicts = append(verdicts, result.String())
	}
	t.Errorf("no run breaks %s:\n%s", formula, strings.Join(verdicts, "\n"))
}

// editedSpecs returns a folder with an edited copy of specs/membership.
func editedSpecs(t *testing.T, edits []edit) (dir string) {
	dir = t.TempDir()
	original, err := fs.Sub(specs.FS, "membership")
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(dir, original))
	for _, e := range edits {
		path := filepath.Join(dir, e.module+".tla")
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, 1, strings.Count(string(text), e.old), "%s in %s", e.old, e.module)
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(text), e.old, e.new, 1)), 0o600))
	}
	return dir
}
