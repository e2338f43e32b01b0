// Package barriercore is the barrier protocol of specs/barrier, without I/O.
//
// A round has four steps. Each process sends DIAL to the coordinator until it is
// acknowledged. Once all have dialled, the coordinator sends the list of
// addresses. Each process greets every other, and when all have answered it sends
// CONNECTED. Once all are connected, the coordinator sends START. Round 1 comes
// before the program's work, and round 2 before its exit.
//
// Messages may be late, out of order or repeated, so each names its round.
package barriercore

import "github.com/tracecheck/tracecheck/tracer"

// A Kind is what a message is for.
type Kind string

// The messages of the spec.
const (
	dial      Kind = "dial"
	ack       Kind = "ack"
	list      Kind = "list"
	connected Kind = "connected"
	start     Kind = "start"
)

// The messages that the spec leaves out.
const (
	hello   Kind = "hello" // opens a link of the mesh
	welcome Kind = "welcome"
	ask     Kind = "ask" // whom is the coordinator waiting for?
	answer  Kind = "answer"
)

// A Message is what one process sends another.
type Message struct {
	Kind  Kind
	Round int
	Addrs map[string]string // the sender's own in a dial or a hello; everyone's in a list
	Wait  Wait              // in an answer
}

// A Wait says what holds a round up.
type Wait struct {
	Missing []string
	To      string // what they have yet to do, such as "dial"
}

// Header returns the header of a trace of these processes.
func Header(ids []string) tracer.Options {
	return tracer.Options{Spec: "Barrier", Constants: map[string]any{"Node": ids, "First": ids[0]}}
}

// sent is the part of a step that says that the network holds this message,
// to or from node.
func sent(kind Kind, node string, round int) tracer.Field {
	return tracer.State("net", tracer.Has(tracer.Record("type", kind, "node", node, "round", round)))
}

// absent returns the ids that are not in present, in order.
func absent(ids []string, present map[string]bool) []string {
	var missing []string
	for _, id := range ids {
		if !present[id] {
			missing = append(missing, id)
		}
	}
	return missing
}
