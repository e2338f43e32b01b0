//go:build with_tla

package etcd

import (
	"encoding/json"

	pb "go.etcd.io/raft/v3/raftpb"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/protoadapt"
)

// The library's messages have plain fields up to v3.6, and pointers from v3.7 on. Their JSON is the same, so this
// application sends JSON, and reads the fields through the types below. It then builds with either release.

type message struct {
	Type                                   pb.MessageType
	From, To, Term, LogTerm, Index, Commit uint64
	Entries                                []entry
	Snapshot                               snapshot
	Reject                                 bool
}

type entry struct {
	Type        pb.EntryType
	Term, Index uint64
	Data        []byte
}

type snapshot struct {
	Metadata struct{ Index, Term uint64 }
}

type hardState struct {
	Term, Vote, Commit uint64
}

type confChange struct {
	Transition pb.ConfChangeTransition `json:"transition"`
	Changes    []memberChange          `json:"changes"`
}

type memberChange struct {
	Type pb.ConfChangeType `json:"type"`
	Node uint64            `json:"node_id"`
}

// convert copies a value into another type that has the same JSON.
func convert[T any](from any) (to T) {
	text, err := json.Marshal(from)
	must(err)
	must(json.Unmarshal(text, &to))
	return to
}

// call passes a copy of a value to a function of the library, as whichever type that takes.
func call[T any](function func(T) error, argument any) error { return function(convert[T](argument)) }

func (e entry) confChange() *pb.ConfChangeV2 {
	var change pb.ConfChangeV2
	must(proto.Unmarshal(e.Data, protoadapt.MessageV2Of(&change)))
	return &change
}

// must is for errors that only a fault of this package can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
