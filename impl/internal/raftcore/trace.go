package raftcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/tracer"
)

// This file says how a node's fields read in the words of the spec. Each step
// calls Tracer.Step itself, at the point where it has changed them.

// Header describes the trace of nodes with these settings.
func (s Settings) Header() tracer.Options {
	return tracer.Options{Spec: "Raft", Constants: map[string]any{"Node": s.members, "MaxBatch": s.maxBatch}}
}

// state returns what every event says, and more. The tracer logs what a pointer
// points to, which spares a copy of each field on the heap.
func (n *Node) state(more ...tracer.Field) []tracer.Field {
	return slices.Concat([]tracer.Field{
		tracer.Local("role", &n.role),
		tracer.Local("term", &n.term),
		tracer.Local("vote", &n.vote),
		tracer.Local("log", tracer.Len(n.log.len())),
		tracer.Local("commit", &n.commit),
	}, more)
}

// handled is state for a step that handled m.
func (n *Node) handled(m Message, more ...tracer.Field) []tracer.Field {
	return n.state(append(more, tracer.Args(&n.ID, m.record()))...)
}

// posted catches a wrong message at the step that made it, even if it is lost.
func posted(m Message) tracer.Field { return tracer.Local("outbox", tracer.Has(m.record())) }

func (n *Node) tally() tracer.Field { return tracer.Local("votes", tracer.Set(n.votes)) }

func (n *Node) progressOf(peer string) []tracer.Field {
	return []tracer.Field{
		tracer.Local("matchIndex", tracer.Record(peer, n.progress[peer].match)),
		tracer.Local("nextIndex", tracer.Record(peer, n.progress[peer].next)),
	}
}

// saved gives the last entry on disk. With its index, that tells a whole log from
// any other, so the checker never has to guess which one a restart found.
func (n *Node) saved() tracer.Field {
	log := tracer.Len(0)
	if last := n.log.kept; last > 0 {
		log = tracer.Record(last, n.log.entries[last-1])
	}
	return tracer.Local("disk", tracer.Record("log", log))
}

// The spec's four kinds of message.
type (
	voteRequestRecord struct {
		Type, From, To            string
		Term, LastIndex, LastTerm int
	}
	voteReplyRecord struct {
		Type, From, To string
		Term           int
		Granted        bool
	}
	appendRequestRecord struct {
		Type, From, To                    string
		Term, PrevIndex, PrevTerm, Commit int
		Entries                           []Entry
	}
	appendReplyRecord struct {
		Type, From, To string
		Term, Index    int
		Success        bool
	}
)

// record returns m with every field that the spec's message has.
func (m Message) record() any {
	switch kind := string(m.Type); m.Type {
	case voteRequest:
		return voteRequestRecord{kind, m.From, m.To, m.Term, m.LastIndex, m.LastTerm}
	case voteReply:
		return voteReplyRecord{kind, m.From, m.To, m.Term, m.Granted}
	case appendRequest:
		return appendRequestRecord{kind, m.From, m.To, m.Term, m.PrevIndex, m.PrevTerm, m.Commit, m.Entries}
	default:
		return appendReplyRecord{kind, m.From, m.To, m.Term, m.Index, m.Success}
	}
}
