package value

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestADirectoryFindsWhatASearchDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	key := func() Value {
		n := random.Int64N(12)
		return []Value{Int(128 * n), NewString(fmt.Sprint(n)), NewModelValue(fmt.Sprint(n)), TupleOf([]Value{Int(n)}), Interval(1, n)}[random.IntN(5)]
	}
	for range 100 {
		domain := emptySet
		for range 1 + random.IntN(flatLimit) {
			domain = domain.add(key())
		}
		for range 3 * worthDirectory {
			v := key()
			require.Equal(t, indexOf(domain.members, v), domain.indexOfKey(v))
			if name, ok := v.(*String); ok {
				require.Equal(t, indexOf(domain.members, v), domain.indexOfName(name))
			}
		}
		require.NotNil(t, domain.directory.slots.Load())
	}
}
