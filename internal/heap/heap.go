// Package heap readies the memory of a process that keeps little and makes much garbage, as a check does.
package heap

import (
	"runtime"
	"runtime/debug"
)

// ballast is never touched. It makes the collector wait for this much garbage, where it would
// otherwise spend a third of a check on marking the same few megabytes.
var ballast []byte

// Prepare is for the start of main.
func Prepare() {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	// Once it is collected, this is where the garbage goes. Small pages would cost a short check a tenth of its time.
	preferHugePages(make([]byte, 40<<20))
	ballast = make([]byte, 24<<20)
	runtime.GC()
}
