package match

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
)

// The state of this spec only grows, and its invariants read all of it.
const mirrorSpec = `VARIABLES log, copy, net
Init == log = <<>> /\ copy = <<>> /\ net = {}
Write(v) == /\ log' = Append(log, v)
            /\ net' = net \cup {[index |-> Len(log) + 1, value |-> v]}
            /\ UNCHANGED copy
Store(m) == m.index = Len(copy) + 1 /\ copy' = Append(copy, m.value) /\ UNCHANGED <<log, net>>
Next == (\E v \in Nat : Write(v)) \/ (\E m \in net : Store(m))
IsPrefix == copy = SubSeq(log, 1, Len(copy))
SentIsLogged == \A m \in net : log[m.index] = m.value`

func mirror(t testing.TB) *model.Model {
	return build(t, mirrorSpec, "INIT Init NEXT Next INVARIANTS IsPrefix SentIsLogged", 0)
}

func mirrorLog(events int) string {
	var log strings.Builder
	for i := 1; i <= events/2; i++ {
		fmt.Fprintf(&log, `{"action":"Write","args":[%d],"state":{"log":{"#len":%d}}}`+"\n", i%7, i)
		fmt.Fprintf(&log, `{"action":"Store","args":[{"index":%d}],"state":{"copy":{"#len":%d}}}`+"\n", i, i)
	}
	return log.String()
}

func TestAStepAllocatesLittleHoweverLargeTheState(t *testing.T) {
	m := mirror(t)
	for _, events := range []int{2_000, 20_000} {
		log := mirrorLog(events)
		all := testing.AllocsPerRun(1, func() { require.Equal(t, Accepted, check(t, m, Options{}, log).Verdict) })
		assert.Less(t, all/float64(events), 22.0, "%d events", events)
	}
}

// BenchmarkStep is one event from its line to its checked state.
func BenchmarkStep(b *testing.B) {
	m := mirror(b)
	for _, events := range []int{2_000, 200_000} {
		log := mirrorLog(events)
		b.Run(fmt.Sprint("of", events), func(b *testing.B) {
			for b.Loop() {
				require.Equal(b, Accepted, check(b, m, Options{}, log).Verdict)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*events), "ns/event")
		})
	}
}
