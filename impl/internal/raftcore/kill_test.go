package raftcore

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/tracer"
)

// A doomedRun is three nodes with a log each. One is killed at the run's
// killAt-th chance: before a save, a send or a line, or within a line.
type doomedRun struct {
	Settings
	t        *testing.T
	killAt   int
	chances  int
	hosts    map[string]*doomedHost
	underWay []transport.Envelope[Message]
}

type doomedHost struct {
	run    *doomedRun
	id     string
	node   *Node
	disk   memoryDisk
	tracer *tracer.Tracer
	lines  []byte // up to the kill
	path   string // of the log from then on
}

type killed struct{}

func (r *doomedRun) chance() {
	if r.chances++; r.chances == r.killAt {
		panic(killed{})
	}
}

func (h *doomedHost) Write(line []byte) (int, error) {
	half, last := len(line)/2, len(line)-1
	for _, part := range [][]byte{line[:half], line[half:last], line[last:]} {
		h.run.chance()
		h.lines = append(h.lines, part...)
	}
	return len(line), nil
}

func (h *doomedHost) Save(state State, kept int) error {
	h.run.chance()
	return h.disk.Save(state, kept)
}

func (h *doomedHost) start(t *tracer.Tracer) {
	h.tracer = t.Node(h.id)
	h.node = Start(h.run.Settings, machine.Env[Message]{
		ID: h.id, Tracer: h.tracer, Rand: rand.New(rand.NewPCG(1, 1)),
		Crashed: func() bool { return false },
		Send: func(_ string, m Message) {
			h.run.chance()
			h.run.underWay = append(h.run.underWay, transport.Envelope[Message]{Clock: h.tracer.Clock(), Body: m})
		},
	}, h, h.disk.load())
}

// do takes a step and flushes it. If that kills the node, it starts again.
func (h *doomedHost) do(step func()) {
	t := h.run.t
	defer func() {
		if reason := recover(); reason == (killed{}) {
			h.path = filepath.Join(t.TempDir(), h.id+".log")
			require.NoError(t, os.WriteFile(h.path, h.lines, 0o666))
			reopened, err := tracer.Reopen(h.path, h.run.Header())
			require.NoError(t, err)
			h.start(reopened)
		} else if reason != nil {
			panic(reason)
		}
	}()
	step()
	require.NoError(t, h.node.Flush())
}

// elect has the node stand for election and, if it wins, commit a command.
func (r *doomedRun) elect(id string) {
	h := r.hosts[id]
	h.do(func() { h.node.campaign() })
	r.deliverAll()
	h.do(func() { h.node.Receive(Message{Type: clientRequest, From: "client", Command: "by " + id}) })
	r.deliverAll()
}

func (r *doomedRun) deliverAll() {
	for ; len(r.underWay) > 0; r.underWay = r.underWay[1:] {
		if e := r.underWay[0]; r.hosts[e.Body.To] != nil {
			h := r.hosts[e.Body.To]
			h.tracer.Observe(e.Clock)
			h.do(func() { h.node.Receive(e.Body) })
		}
	}
}

func (r *doomedRun) logs() (logs []checker.Log) {
	for _, id := range r.members {
		h := r.hosts[id]
		require.NoError(r.t, h.tracer.Close())
		if h.path == "" {
			logs = append(logs, checker.Bytes(fmt.Sprintf("%s, with a kill at chance %d", id, r.killAt), h.lines))
		} else {
			logs = append(logs, checker.File(h.path))
		}
	}
	return logs
}

func TestARunIsAcceptedWhereverTheKillFalls(t *testing.T) {
	c := checker.New(checker.Options{})
	for killAt, chances := 0, 0; killAt <= chances; killAt++ {
		r := &doomedRun{Settings: NewSettings(roster.Names(3)), t: t, killAt: killAt, hosts: map[string]*doomedHost{}}
		for _, id := range r.members {
			h := &doomedHost{run: r, id: id}
			r.hosts[id] = h
			h.do(func() { h.start(tracer.New(h, r.Header())) })
		}
		r.elect("n1")
		if killAt == 0 {
			require.Equal(t, 2, r.hosts["n1"].node.commit, "the run that is never killed")
			chances = r.chances
		}
		r.elect("n2") // which builds on whatever the restart found
		require.Equal(t, checker.Accepted, checktest.Accept(t, c, r.logs()...).Verdict)
	}
}
