package hashicorp

import (
	"strconv"
	"strings"

	"github.com/hashicorp/raft"

	"github.com/tracecheck/tracecheck/tracer"
)

// logged is what the trace has said of a node so far. The library has no hook for its commit index or its leader, so
// each step is preceded by a look at those.
type logged struct {
	steps   *tracer.Tracer
	role    raft.RaftState
	commit  uint64
	leader  raft.ServerAddress
	applied []*raft.Log // not yet logged
	covered bool        // the library is starting or handling a request, and one step will tell of all that it changes
}

// logging catches up with the node, and lets log write steps. It does nothing while the node is down or covered.
func (n *node) logging(log func()) {
	n.cluster.mu.Lock()
	defer n.cluster.mu.Unlock()
	if n.covered || !n.isUp() {
		return
	}
	if n.role == raft.Leader {
		if commit := n.commitIndex(); commit != n.commit {
			n.commit = commit
			n.steps.Step("AdvanceCommit", tracer.Args(n.name, commit))
		}
	}
	for _, entry := range n.applied {
		n.steps.Step("Apply", tracer.Args(n.name, entry.Index, number(string(entry.Data))))
	}
	n.applied = nil
	log()
}

func (n *node) noteApplied(entry *raft.Log) {
	n.cluster.mu.Lock()
	defer n.cluster.mu.Unlock()
	n.applied = append(n.applied, entry)
}

func (n *node) logRole(role raft.RaftState) {
	actions := map[raft.RaftState]string{raft.Follower: "StepDown", raft.Candidate: "BecomeCandidate", raft.Leader: "BecomeLeader"}
	n.logging(func() {
		n.steps.Step(actions[role], tracer.Args(n.name))
		if n.role = role; role == raft.Leader {
			n.leader = raft.ServerAddress(n.name)
		}
	})
}

func (n *node) logTerm(term uint64) {
	n.logging(func() {
		action := "TakeTermOfReply"
		if n.role == raft.Candidate {
			action = "Campaign"
		}
		n.steps.Step(action, tracer.Args(n.name), tracer.Local("term", term))
	})
}

func (n *node) logEntries(entries []*raft.Log) {
	n.logging(func() {
		for _, entry := range entries {
			n.steps.Step("AppendEntry", tracer.Args(n.name, record(entry)), tracer.Local("log", tracer.Len(int(entry.Index))))
		}
	})
}

// beginHandling covers the node until endHandling.
func (n *node) beginHandling() {
	n.logging(func() {
		if n.leader != "" && n.raft.Leader() == "" {
			n.steps.Step("ForgetLeader", tracer.Args(n.name))
		}
		n.covered = true
	})
}

// endHandling logs a request with its answer, and the state that it left. The caller holds the cluster's lock.
func (n *node) endHandling(request tracer.Pattern, a answer, state []tracer.Field) {
	n.covered = false
	n.steps.Step("Handle", append(state, tracer.Args(request, a))...)
}

// state reads all that the library shows of itself. Its main goroutine must be blocked.
func (n *node) state() []tracer.Field {
	n.role, n.commit, n.leader = n.raft.State(), n.commitIndex(), n.raft.Leader()
	term, vote := n.store.ballot()
	return []tracer.Field{
		tracer.Local("role", strings.ToLower(n.role.String())),
		tracer.Local("term", term),
		tracer.Local("vote", vote),
		tracer.Local("leader", n.leader),
		tracer.Local("commit", n.commit),
		tracer.Local("log", tracer.Len(int(n.raft.LastIndex()))),
	}
}

func (n *node) commitIndex() uint64 { return number(n.raft.Stats()["commit_index"]) }

func record(entry *raft.Log) tracer.Pattern {
	var value uint64
	var voters, nonvoters []string
	switch entry.Type {
	case raft.LogCommand:
		value = number(string(entry.Data))
	case raft.LogConfiguration:
		voters, nonvoters = members(raft.DecodeConfiguration(entry.Data))
	}
	return tracer.Record("term", entry.Term, "value", value, "voters", tracer.Set(voters), "nonvoters", tracer.Set(nonvoters))
}

func number(text string) uint64 {
	n, err := strconv.ParseUint(text, 10, 64)
	must(err)
	return n
}
