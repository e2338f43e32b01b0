package membershipcore

import "slices"

// A Message is what processes send each other. Its fields are exported only so
// that a transport can encode them.
type Message struct {
	Type   messageType
	Group  int
	Ballot int
	Seq    int
	Value  value
	Votes  []vote         // VIEW_ACCEPT
	View   view           // VIEW, WELCOME
	Seen   map[string]int // WELCOME
	Leader string         // VIEW; in a HEARTBEAT, the sender if it leads
	First  int            // HEARTBEAT: the sender holds the entries from First to Seq
}

type messageType string

const (
	msgRequest    messageType = "REQUEST"
	msgViewChange messageType = "VIEW_CHANGE"
	msgViewAccept messageType = "VIEW_ACCEPT"
	msgAccept     messageType = "ACCEPT"
	msgAccepted   messageType = "ACCEPTED"
	msgSuccess    messageType = "SUCCESS"
	msgGetView    messageType = "GET_VIEW"
	msgView       messageType = "VIEW"
	msgJoin       messageType = "JOIN"
	msgWelcome    messageType = "WELCOME"
	msgHasQuit    messageType = "HAS_QUIT"
	msgHeartbeat  messageType = "HEARTBEAT"
)

// A letter is a message that has arrived.
type letter struct {
	from string
	Message
}

// A value is what Paxos chooses for a number.
type value struct {
	Kind    valueKind
	Sender  string   // DATA
	Count   int      // DATA: which of the sender's messages this is, from 1
	Body    string   // DATA
	Joiner  string   // NEW_MEMBER, QUIT
	Members []string // QUIT: those of the next group
}

type valueKind string

const (
	kindStart     valueKind = "START"
	kindData      valueKind = "DATA"
	kindNoop      valueKind = "NOOP"
	kindNewMember valueKind = "NEW_MEMBER"
	kindQuit      valueKind = "QUIT"
)

func (v value) isMessage(other value) bool {
	return v.Kind == kindData && v.Sender == other.Sender && v.Count == other.Count
}

type vote struct {
	Seq    int
	Ballot int
	Value  value
}

// A place is a number in a group. Two groups may both choose a value for one
// number, but only one of the values is delivered.
type place struct{ group, seq int }

func (m Message) place() place { return place{m.Group, m.Seq} }

// A view is a member list. Views share Members, which therefore never changes.
type view struct {
	ID      int // the number of the entry that made the view
	Group   int // the number of the entry that opened its instance of Paxos
	Members []string
}

func (v view) has(id string) bool { return slices.Contains(v.Members, id) }

func (v view) isMajority(ids []string) bool {
	count := 0
	for _, id := range ids {
		if v.has(id) {
			count++
		}
	}
	return 2*count > len(v.Members)
}

// with returns the set ids with id in it, and leaves ids as it is.
func with(ids []string, id string) []string {
	if slices.Contains(ids, id) {
		return ids
	}
	return append(slices.Clip(ids), id)
}
