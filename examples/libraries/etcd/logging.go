//go:build with_tla

package etcd

import (
	"fmt"
	"strconv"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"

	"github.com/tracecheck/tracecheck/tracer"
)

// logging turns what a node does into steps of EtcdRaft. The trace hook tells of roles, terms and commits. It omits
// entries and reads, so those and the messages come from each Ready.
type logging struct {
	steps   *tracer.Tracer
	hooked  []*raft.TracingEvent // not yet logged
	last    *raft.TracingEvent   // the last that was logged; nil before the first start
	request int                  // the id of the last message received
}

// loggedMessage is a message as the spec has it.
type loggedMessage struct {
	id     int
	record tracer.Pattern
}

var roles = map[string]string{
	"StateFollower":     "follower",
	"StatePreCandidate": "follower",
	"StateCandidate":    "candidate",
	"StateLeader":       "leader",
}

// TraceEvent is the library's hook.
func (l *logging) TraceEvent(e *raft.TracingEvent) { l.hooked = append(l.hooked, e) }

// logHooked logs the steps that the hook has told of.
func (n *node) logHooked() {
	me, term := name(n.id), func(e *raft.TracingEvent) tracer.Field { return tracer.Local("term", e.State.Term) }
	for _, e := range n.hooked {
		switch {
		case e.Name == "BecomeCandidate":
			n.steps.Step("Campaign", tracer.Args(me), term(e))
		case e.Name == "BecomeLeader":
			n.steps.Step("BecomeLeader", tracer.Args(me), term(e))
		case e.Name == "Commit" && e.State.Commit != n.last.State.Commit:
			n.steps.Step("AdvanceCommit", tracer.Args(me, e.State.Commit))
		case roles[e.Role] == "follower" && roles[n.last.Role] != "follower":
			n.steps.Step("StepDown", tracer.Args(me), term(e))
		}
		n.last = e
	}
	n.hooked = nil
}

func (n *node) logStart() {
	started := n.hooked[len(n.hooked)-1]
	if n.last != nil {
		n.steps.Step("Restart", tracer.Args(name(n.id), started.State.Commit, n.applied), tracer.Local("term", started.State.Term))
	}
	n.last, n.hooked = started, nil
}

func (n *node) logReceive(m *loggedMessage) {
	if m == nil {
		return
	}
	for _, e := range n.hooked {
		if e.Name == "BecomeFollower" && e.State.Term != n.last.State.Term {
			n.steps.Step("UpdateTerm", tracer.Args(m.record), tracer.Local("term", e.State.Term))
		}
	}
	n.steps.Step("Receive", tracer.Args(m.record))
	n.request = m.id
}

// logReady logs the node's whole state, which the hook has just given.
func (n *node) logReady(toStore []entry) {
	n.logHooked()
	if n.leads() {
		for _, e := range toStore {
			n.steps.Step("AppendEntry", tracer.Args(name(n.id), e.record()))
		}
	}
	n.steps.Step("Ready", tracer.Args(name(n.id), records(toStore)),
		tracer.Local("role", roles[n.last.Role]),
		tracer.Local("term", n.last.State.Term),
		tracer.Local("vote", name(number(n.last.State.Vote))),
		tracer.Local("commit", n.last.State.Commit),
		tracer.Local("log", tracer.Len(int(n.last.LogSize))),
		tracer.Local("config", tracer.Record("voters", hookedNames(n.last.Conf[0]), "outgoing", hookedNames(n.last.Conf[1]))))
}

func (n *node) logApply(e entry) {
	n.logHooked()
	n.steps.Step("Apply", tracer.Args(name(n.id), e.record()), tracer.Local("applied", e.Index))
}

func (n *node) logReadState(answer raft.ReadState) {
	action := "RelayRead"
	if n.leads() {
		action = "AnswerRead"
	}
	n.steps.Step(action, tracer.Args(name(n.id), number(answer.RequestCtx), answer.Index))
}

// logSend returns nil for a client's request that a follower passes on. That has no term, and is no step.
func (n *node) logSend(m message) *loggedMessage {
	if m.Term == 0 {
		return nil
	}
	if m.Type == pb.MsgReadIndexResp {
		n.steps.Step("AnswerRead", tracer.Args(name(n.id), number(m.Entries[0].Data), m.Index))
	}
	n.cluster.sent++
	action, kind, fields := n.describe(m)
	header := []any{"id", n.cluster.sent, "type", kind, "from", name(n.id), "to", name(m.To), "term", m.Term}
	logged := &loggedMessage{n.cluster.sent, tracer.Record(append(header, fields...)...)}
	n.steps.Step(action, tracer.Args(logged.record))
	return logged
}

// describe gives the action that sends a message, the spec's name for its type, and the fields of that type.
func (n *node) describe(m message) (action, kind string, fields []any) {
	lastEntry := []any{"lastIndex", m.Index, "lastTerm", m.LogTerm}
	reply := []any{"re", n.request, "ok", !m.Reject, "index", m.Index}
	switch m.Type {
	case pb.MsgVote:
		return "SendVoteRequest", "Vote", lastEntry
	case pb.MsgPreVote:
		return "SendVoteRequest", "PreVote", lastEntry
	case pb.MsgApp:
		return "SendAppend", "Append", []any{"prevIndex", m.Index, "prevTerm", m.LogTerm, "entries", records(m.Entries), "commit", m.Commit}
	case pb.MsgHeartbeat:
		return "SendHeartbeat", "Heartbeat", []any{"commit", m.Commit}
	case pb.MsgSnap:
		return "SendSnapshot", "Snapshot", []any{"lastIndex", m.Snapshot.Metadata.Index, "lastTerm", m.Snapshot.Metadata.Term}
	case pb.MsgVoteResp:
		return "SendReply", "VoteReply", reply
	case pb.MsgPreVoteResp:
		return "SendReply", "PreVoteReply", reply
	case pb.MsgAppResp:
		return "SendReply", "AppendReply", reply
	case pb.MsgHeartbeatResp:
		return "SendReply", "HeartbeatReply", reply
	}
	return "SendNotice", "Notice", nil
}

func (n *node) leads() bool { return roles[n.last.Role] == "leader" }

func (e entry) record() tracer.Pattern {
	kind, value := "value", uint64(0)
	var add, remove []string
	if e.Type == pb.EntryConfChangeV2 {
		change := e.confChange()
		kind = "simple"
		if _, joint := change.EnterJoint(); joint {
			kind = "joint"
		} else if change.LeaveJoint() {
			kind = "leave"
		}
		for _, c := range convert[confChange](change).Changes {
			if c.Type == pb.ConfChangeAddNode {
				add = append(add, name(c.Node))
			} else {
				remove = append(remove, name(c.Node))
			}
		}
	} else if len(e.Data) > 0 {
		value = number(e.Data)
	}
	return tracer.Record("term", e.Term, "kind", kind, "value", value, "add", tracer.Set(add), "remove", tracer.Set(remove))
}

func records(entries []entry) tracer.Pattern {
	var all []tracer.Pattern
	for _, e := range entries {
		all = append(all, e.record())
	}
	return tracer.Tuple(all)
}

func name(id uint64) string {
	if id == raft.None {
		return ""
	}
	return fmt.Sprint("n", id)
}

func names(ids []uint64) (all []string) {
	for _, id := range ids {
		all = append(all, name(id))
	}
	return all
}

func hookedNames(ids []string) (all []string) {
	for _, id := range ids {
		all = append(all, name(number(id)))
	}
	return all
}

func number[Text string | []byte](text Text) uint64 {
	n, err := strconv.ParseUint(string(text), 10, 64)
	must(err)
	return n
}
