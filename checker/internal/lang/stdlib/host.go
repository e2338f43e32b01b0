package stdlib

import (
	"context"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Host is the world outside the spec, for one run. The zero Host prints nothing, runs nothing and writes nothing.
// Its fields are set before the first evaluation that uses them; it is then safe for concurrent use.
type Host struct {
	Output      io.Writer         // where Print and PrintT write
	Dir         string            // where relative file names start and commands run; "" is the working directory
	AllowExec   bool              // the spec may run commands
	AllowWrite  bool              // the spec may write files
	Properties  map[string]string // -Dname=value, for TLCGet("-Dname")
	Seed        int64             // of the random operators
	Search      Search            // nil outside a search
	Facts       Facts             // nil outside a search
	ModelValues []value.Value     // those of the .cfg file, in its order
	Context     context.Context   // if not nil, its end stops a command that the spec runs

	exiting atomic.Bool
	bags    knownBags

	mu        sync.Mutex // guards Output, writes to files, and the fields below
	registers map[value.Hash]register
	workers   []*Worker
	random    *rand.Rand
	environ   value.Value
	logs      []Log
}

// Search is what TLCGet may ask of the running search, from any goroutine that evaluates the spec.
type Search interface {
	Progress() Progress
	Settings() Settings
}

// Progress is how far a search has come.
type Progress struct {
	Queue     int64 // states waiting to be explored
	Distinct  int64
	Generated int64
	Initial   int64
	Diameter  int64 // states in the longest behaviour so far
	Elapsed   time.Duration
}

// Settings is how a search was asked to run.
type Settings struct {
	Workers       int
	CheckDeadlock bool
}

// ChangesFiles reports whether the spec may change a file that it reads.
func (h *Host) ChangesFiles() bool { return h != nil && (h.AllowWrite || h.AllowExec) }

// Exiting reports whether the spec has asked the search to stop, by TLCSet("exit", TRUE).
func (h *Host) Exiting() bool { return h.exiting.Load() }

// Exit asks the search to stop, as TLCSet("exit", TRUE) does.
func (h *Host) Exit() { h.exiting.Store(true) }

func (h *Host) println(line string) {
	if h.Output == nil {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	// A closed output must not change the verdict.
	_, _ = io.WriteString(h.Output, line+"\n")
}

// randomBelow draws from 0..n-1.
func (h *Host) randomBelow(n int) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.random == nil {
		h.random = rand.New(rand.NewPCG(uint64(h.Seed), 0))
	}
	return h.random.IntN(n)
}
