package membership

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/transport"
)

func TestAnExcludedProcessIsToldSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := Group{Algorithm: OverlappingViews, Founders: []Member{{ID: "a"}, {ID: "b"}, {ID: "late"}}, Joiners: []Member{{ID: "joiner"}}}
		var hub transport.Hub[packet]
		start := func(id string) *Process {
			p := g.process(hub.Join(id))
			go p.Run(t.Context(), Options{})
			return p
		}
		start("a")
		start("b")
		time.Sleep(2 * time.Second)
		require.NoError(t, start("joiner").Broadcast(t.Context(), "hello"))

		late := start("late")
		for _, when := range []string{"before it knows", "after it knows"} {
			assert.EqualError(t, late.Broadcast(t.Context(), when), "process late was excluded from the group", when)
		}
	})
}
