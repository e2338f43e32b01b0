package match

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func events(each ...string) string {
	var log strings.Builder
	for _, event := range each {
		if !strings.HasPrefix(event, "{") {
			event = `{"action":"` + event + `"}`
		}
		log.WriteString(event + "\n")
	}
	return log.String()
}

// Each case gets a wrong verdict without one guard of the search.
func TestGuards(t *testing.T) {
	for name, c := range map[string]struct {
		spec, config string
		hidden       []string
		options      Options
		logs         []string
		want         Verdict
	}{
		"the level is in the memo's key": {
			spec: `Init == x = 0
Idle == x' = x
End == TLCGet("level") = 3 /\ x' = 1
Next == Idle \/ End`,
			hidden: []string{"Idle"}, options: Options{MaxHidden: 2}, logs: []string{events("End")}, want: Accepted,
		},
		"the memo counts the hidden steps that are left": {
			// x = 1 is first reached by a hidden step, and then by the event itself.
			spec: `Init == x = 0
Start == x' \in 0..1
Up == x' = x + 1
End == x = 3 /\ x' = x
Next == Start \/ Up \/ End`,
			hidden: []string{"Up"}, options: Options{MaxHidden: 2}, logs: []string{events("Start", "End")}, want: Accepted,
		},
		"a forbidden step does not put its state in the memo": {
			spec: `Init == x = 0
Up == x' \in {x + 1, x + 2}
End == x = 2 /\ x' = x
Next == Up \/ End
Slow == [][x' = x + 1]_x`,
			config: "PROPERTY Slow", hidden: []string{"Up"}, options: Options{MaxHidden: 2}, logs: []string{events("End")}, want: Accepted,
		},
		"dropped choices leave a failure open": {
			spec: `Init == x = <<0, 0>>
Pick == \E k \in 0..1 : x' = <<k, 0>>
Tick == x' = <<x[1], x[2] + 1>>
End == x[1] = 1 /\ x' = x
Next == Pick \/ Tick \/ End`,
			options: Options{MaxMemory: 1 << 16}, logs: []string{events("Pick") + strings.Repeat(events("Tick"), 3*History) + events("End")}, want: Inconclusive,
		},
		"too many outcomes leave a failure open": {
			spec: `Init == x = 0
Pick == x' \in 1..50
End == (x * x) % 100 = 0 /\ x > 45 /\ x' = x
Next == Pick \/ End`,
			options: Options{MaxStates: 20}, logs: []string{events("Pick", "End")}, want: Inconclusive,
		},
		"a guess leaves a failure open": {
			spec: `Init == x = 0
Pick == \E n \in Nat : x' = n
End == x * x = 144 /\ x' = x
Next == Pick \/ End`,
			logs: []string{events("Pick", "End")}, want: Inconclusive,
		},
		"a fault on a guessed value is no error": {
			spec: `Init == x = 0
Pick == \E n \in Nat : x' = n
End == <<7, 8>>[x] = 8 /\ x' = x
Next == Pick \/ End`,
			logs: []string{events("Pick", "End")}, want: Inconclusive,
		},
		"a value that a later event shows is tried": {
			spec: `Init == x = 0
Pick == \E n \in Nat : x' = n
End == x' = x
Next == Pick \/ End`,
			logs: []string{events("Pick", `{"action":"End","state":{"x":12}}`)}, want: Accepted,
		},
		"hidden steps start anew once an event names an atom": {
			spec: `Init == x = <<{}, 0>>
Take(n) == x[2] = 0 /\ x' = <<{n}, 0>>
Seal == x[1] # {} /\ x' = <<x[1], 1>>
Show(n) == x[1] = {n} /\ x' = x
Next == Seal \/ \E n \in Node : Take(n) \/ Show(n)`,
			hidden: []string{"Take"}, options: Options{MaxHidden: 1},
			logs: []string{events("Seal", `{"action":"Show","args":["b"]}`)}, want: Accepted,
		},
		"a definition may tell any atoms apart": {
			spec: `Init == x = {}
Take(n) == x = {} /\ x' = {n}
Show == x' = x
IsB == x = {"b"}
Next == Show \/ \E n \in Node : Take(n)`,
			hidden: []string{"Take"}, options: Options{MaxHidden: 1},
			logs: []string{events(`{"action":"Show","state":{"IsB":true}}`)}, want: Accepted,
		},
		"a repair keeps to the bound on hidden steps": {
			spec: `Init == x = 0
Up == x' = x + 1
Idle == x' = x
End == (x * x) % 1000 = 25 /\ x' = x
Next == Up \/ Idle \/ End`,
			hidden: []string{"Up"}, options: Options{MaxHidden: 2}, logs: []string{events("Idle", "End")}, want: Rejected,
		},
		"a repair keeps the invariants": {
			spec: `Init == x = 0
Pick == x' \in 1..2
Double == x' = 2 * x
End == x = 8 /\ x' = x
Next == Pick \/ Double \/ End
NotMidway == x # 4 \/ TLCGet("level") # 3`,
			config: "INVARIANT NotMidway", logs: []string{events("Pick", "Double", "Double", "End")}, want: Rejected,
		},
		"a proof allows for the other logs": {
			spec: `Init == x = 0
Set(n) == x' = n
See(n) == x = n /\ x' = x
Next == \E n \in 0..9 : Set(n) \/ See(n)`,
			logs: []string{
				events(`{"action":"Set","args":[1]}`, `{"action":"See","args":[2]}`),
				events(`{"action":"Set","args":[2]}`, `{"action":"Set","args":[3]}`, `{"action":"Set","args":[4]}`),
			},
			want: Accepted,
		},
		"one order proves nothing while events race": {
			spec: `Init == x = 0
Double == x' = 2 * x
Up == x' = x + 1
End == x = 2 /\ x' = x
Next == Double \/ Up \/ End`,
			logs: []string{events("Double", "End"), events("Up")}, want: Accepted,
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := build(t, "CONSTANT Node VARIABLE x\n"+c.spec, `INIT Init NEXT Next CONSTANT Node = {"a", "b", "c"} `+c.config, 0)
			c.options.Hidden = actions(t, m, c.hidden...)
			assert.Equal(t, c.want, check(t, m, c.options, c.logs...).Verdict)

			hasty := impatient(t, m, c.options, c.logs)
			outcome, err := hasty.run(t.Context())
			require.NoError(t, err)
			assert.True(t, hasty.proof == nil || c.want == Rejected, "a false proof")
			assert.Equal(t, c.want, outcome.Verdict, "when it stalls at once")

			if len(c.logs) > 1 {
				few := newMerger(m, merge(t, m, c.logs...), c.options)
				require.True(t, few.inFewOrders(t.Context()))
				assert.Equal(t, c.want, few.best.Verdict, "in few orders")
			}
		})
	}
}

func TestAMergedSearchThatIsStoppedIsInconclusive(t *testing.T) {
	m := build(t, "VARIABLE x\nInit == x = 0\nUp == x' = x + 1\nNext == Up", "INIT Init NEXT Next", 0)
	run := merge(t, m, events("Up"), events("Up"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	outcome, err := CheckMerged(ctx, m, run, Options{})
	require.NoError(t, err)
	assert.Equal(t, []any{Inconclusive, "the check was interrupted"}, []any{outcome.Verdict, outcome.Reason})
}
