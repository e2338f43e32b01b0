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
		t.Run(c.bug, func(t *testing.T) {
			faulty := checker.New(checker.Options{Include: []string{editedSpecs(t, c.edits)}})
			var verdicts []string
			for seed := 1; seed <= 20; seed++ {
				run := fmt.Sprintf("membership --bug %s --seed %d", c.bug, seed)
				result := faulty.Check(t.Context(), checker.Bytes(run, simtest.Sim(t, run)))
				if result.Verdict == checker.Rejected && result.Failure.Broken == c.broken {
					return
				}
				verdicts = append(verdicts, result.String())
			}
			t.Errorf("no run breaks %s:\n%s", c.broken, strings.Join(verdicts, "\n"))
		})
	}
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
