package trace

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// merge reads texts as the files a, b, c and so on.
func merge(t testing.TB, options Options, texts ...string) (*Run, error) {
	var readers []*Reader
	for i, text := range texts {
		r, err := NewReader(t.Context(), string(rune('a'+i)), strings.NewReader(text), options)
		if err != nil {
			return nil, err
		}
		defer r.Close()
		readers = append(readers, r)
	}
	return Merge(readers, vocabulary())
}

func at(node, clock string) string {
	return fmt.Sprintf(`{"action":"Grant","node":%q,"vc":{%s}}`+"\n", node, clock)
}

func TestMergeErrors(t *testing.T) {
	for _, c := range []struct {
		texts []string
		want  string
	}{
		{[]string{at("z", `"z":1,"x":1`), at("x", `"x":1,"y":1`), at("y", `"x":1,"y":1`)}, "b:1 must come after c:1, and c:1 must come after b:1"},
		{[]string{at("x", `"x":1,"y":1`) + at("y", `"y":1`)}, "a:1 must come after a:2"},
		{[]string{at("x", `"x":1,"y":1`), head}, `a:1: "vc" names the node "y"`},
		{[]string{at("x", `"x":2`) + resume0 + at("x", `"x":1`)}, `a:3: node "x"'s own count in "vc" must rise`},
		{[]string{at("x", `"x":1`), at("x", `"x":1`)}, "is 1 here and 1 at a:1"},
		{[]string{at("x", `"y":0`)}, "lacks the count"},
		{[]string{head, head}, "a: no events"},
		{[]string{grant, "some text"}, "b: no events"},
		{[]string{grant, grant + tornOff}, "b:2: the trace is cut short"},
	} {
		_, err := merge(t, Options{}, c.texts...)
		assert.ErrorContains(t, err, c.want)
	}
}

const resume0 = `{"tracecheck":1,"resumed":true}` + "\n"

func TestMergeWarnings(t *testing.T) {
	for want, texts := range map[string][]string{
		`^$`:               {at("x", `"x":1,"silent":0`), at("y", `"y":1`), head},
		`no vector clocks`: {grant, grant},
		`\(1 in b\)`:       {at("x", `"x":1`), grant},
	} {
		run, err := merge(t, Options{}, texts...)
		require.NoError(t, err)
		assert.Regexp(t, want, strings.Join(run.Warnings, ""))
	}
}

func TestRankPutsALoneSenderNearItsReceiver(t *testing.T) {
	var busy string
	for i := 1; i <= 20; i++ {
		busy += at("x", fmt.Sprintf(`"x":%d,"y":%d`, i, i/19))
	}
	run, err := merge(t, Options{}, busy, at("y", `"y":1`))
	require.NoError(t, err)
	assert.InDelta(t, 9, run.Logs[1][0].Rank, 1, "it may stand anywhere from 0 to 18")
}

// randomRun logs nodes that exchange messages, some events without clocks, and spreads the nodes over files.
func randomRun(random *rand.Rand, nodes, files, events int) []string {
	logs := make([]strings.Builder, files)
	clocks := make([]map[string]int, nodes)
	for n := range clocks {
		clocks[n] = map[string]int{}
	}
	for range events {
		n := random.IntN(nodes)
		name, file := fmt.Sprint(n), n%files
		if random.IntN(3) == 0 {
			for node, count := range clocks[random.IntN(nodes)] {
				if clocks[n][node] < count { // a clock may also lag, or point between two events
					clocks[n][node] = count - random.IntN(2)
				}
			}
		}
		if n == 0 {
			file = random.IntN(files)
		}
		clocks[n][name] += 1 + random.IntN(3)
		clock, _ := json.Marshal(clocks[n])
		if random.IntN(10) == 0 {
			clock = []byte("null")
		}
		fmt.Fprintf(&logs[file], `{"action":"Grant","node":%d,"vc":%s}`+"\n", n, clock)
	}
	texts := make([]string, files)
	for i := range logs {
		texts[i] = head + logs[i].String()
	}
	return texts
}

// isCause is the rule of docs/format.md.
func isCause(a, b *Event) bool {
	own := slices.IndexFunc(a.VC, func(t Tick) bool { return t.Node == a.Node })
	return a.File == b.File && a.Line < b.Line ||
		a != b && own >= 0 && slices.ContainsFunc(b.VC, func(t Tick) bool { return t.Node == a.Node && a.VC[own].Count <= t.Count })
}

func TestNeedsAreTheClosureOfTheClocks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		run, err := merge(t, Options{}, randomRun(random, 1+random.IntN(5), 1+random.IntN(4), 30)...)
		require.NoError(t, err)
		require.Len(t, run.Order, 30)
		past := map[*Event]uint32{}
		for i, e := range run.Order {
			require.EqualValues(t, i, e.Rank)
			for _, other := range run.Order {
				if isCause(other, e) {
					require.Less(t, other.Rank, e.Rank)
					past[e] |= past[other] | 1<<other.Rank
				}
			}
			var needed uint32
			for l, count := range e.Needs {
				for _, other := range run.Logs[l][:count] {
					needed |= 1 << other.Rank
				}
			}
			require.Equal(t, past[e], needed)
		}
	}
}

func TestAgree(t *testing.T) {
	agree := func(members ...string) (*Header, error) {
		headers := []*Header{read(t, grant, Options{}).header}
		for _, m := range members {
			headers = append(headers, read(t, `{"tracecheck":1,`+m+"}", Options{}).header)
		}
		return Agree(headers)
	}
	h, err := agree(`"constants":{"Client":[1,2]},"init":{"phase":{"a":0}},"meta":1`,
		`"spec":"S","constants":{"Cap":1,"Client":[2,1]},"init":{"phase":{"b":0}},"hidden":["Ask"],"meta":2`)
	require.NoError(t, err)
	initial, hidden, err := h.Resolve(vocabulary())
	require.NoError(t, err)
	assert.Equal(t, []any{1, "S", 2, []int{0}, `{"a":0,"b":0}`, "1"},
		[]any{h.Line, h.Spec, len(h.Constants), hidden, initial.Says(1).String(), string(h.Meta)})

	for says, members := range map[string][]string{
		"the spec":           {`"spec":"S"`, `"spec":"T"`},
		`"Cap": 2 here, 1`:   {`"constants":{"Cap":1}`, `"constants":{"Cap":2}`},
		"the hidden actions": {`"hidden":["Ask"]`, `"hidden":[]`},
	} {
		_, err := agree(members...)
		assert.ErrorContains(t, err, says)
	}
}

func BenchmarkMerge(b *testing.B) {
	texts := randomRun(rand.New(rand.NewPCG(1, 0)), 5, 5, 100_000)
	for b.Loop() {
		_, err := merge(b, Options{}, texts...)
		require.NoError(b, err)
	}
}
