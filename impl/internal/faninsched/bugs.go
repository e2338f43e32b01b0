package faninsched

import "github.com/tracecheck/tracecheck/impl/internal/bug"

// The planted bugs, which are faults in package fanin.
const (
	GoroutinePerConnection = "goroutine-per-connection"
	CoarseClock            = "coarse-clock"
	SortVisibleOnly        = "sort-visible-only"
	FanOutDrop             = "fanout-drop"
	FanOutDouble           = "fanout-double"
	LostWakeUp             = "lost-wake-up"
)

// Bugs lists the planted bugs of `cluster sim fanin`.
func Bugs() []bug.Bug {
	return []bug.Bug{
		{Name: GoroutinePerConnection, Summary: "each connection has a goroutine, and the first to arrive is delivered"},
		{Name: CoarseClock, Summary: "messages are ordered by a clock, which gives ties"},
		{Name: SortVisibleOnly, Summary: "a receiver does not wait for a message that has a number but is not visible yet"},
		{Name: FanOutDrop, Summary: "a sender that had to wait for a later receiver leaves it out"},
		{Name: FanOutDouble, Summary: "a receiver that is ahead of the others gets its copy again"},
		{Name: LostWakeUp, Summary: "a thread that is woken as it falls asleep counts as awake, and never runs again" + bug.NeedsFinished},
	}
}
