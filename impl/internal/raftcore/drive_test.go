package raftcore

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

var driveRuns = flag.Int("drive", 0, "drive the core with each planted bug, and without one, for so many runs")

// drivenCluster has no clock and no network: the spec says who times out, and which message of `net` arrives.
func drivenCluster(size int, planted bug.Switch) checktest.Program {
	settings := Settings{members: roster.Names(size), maxBatch: 1, bug: planted}
	return checktest.Program{Header: settings.Header(), Calls: 200, Start: func(steps *tracer.Tracer) checktest.Actions {
		nodes, disks := map[string]*Node{}, map[string]*memoryDisk{}
		restart := func(id string) {
			env := machine.Env[Message]{
				ID: id, Tracer: steps.Node(id), Rand: rand.New(rand.NewPCG(0, 0)),
				Send: func(string, Message) {}, Crashed: func() bool { return false },
			}
			nodes[id] = Start(settings, env, disks[id], disks[id].load())
		}
		for _, id := range settings.members {
			disks[id] = new(memoryDisk)
			restart(id)
		}
		actions := checktest.Actions{
			"Restart":    restart,
			"Timeout":    func(id string) { nodes[id].campaign() },
			"Propose":    func(id string) { nodes[id].propose("x") },
			"SendAppend": func(id, peer string) { nodes[id].sendAppend(peer) },
			"Flush":      func(id string) error { return nodes[id].Flush() },
		}
		for _, receipt := range []string{
			"AdoptTerm", "GrantVote", "DenyVote", "CountVote", "Concede", "AcceptAppend", "RefuseAppend", "RecordMatch", "BackUp", "IgnoreReply",
		} {
			actions[receipt] = func(id string, m Message) { nodes[id].Receive(m) }
		}
		return actions
	}}
}

// failing is a test whose failures are kept, and do not fail it.
type failing struct {
	testing.TB
	failure string
}

func (f *failing) Errorf(format string, args ...any) { f.failure += fmt.Sprintf(format, args...) }

func TestDrivingFindsNothingInTheUnbrokenCore(t *testing.T) {
	checktest.Cover(t, 90)
	for _, size := range []int{3, 4} {
		cluster := drivenCluster(size, bug.Switch{})
		cluster.Runs = max(*driveRuns, 6)
		checktest.Drive(t, cluster)
	}
}

func TestDrivingFindsPlantedBugs(t *testing.T) {
	quick := map[string]bool{doubleVote: true, voteForgotten: true, halfIsMajority: true, oldVoteCounted: true}
	for _, b := range Bugs() {
		// What leaves too early is not in the spec's `net`, so this cluster never delivers it.
		if b.Name == sendBeforeSave || *driveRuns == 0 && !quick[b.Name] {
			continue
		}
		t.Run(b.Name, func(t *testing.T) {
			planted, err := bug.Select(Bugs(), b.Name)
			require.NoError(t, err)
			cluster := drivenCluster(3, planted)
			if b.Name == halfIsMajority {
				cluster = drivenCluster(4, planted)
			}
			cluster.Runs = *driveRuns
			watched := &failing{TB: t}
			checktest.Drive(watched, cluster)
			assert.Contains(t, watched.failure, "run.log: rejected")
			t.Log(watched.failure)
		})
	}
}
