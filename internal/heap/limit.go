package heap

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
)

// reserve is what the process needs beside the heap's contents: stacks, the collector's tables, and the rest of the
// 64 MB piece by which Go extends a heap.
const reserve = 160 << 20

// Limit returns a context that ends once the process keeps so much that the system is about to refuse it more. Go
// cannot recover from that refusal, so the work has to stop before.
func Limit(ctx context.Context) context.Context {
	allowed, by := allowance()
	if allowed == 0 {
		return ctx
	}
	collectAt, stopAt := thresholds(allowed)
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(collectAt))
	}
	ctx, stop := context.WithCancelCause(ctx)
	afterEachCollection(func(kept uint64) {
		if kept > stopAt {
			stop(fmt.Errorf("the memory ran out (%s allows %d MB)", by, allowed>>20))
		}
	})
	return ctx
}

// thresholds returns the size at which the heap is collected at the latest, and the most that a collection may keep.
func thresholds(allowed uint64) (collectAt, stopAt uint64) {
	usable := allowed - min(reserve, allowed/2)
	return usable / 10 * 9, usable / 4 * 3
}

// afterEachCollection calls observe with the size of what each collection kept.
func afterEachCollection(observe func(kept uint64)) {
	runtime.AddCleanup(new(*byte), func(observe func(uint64)) {
		afterEachCollection(observe)
		observe(keptBytes())
	}, observe)
}
