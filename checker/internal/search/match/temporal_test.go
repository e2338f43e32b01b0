package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal/temporaltest"
)

// A temporalRun is two logs, of the actions that change x and of those that change y, which all commute.
type temporalRun struct {
	logs     [2][]temporaltest.Action
	hidden   []temporaltest.Action
	finished bool
}

// allows tries every order, every outcome, and a hidden step before each event and after the last.
func (run temporalRun) allows(f temporaltest.Formula, states []temporaltest.State, mayHide bool) bool {
	if len(run.logs[0])+len(run.logs[1]) == 0 {
		b := temporaltest.Behaviour{States: states, Loop: temporaltest.Open}
		if run.finished {
			b.Loop = len(states) - 1
		}
		if f.Allows(b) {
			return true
		}
	}
	after := func(rest temporalRun, a temporaltest.Action, mayHide bool) bool {
		return slices.ContainsFunc(a.From(states[len(states)-1]), func(next temporaltest.State) bool {
			return rest.allows(f, append(slices.Clip(states), next), mayHide)
		})
	}
	for i, log := range run.logs {
		if rest := run; len(log) > 0 {
			if rest.logs[i] = log[1:]; after(rest, log[0], true) {
				return true
			}
		}
	}
	return mayHide && slices.ContainsFunc(run.hidden, func(a temporaltest.Action) bool { return after(run, a, false) })
}

func TestTemporalFormulasAgreeWithTheirDefinitions(t *testing.T) {
	seen := map[Verdict]int{}
	for seed := *firstSeed; seed < *firstSeed+*specCount*8; seed++ {
		r := rand.New(rand.NewPCG(uint64(seed), 1))
		spec := temporaltest.NewSpec(r)
		fair, property := spec.Fairness(r), spec.Formula(r, 1+r.IntN(4))
		body := fmt.Sprintf("%sSpec == Safe /\\ %s\nP == %s", spec, fair.Text, property.Text)
		m := build(t, body, "SPECIFICATION Spec PROPERTY P", 0)
		for i := range 8 {
			run, options := temporalRun{finished: i&1 != 0}, Options{Finished: i&1 != 0, MaxHidden: 1}
			if i&2 != 0 {
				run.hidden = spec[2+r.IntN(2):][:1]
				options.Hidden = actions(t, m, run.hidden[0].Name)
			}
			var state temporaltest.State
			logs := make([]string, 2)
			for range 9 {
				action := r.IntN(len(spec))
				if next, log := spec[action].From(state), action%2*(i>>2); next != nil && len(run.logs[log]) < 4 {
					state, run.logs[log] = next[r.IntN(len(next))], append(run.logs[log], spec[action])
					logs[log] += fmt.Sprintf(`{"action":%q}`+"\n", spec[action].Name)
				}
			}
			if logs = slices.DeleteFunc(logs, func(log string) bool { return log == "" }); len(logs) == 0 {
				continue
			}
			want := Rejected
			if run.allows(fair.And(property), []temporaltest.State{{}}, true) {
				want = Accepted
			}
			seen[want]++
			about := fmt.Sprintf("seed %d, %+v\n%s\n%s", seed, options, body, strings.Join(logs, "\n"))
			require.Equal(t, want, check(t, m, options, logs...).Verdict, about)
			if few := newMerger(m, merge(t, m, logs...), options); len(logs) > 1 && few.inFewOrders(t.Context()) {
				require.Equal(t, want, few.best.Verdict, "in few orders: "+about)
			}
		}
	}
	require.Greater(t, min(seen[Accepted], seen[Rejected]), *specCount*8)
}

// After Pick and Drop the states are the same for both members of S, and only what is owed differs.
func TestObligationTellsMirrorImagesApart(t *testing.T) {
	m := build(t, `CONSTANT S
VARIABLES held, used
Init == held = {} /\ used = {}
Pick == \E s \in S : held' = {s} /\ UNCHANGED used
Drop == held' = {} /\ UNCHANGED used
Use(s) == used' = {s} /\ UNCHANGED held
Next == Pick \/ Drop \/ \E s \in S : Use(s)
P == \A s \in S : [](s \in held => [](s \notin used))`, "CONSTANT S = {a, b} INIT Init NEXT Next PROPERTY P", 0)
	use := func(s string) string { return `{"action":"Use","args":["` + s + `"]}` + "\n" }
	const start = `{"action":"Pick"}` + "\n" + `{"action":"Drop"}` + "\n" + `{"action":"Drop"}` + "\n"
	assert.Equal(t, Accepted, check(t, m, Options{}, start+use("a")).Verdict)
	assert.Equal(t, Accepted, check(t, m, Options{}, start+use("b")).Verdict)
	assert.Equal(t, Rejected, check(t, m, Options{}, start+use("a")+use("b")).Verdict)
}
