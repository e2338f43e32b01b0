//go:build !no_prevote

package hashicorp

import "github.com/hashicorp/raft"

func (t *transport) RequestPreVote(_ raft.ServerID, to raft.ServerAddress, q *raft.RequestPreVoteRequest, reply *raft.RequestPreVoteResponse) error {
	return call(t, to, *q, reply, request{
		action: "SendVoteRequest", kind: "PreVote",
		fields: []any{"term", q.Term, "lastIndex", q.LastLogIndex, "lastTerm", q.LastLogTerm, "transfer", false},
		answer: func(reply any) answer {
			r := reply.(*raft.RequestPreVoteResponse)
			return answer{Term: r.Term, OK: r.Granted}
		},
	})
}
