package heap

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyASmallHeapGrowsByMoreThanTheDefault(t *testing.T) {
	for megabytes, percent := range map[uint64]int{0: 600, 4: 600, 16: 400, 64: 200, 128: 100, 4096: 100} {
		assert.Equal(t, percent, growthPercent(megabytes<<20), megabytes)
	}
}

func TestTheWorkStopsBeforeTheSystemRefusesMemory(t *testing.T) {
	for _, allowed := range []uint64{100 << 20, 600 << 20, 24 << 30} {
		collectAt, stopAt := thresholds(allowed)
		assert.Less(t, collectAt, allowed)
		assert.Less(t, stopAt, collectAt)
		assert.Greater(t, stopAt, allowed/3)
	}
}
