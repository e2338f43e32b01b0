package raftcore

import "github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"

// A messageType is spelled as in the spec.
type messageType string

const (
	voteRequest   messageType = "VoteRequest"
	voteReply     messageType = "VoteReply"
	appendRequest messageType = "AppendRequest"
	appendReply   messageType = "AppendReply"

	// The spec leaves out the talk with clients.
	clientRequest  messageType = "ClientRequest"
	clientReply    messageType = "ClientReply"
	clientRedirect messageType = "ClientRedirect"
)

// A Message uses the fields that belong to its type.
type Message struct {
	Type     messageType
	From, To string
	Term     int

	LastIndex, LastTerm int  // voteRequest: the end of the candidate's log
	Granted             bool // voteReply

	PrevIndex, PrevTerm int     // appendRequest: the entry before Entries
	Entries             []Entry // appendRequest
	Commit              int     // appendRequest: the leader's commit index

	Success bool // appendReply
	Index   int  // appendReply: how far the log matches, or after which entry to try again

	Command string    // all client messages: the request
	Result  kv.Result // clientReply
	Leader  string    // clientRedirect: empty if the node knows of none
}
