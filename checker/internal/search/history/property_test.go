package history

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// Each action takes a key and a number. Some keep to their key, and some only seem to.
var actionPool = []string{
	`f' = [f EXCEPT ![k] = v] /\ UNCHANGED <<s, n>>`,
	`f' = [f EXCEPT ![k] = v] /\ UNCHANGED <<s, n>>`,
	`f[k] = v /\ UNCHANGED <<f, s, n>>`,
	`f[k] = v /\ UNCHANGED <<f, s, n>>`,
	`f[k] = v /\ f' = [f EXCEPT ![k] = (@ + 1) % 3] /\ UNCHANGED <<s, n>>`,
	`\E w \in {v, 0} : f' = [f EXCEPT ![k] = w] /\ UNCHANGED <<s, n>>`,
	`f' = (k :> v) @@ f /\ UNCHANGED <<s, n>>`,
	`s' = (IF v = 0 THEN s \ {k} ELSE s \cup {k}) /\ UNCHANGED <<f, n>>`,
	`(k \in s) = (v > 0) /\ UNCHANGED <<f, s, n>>`,
	`f[(k + 1) % 3] = v /\ UNCHANGED <<f, s, n>>`,
	`f[0] = v /\ UNCHANGED <<f, s, n>>`,
	`Cardinality(s) = v /\ UNCHANGED <<f, s, n>>`,
	`f' = [f EXCEPT ![k] = f[v]] /\ UNCHANGED <<s, n>>`,
	`n = v /\ n' = (n + 1) % 3 /\ UNCHANGED <<f, s>>`,
	`f' = [j \in 0..2 |-> IF j = k THEN v ELSE 0] /\ UNCHANGED <<s, n>>`,
}

var checkPool = []string{
	"", "", "", "", "INVARIANT Local", "INVARIANT Across", "INVARIANT Some", "PROPERTY Gently", "PROPERTY Stays",
}

func randomModel(t *testing.T, r *rand.Rand) (*model.Model, string) {
	body := `VARIABLES f, s, n
Init == f \in {[k \in 0..2 |-> 0], [k \in 0..2 |-> ` + strconv.Itoa(r.IntN(5)/4) + `]} /\ s = {} /\ n = 0
Local == \A k \in 0..2 : f[k] = 2 => k \in s \/ k = 1
Across == f[0] + f[1] < 4
Some == f[0] < 2 \/ f[1] > 0
Gently == [][f'[0] - f[0] < 2]_f
Stays == [](f[1] = 2 => [](f[2] < 2))
`
	for _, name := range []string{"A", "B", "C", "D"} {
		body += fmt.Sprintf("%s(k, v) == %s\n", name, actionPool[r.IntN(1+r.IntN(len(actionPool)+4))%len(actionPool)])
	}
	body += `Next == \E k, v \in 0..2 : A(k, v) \/ B(k, v) \/ C(k, v) \/ D(k, v)`
	config := checkPool[r.IntN(len(checkPool))]
	return build(t, body, config), body + "\n" + config
}

type line struct {
	Action string         `json:"action"`
	Args   []any          `json:"args"`
	Start  int            `json:"start"`
	End    *int           `json:"end,omitempty"`
	Node   string         `json:"node,omitempty"`
	VC     map[string]int `json:"vc,omitempty"`
}

func (l line) String() string {
	text, _ := json.Marshal(l)
	return string(text)
}

// randomHistory is mostly a behaviour, with the moment of each step blurred.
func randomHistory(t *testing.T, r *rand.Rand, m *model.Model, all []*trace.Event) (lines []line) {
	steps := match.NewSteps(m, new(atomic.Bool), match.Options{})
	points, err := steps.First()
	require.NoError(t, err)
	nodes, clocks, blur := r.IntN(3), r.IntN(5) == 0, 1+r.IntN(7)
	heard := map[string]map[string]int{"a": {}, "b": {}}
	for at, count := points[0], 3+r.IntN(7); len(lines) < count; {
		i := r.IntN(len(all))
		if points, err = steps.After(at, all[i]); len(points) > 0 {
			at = points[r.IntN(len(points))]
		} else if r.IntN(12) > 0 {
			continue
		}
		require.NoError(t, err)
		moment := 2 * (len(lines) + r.IntN(8)/7*(r.IntN(5)-2))
		l := line{Action: "ABCD"[i/9 : i/9+1], Args: []any{i / 3 % 3, i % 3}, Start: moment - r.IntN(blur)}
		if r.IntN(7) > 0 || len(lines) == 0 {
			l.End = new(moment + r.IntN(blur))
		}
		if r.IntN(30) == 0 {
			l.Args[r.IntN(2)] = nil
		}
		if nodes > 0 {
			l.Node = []string{"a", "b"}[r.IntN(nodes)]
		}
		if own := heard[l.Node]; clocks && nodes > 0 {
			if other := map[string]string{"a": "b", "b": "a"}[l.Node]; r.IntN(2) == 0 && heard[other][other] > 0 {
				own[other] = heard[other][other]
			}
			own[l.Node]++
			l.VC = maps.Clone(own)
		}
		lines = append(lines, l)
	}
	if r.IntN(2) == 0 {
		r.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	}
	return lines
}

// isBefore is the order of the format's text.
func isBefore(lines []line, i, j, skew int) bool {
	a, b := lines[i], lines[j]
	return i != j && (a.End != nil && *a.End+skew < b.Start-skew ||
		a.End != nil && a.Node != "" && a.Node == b.Node && i < j && *a.End <= b.Start ||
		a.VC != nil && a.VC[a.Node] <= b.VC[a.Node])
}

// bruteForce tries every order.
func bruteForce(t *testing.T, m *model.Model, options match.Options, lines []line, events []*trace.Event, skew int) bool {
	options.Plain = true
	steps := match.NewSteps(m, new(atomic.Bool), options)
	failed := map[string]bool{}
	var fits func(points []*match.Point, taken, hidden int) bool
	fits = func(points []*match.Point, taken, hidden int) bool {
		return slices.ContainsFunc(points, func(at *match.Point) bool {
			safe, _, err := steps.Check(at)
			require.NoError(t, err)
			key := fmt.Sprint(steps.Key(at), taken, hidden)
			if !safe || failed[key] {
				return false
			}
			failed[key] = true
			done := true
			for j := range lines {
				ready := taken&(1<<j) == 0
				done = done && (!ready || lines[j].End == nil)
				for i := range lines {
					isTaken := taken&(1<<i) != 0
					ready = ready && (isTaken && !isBefore(lines, j, i, skew) || !isTaken && (lines[i].End == nil || !isBefore(lines, i, j, skew)))
				}
				if ready {
					if next, _ := steps.After(at, events[j]); fits(next, taken|1<<j, 0) {
						return true
					}
				}
			}
			next, _ := steps.AfterHidden(at)
			return done || hidden < options.MaxHidden && fits(next, taken, hidden+1)
		})
	}
	first, _ := steps.First()
	return fits(first, 0, 0)
}

func TestAgreesWithBruteForce(t *testing.T) {
	var every []string
	for i := range 4 * 9 {
		every = append(every, line{Action: "ABCD"[i/9 : i/9+1], Args: []any{i / 3 % 3, i % 3}}.String())
	}
	counts := map[string]int{}
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 17))
		m, text := randomModel(t, r)
		all := decode(t, m, every)
		for range 20 {
			lines, skew := randomHistory(t, r, m, all), r.IntN(4)/3
			var texts []string
			for _, l := range lines {
				texts = append(texts, l.String())
			}
			events := decode(t, m, texts)
			options := Options{Window: r.IntN(3), Patience: r.IntN(3), Reading: calls.Options{Hold: 1 + r.IntN(12), Block: 1 + r.IntN(3)}}
			options.Reading.Skew, _ = calls.ParseSkew(strconv.Itoa(skew))
			if options.Coverage = true; r.IntN(8) == 0 {
				options.Hidden, options.MaxHidden = actions(t, m, "D"), 1
			}
			about := fmt.Sprintf("seed %d, skew %d, %+v\n%s\n%s", seed, skew, options, text, strings.Join(texts, "\n"))

			want := bruteForce(t, m, options.Options, lines, events, skew)
			got, err := Check(t.Context(), m, logOf(events), options)
			require.NoError(t, err, about)
			require.Equal(t, map[bool]match.Verdict{true: match.Accepted, false: match.Rejected}[want], got.Verdict, about)
			counts[fmt.Sprint(want)]++

			if aPartFails(t, m, options, events) {
				require.False(t, want, about)
				counts["by a part"]++
			}
		}
	}
	for _, kind := range []string{"true", "false", "by a part"} {
		require.Greater(t, counts[kind], 200, counts)
	}
}
