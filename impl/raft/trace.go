package raft

import "github.com/tracecheck/tracecheck/tracer"

// This file says how a node's fields read in the words of the spec. Each step
// calls Tracer.Step itself, at the point where it has changed them.

// header describes the trace of nodes with these settings.
func (s settings) header() tracer.Options {
	return tracer.Options{Spec: "Raft", Constants: map[string]any{"Node": s.members, "MaxBatch": s.maxBatch}}
}

// state returns what every event says, and more.
func (n *node) state(more ...tracer.Field) []tracer.Field {
	return append([]tracer.Field{
		tracer.Local("role", n.role),
		tracer.Local("term", n.term),
		tracer.Local("vote", n.vote),
		tracer.Local("log", tracer.Len(n.log.len())),
		tracer.Local("commit", n.commit),
	}, more...)
}

// handled is state for a step that handled m.
func (n *node) handled(m message, more ...tracer.Field) []tracer.Field {
	return n.state(append(more, tracer.Args(n.ID, m.record()))...)
}

// posted catches a wrong message at the step that made it, even if it is lost.
func posted(m message) tracer.Field { return tracer.Local("outbox", tracer.Has(m.record())) }

func (n *node) tally() tracer.Field { return tracer.Local("votes", tracer.Set(n.votes)) }

func (n *node) progressOf(peer string) []tracer.Field {
	return []tracer.Field{
		tracer.Local("matchIndex", tracer.Record(peer, n.progress[peer].match)),
		tracer.Local("nextIndex", tracer.Record(peer, n.progress[peer].next)),
	}
}

// saved gives the last entry on disk. With its index, that tells a whole log from
// any other, so the checker never has to guess which one a restart found.
func (n *node) saved() tracer.Field {
	log := tracer.Len(0)
	if last := n.log.kept; last > 0 {
		log = tracer.Record(last, n.log.entries[last-1])
	}
	return tracer.Local("disk", tracer.Record("log", log))
}

// record returns every field that the spec's message has.
func (m message) record() tracer.Pattern {
	fields := []any{"type", m.Type, "from", m.From, "to", m.To, "term", m.Term}
	switch m.Type {
	case voteRequest:
		fields = append(fields, "lastIndex", m.LastIndex, "lastTerm", m.LastTerm)
	case voteReply:
		fields = append(fields, "granted", m.Granted)
	case appendRequest:
		fields = append(fields, "prevIndex", m.PrevIndex, "prevTerm", m.PrevTerm, "entries", m.Entries, "commit", m.Commit)
	case appendReply:
		fields = append(fields, "success", m.Success, "index", m.Index)
	}
	return tracer.Record(fields...)
}
