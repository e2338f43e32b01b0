package explore

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestAKeySetAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var keys keySet
	plain := map[value.Hash]bool{}
	for range 5000 {
		// Few keys, so that they repeat, collide, run over the table's end and are zero.
		key := value.Hash{Lo: -random.Uint64N(100), Hi: random.Uint64N(8)}
		require.Equal(t, !plain[key], keys.add(key), key)
		plain[key] = true
	}
	require.True(t, plain[value.Hash{}])
}
