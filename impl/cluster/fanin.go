package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/impl/fanin"
	"github.com/tracecheck/tracecheck/impl/internal/faninsched"
	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/tracer"
)

const (
	faninNode   = "fanin" // a run is one process, with one log
	faninMixed  = "mixed"
	faninEvents = 400
	// The header of a trace lists every value that the program will emit.
	faninMaxEvents = 2_000_000
)

// faninFlags holds the flags that only this system has.
type faninFlags struct {
	set     *pflag.FlagSet
	program string
	events  int // of `up`; `sim` has the flag for every system
}

func faninSystem() system {
	f := &faninFlags{}
	return system{
		name:    "fanin",
		summary: "a dataflow runtime on goroutines, with ordered fan-in",
		bugs:    faninsched.Bugs(),
		nodes:   3, minNodes: 1, maxNodes: 64,
		events:   faninEvents,
		duration: time.Minute,
		flags:    f.define,
		sim:      f.sim,
		up:       f.up,
	}
}

func faninPrograms() string {
	return strings.Join(append([]string{faninMixed}, slices.Sorted(maps.Keys(faninExamples()))...), ", ")
}

func (f *faninFlags) define(command string, flags *pflag.FlagSet) {
	if command == "bugs" {
		return
	}
	f.set = flags
	flags.StringVar(&f.program, "program", faninMixed, "run the graph `NAME`: "+faninPrograms())
	flags.Lookup("nodes").Usage = "give the mixed program `N` senders"
	if command == "up" {
		flags.IntVar(&f.events, "events", faninEvents, "")
		flags.Lookup("for").Usage = "stop the program if it has not finished by then; 0 means never"
	}
	flags.Lookup("events").Usage = "size the mixed program for about `N` events"
}

func (f *faninFlags) compile(senders, events int, seed uint64) (*fanin.Program, tracer.Options, error) {
	graph := faninExamples()[f.program]
	switch {
	case events < 1 || events > faninMaxEvents:
		return nil, tracer.Options{}, usagef("--events is %d, but fanin runs 1 to %d", events, faninMaxEvents)
	case f.program == faninMixed:
		graph = mixedProgram(senders, events, seed)
	case graph == nil:
		return nil, tracer.Options{}, usagef("unknown program %q; the programs are %s", f.program, faninPrograms())
	case f.set.Changed("nodes") || f.set.Changed("events"):
		return nil, tracer.Options{}, usagef("--nodes and --events size only the mixed program, not %s", f.program)
	}
	program, err := fanin.Compile(graph)
	if err != nil {
		return nil, tracer.Options{}, err
	}
	header, err := program.Header()
	return program, header, err
}

func (f *faninFlags) sim(ctx context.Context, run *simRun) error {
	program, header, err := f.compile(run.nodes, run.events, run.seed)
	if err != nil {
		return err
	}
	err = program.Run(faninsched.Simulated(ctx, run.seed, run.bug), fanin.Options{Output: io.Discard, Tracer: run.trace(header).Node(faninNode)})
	if errors.Is(err, fanin.ErrDeadlock) || errors.Is(err, faninsched.ErrHung) {
		return nil // the trace shows it, and the verdict is the checker's
	}
	return err
}

func (f *faninFlags) up(ctx context.Context, run *upRun) (err error) {
	program, header, err := f.compile(run.nodes, f.events, rand.Uint64())
	if err != nil {
		return err
	}
	printed, err := os.Create(filepath.Join(run.dir, "printed.txt"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, printed.Close()) }()
	log, err := tracer.Create(procs.LogPath(run.dir, faninNode), header)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, log.Close()) }()

	timeUp := errors.New("time is up")
	if run.duration > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, run.duration, timeUp)
		defer cancel()
	}
	end := "finished"
	if err := program.Run(ctx, fanin.Options{Output: printed, Tracer: log.Node(faninNode)}); errors.Is(err, timeUp) {
		end = "was stopped by --for"
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(run.stdout, "The program %s after %d events. Its output is in %s\n", end, log.Steps(), printed.Name())
	return err
}
