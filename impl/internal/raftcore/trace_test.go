package raftcore

import (
	"context"
	"io"
	"log/slog"
	"testing"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

// BenchmarkRaftEvent logs a follower's AcceptAppend of one entry, in a cluster of
// five, as acceptAppend does; and the same fields through slog's JSON handler.
func BenchmarkRaftEvent(b *testing.B) {
	n := &Node{role: follower, term: 1000, vote: "n1", commit: 48200, log: raftLog{entries: make([]Entry, 48213)}}
	n.ID = "n2"
	m := Message{
		Type: appendRequest, From: "n1", To: n.ID, Term: n.term, PrevIndex: 48212, PrevTerm: n.term, Commit: n.commit,
		Entries: []Entry{{n.term, "c1/7/put/colour/red"}},
	}
	reply := n.post(m.From, Message{Type: appendReply, Success: true, Index: n.log.len()})
	clock := tracer.Clock{}
	for _, id := range roster.Names(5) {
		clock[id] = 90000
	}

	traced := func(o tracer.Options) func(*testing.B) {
		return func(b *testing.B) {
			b.ReportAllocs()
			n.Tracer = tracer.New(io.Discard, o).Node(n.ID)
			n.Tracer.Observe(clock)
			for b.Loop() {
				n.Tracer.Step("AcceptAppend", n.handled(m, posted(reply))...)
			}
			if err := n.Tracer.Close(); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.Run("tracer", traced(tracer.Options{}))
	b.Run("source", traced(tracer.Options{Source: true}))

	// slog at its fastest: typed attributes, no time, no source.
	b.Run("slog", func(b *testing.B) {
		b.ReportAllocs()
		handler := slog.NewJSONHandler(io.Discard, nil)
		for seq := 0; b.Loop(); seq++ {
			record := slog.Record{Message: "AcceptAppend"}
			record.AddAttrs(slog.Int("seq", seq), slog.String("node", n.ID),
				slog.GroupAttrs("args", slog.String("n", n.ID),
					slog.String("type", string(m.Type)), slog.String("from", m.From), slog.String("to", m.To), slog.Int("term", m.Term),
					slog.Int("prevIndex", m.PrevIndex), slog.Int("prevTerm", m.PrevTerm), slog.Int("commit", m.Commit),
					slog.Int("entryTerm", m.Entries[0].Term), slog.String("command", m.Entries[0].Command)),
				slog.GroupAttrs("local", slog.String("role", string(n.role)), slog.Int("term", n.term), slog.String("vote", n.vote),
					slog.Int("log", n.log.len()), slog.Int("commit", n.commit)),
				slog.GroupAttrs("outbox",
					slog.String("type", string(reply.Type)), slog.String("from", reply.From), slog.String("to", reply.To), slog.Int("term", reply.Term),
					slog.Bool("success", reply.Success), slog.Int("index", reply.Index)),
				slog.GroupAttrs("vc", slog.Int("n1", 90000), slog.Int("n2", 90000+seq), slog.Int("n3", 90000),
					slog.Int("n4", 90000), slog.Int("n5", 90000)))
			if err := handler.Handle(context.Background(), record); err != nil {
				b.Fatal(err)
			}
		}
	})
}
