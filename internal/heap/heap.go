// Package heap tunes the collector for a process that keeps little and makes much garbage, as a check does, and stops
// one that is about to run out of memory.
//
// By default Go collects once the garbage is as large as what is kept, and would spend a third of a check on marking
// the same few megabytes. So a small heap may grow by more, and a large one keeps the default.
package heap

import (
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// The garbage between two collections is four times what is kept, within these bounds, but never less than what is kept.
const (
	minGarbage = 24 << 20
	maxGarbage = 128 << 20
)

// smallestHeap is what Go takes any smaller heap for.
const smallestHeap = 4 << 20

// Tune is for the start of main. It leaves a GOGC in the environment in force.
func Tune() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(-1)
	// Once it is collected, this is where the garbage goes. Small pages would cost a short check a tenth of its time.
	start := reflect.ValueOf(make([]byte, 2*minGarbage)).Pointer()
	preferHugePages(start, 2*minGarbage, false)
	runtime.GC()
	pace(keptBytes())
	afterEachCollection(pace)
	afterEachCollection(hugePagesFrom(start))
}

const hugePage = 2 << 20

// hugePagesFrom returns an observer that moves a large heap to huge pages as it grows upwards from start. A state
// is read all over, and with small pages the look-up of addresses takes a tenth of a long check.
func hugePagesFrom(start uintptr) func(kept uint64) {
	var done atomic.Uintptr // bytes from start
	return func(kept uint64) {
		if kept < minGarbage {
			return
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		size := uintptr(memory.HeapSys) &^ (hugePage - 1)
		if before := done.Swap(size); before < size {
			preferHugePages(start&^(hugePage-1)+before, size-before, true)
		}
	}
}

// pace sets the goal of the next collection.
func pace(kept uint64) { debug.SetGCPercent(growthPercent(kept)) }

// keptBytes is the size of what the last collection kept.
func keptBytes() uint64 {
	kept := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(kept)
	return kept[0].Value.Uint64()
}

func growthPercent(kept uint64) int {
	kept = max(kept, smallestHeap)
	return int(100 * max(min(4*kept, maxGarbage), minGarbage, kept) / kept)
}
