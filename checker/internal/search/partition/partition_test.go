package partition

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model/modeltest"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// closed partitions the events Do(1) and Do(2), with more JSON on each.
func closed(t *testing.T, action, invariant, more string) (p *Partition, parts int) {
	t.Helper()
	text := fmt.Sprintf(`VARIABLES f, s, n
Init == f = [k \in 1..2 |-> 0] /\ s = {} /\ n = 0
Do(k) == %s
Next == \E k \in 1..2 : Do(k)
Inv == %s`, action, invariant)
	m := modeltest.Build(t, text, "INIT Init NEXT Next INVARIANT Inv", 0)

	lines := `{"tracecheck":2}` + "\n"
	for k := 1; k <= 2; k++ {
		lines += fmt.Sprintf(`{"action":"Do","args":[%d],"start":1,"end":2%s}`+"\n", k, more)
	}
	reader, err := trace.NewReader(t.Context(), "run.log", strings.NewReader(lines), trace.Options{})
	require.NoError(t, err)
	defer reader.Close()
	require.True(t, trace.AreHistory([]*trace.Reader{reader}, m.Vocabulary))
	p = New(m)
	for range 2 {
		event, err := reader.Next()
		require.NoError(t, err)
		p.Add(event.Step)
	}
	return p, p.Close()
}

const setKey = `f' = [f EXCEPT ![k] = 1] /\ UNCHANGED <<s, n>>`

func TestParts(t *testing.T) {
	for _, test := range []struct {
		action, more string
		parts        int
	}{
		{setKey, "", 2},
		{`f' = (k :> 1) @@ f /\ UNCHANGED <<s, n>>`, "", 2},
		{`f' = [x \in DOMAIN f \ {k} |-> f[x]] /\ UNCHANGED <<s, n>>`, "", 2},
		{`k \notin s /\ s' = s \cup {k} /\ UNCHANGED <<f, n>>`, "", 2},
		{`n = 0 /\ ` + setKey, "", 2}, // nothing writes n
		{`f' = [f EXCEPT ![k] = 1] /\ n' = n + 1 /\ UNCHANGED s`, "", 1},
		{`f' = [f EXCEPT ![3 - k] = 1] /\ UNCHANGED <<s, n>>`, "", 1},
		{`f' = [x \in DOMAIN f \ {k} |-> f[x] + 1] /\ UNCHANGED <<s, n>>`, "", 1},
		{`f[1] = 0 /\ ` + setKey, "", 1},
		{`(\A j \in 1..2 : f[j] = 0) /\ ` + setKey, "", 1},
		{`Cardinality(s) < 1 /\ s' = s \cup {k} /\ UNCHANGED <<f, n>>`, "", 1},
		{`(ENABLED (f[1] = 0 /\ n' = 1)) /\ ` + setKey, "", 1},
		{setKey, `,"state":{"f":{"1":1}}`, 1},
		{setKey, `,"state":{"f":[1,1]}`, 1},
		{setKey, `,"before":{"state":{"f":{"1":0}}}`, 1},
	} {
		_, parts := closed(t, test.action, "TRUE", test.more)
		assert.Equal(t, test.parts, parts, test.action+test.more)
	}
}

func TestOnlyInvariantsOfEachKeyAreAskedOfAPart(t *testing.T) {
	for invariant, local := range map[string]bool{
		`\A k \in 1..2 : f[k] < 2`:              true,
		`f \in [1..2 -> 0..1]`:                  true,
		`f[1] <= f[2] /\ s \subseteq 1..2`:      true,
		`f[1] <= f[2]`:                          false,
		`\A k \in 1..2 : f[k] <= f[2]`:          false,
		`\A k \in 1..2 : f[k] <= f[3 - k]`:      false,
		`\A k \in {f[1] + 1} : f[k] = 0`:        false,
		`\E k \in 1..2 : f[k] = 0`:              false,
		`f \in [1..2 -> 0..f[2]]`:               false,
		`\A k \in 1..2 : f[k] < Cardinality(s)`: false,
	} {
		p, _ := closed(t, setKey, invariant, "")
		assert.Equal(t, local, len(p.Invariants()) > 0, invariant)
	}
}
