package barriercore

import "github.com/tracecheck/tracecheck/impl/internal/bug"

const (
	startEarly     = "start-early"
	connectedEarly = "connected-early"
	dialTwice      = "dial-counted-twice"
	staleRound     = "stale-round"
	exitEarly      = "exit-early"
	listDropped    = "list-dropped"
)

// Bugs lists the planted bugs.
func Bugs() []bug.Bug {
	return []bug.Bug{
		{Name: startEarly, Summary: "the coordinator sends START after one CONNECTED too few"},
		{Name: connectedEarly, Summary: "a process sends CONNECTED after its first link, before its mesh is done"},
		{Name: dialTwice, Summary: "the coordinator counts a repeated DIAL as another process"},
		{Name: staleRound, Summary: "the coordinator counts a late DIAL of the first round in the second"},
		{Name: exitEarly, Summary: "a process takes the first round's START for the second's, and exits"},
		{Name: listDropped, Summary: "a process drops a LIST that overtakes its ACK, and waits for ever" + bug.NeedsFinished},
	}
}
