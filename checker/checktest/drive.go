package checktest

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/checker/internal/reports/testfiles"
	"github.com/tracecheck/tracecheck/checker/internal/search/drive"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/tracer"
)

// Actions has a function for each action of the spec that a test can ask of its program.
//
// A function takes the action's arguments, or only the first few, in any Go types that the tracer would log as those
// values. It returns once the program has logged what it did, which may be another step than the one asked for, or
// several. If its last result is an error, the run fails, unless that is [errors.ErrUnsupported]: then the call is passed over.
type Actions = map[string]any

// A Program is what [Drive] and [Replay] test. Only Header and Start must be set.
type Program struct {
	Header tracer.Options
	// Start starts the program afresh, with a tracer for it to log to.
	Start func(steps *tracer.Tracer) Actions
	// Stop ends a run, before its log is checked.
	Stop func()
	// Checker judges the runs. The default looks for the spec as [Trace] does.
	Checker *checker.Checker

	Runs     int           // that Drive makes; 100 if it is 0
	Calls    int           // at most, in one run; 100 if it is 0
	Seed     uint64        // of Drive's choices; the environment variable TRACECHECK_SEED wins over it
	Patience time.Duration // for one call to return; 5 s if it is 0
}

// Drive lets the spec choose what the program does: again and again it calls the function of an action that the spec
// enables, and checks what the program logs. It favours branches that it has seldom taken. A run that fails is shrunk to
// a few calls, which fail the test together with the seed and the diagnosis.
func Drive(t testing.TB, p Program) {
	t.Helper()
	d := newDriving(t, p)
	if text, isSet := os.LookupEnv("TRACECHECK_SEED"); isSet && text != "" {
		var err error
		if p.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			t.Fatalf("TRACECHECK_SEED is %q, but must be a whole number", text)
		}
	}
	random, calls, events := rand.New(rand.NewPCG(p.Seed, 0)), 0, 0
	for i := range cmp.Or(p.Runs, 100) {
		run, err := d.Walk(random, cmp.Or(p.Calls, 100))
		if err != nil {
			t.Fatalf("cannot drive the program: %v", err)
		}
		if failure := d.failureOf(run, true); failure != "" {
			short := d.shrunk(run, failure)
			d.fail(short, fmt.Sprintf("run %d with seed %d failed after %s, shrunk to %d",
				i+1, p.Seed, report.Counted(len(run.Calls), "call"), len(short.Calls)))
			return
		}
		if len(run.Calls) > 0 {
			calls, events = calls+len(run.Calls), events+run.Events
		}
	}
	switch never := d.NeverAsked(); {
	case calls == 0:
		t.Errorf("nothing was tested: the spec enabled no action that the program would perform")
	case events == 0:
		t.Errorf("nothing was tested: in %s the program logged no step to the tracer that Start was given", report.Counted(calls, "call"))
	case never != nil:
		t.Logf("the spec never enabled %s", strings.Join(never, ", "))
	}
}

// driving is one use of Drive or Replay.
type driving struct {
	*drive.Driver
	t       testing.TB
	checker *checker.Checker
	spec    *load.Run
}

var open = drive.Open.(func(*checker.Checker, context.Context, load.Log) (*load.Run, match.Options, error))

func newDriving(t testing.TB, p Program) *driving {
	t.Helper()
	if p.Start == nil {
		t.Fatalf("the Program has no Start")
	}
	if p.Header.Source = true; p.Checker == nil {
		p.Checker = checkerFor(t, p.Header)
	}
	var header bytes.Buffer
	if err := tracer.New(&header, p.Header).Close(); err != nil {
		t.Fatalf("cannot write the header: %v", err)
	}
	spec, options, err := open(p.Checker, t.Context(), load.Log{Name: logName, Reader: &header})
	if spec.Close(); err != nil {
		t.Fatalf("cannot drive the program: %v", err)
	}
	program := drive.Program{Header: p.Header, Start: p.Start, Stop: p.Stop, Patience: cmp.Or(p.Patience, 5*time.Second)}
	return &driving{drive.New(program, spec, options), t, p.Checker, spec}
}

const logName = "run.log"

// failureOf says in what way a run failed, or "". One that is counted adds to what [Cover] reports.
func (d *driving) failureOf(run *drive.Run, counted bool) string {
	result := checker.Result{Verdict: checker.Accepted}
	switch log := checker.Bytes(logName, run.Log); {
	case run.Events == 0:
	case counted:
		result = check(d.t, d.checker, log)
	default:
		result = d.checker.Check(d.t.Context(), log)
	}
	switch {
	case result.Verdict != checker.Accepted:
		return string(result.Verdict)
	case run.Fault != nil:
		return run.Fault.In + string(run.Fault.Kind)
	}
	return ""
}

func (d *driving) shrunk(run *drive.Run, failure string) *drive.Run {
	if run.Fault != nil && run.Fault.Kind == drive.Exited {
		return run // each try would fail the test once more
	}
	return d.Shrink(run, func(r *drive.Run) bool {
		return r.Lost == run.Lost && (r.Fault == nil) == (run.Fault == nil) && d.failureOf(r, false) == failure
	})
}

// fail fails the test with a run's calls and the verdict, and keeps the log and the calls among the test's artifacts.
func (d *driving) fail(run *drive.Run, headline string) {
	d.t.Helper()
	var text strings.Builder
	text.WriteString(headline + ":\n")
	files, script := testfiles.New(d.spec.Model, false), []byte(nil)
	for i, call := range run.Calls {
		fmt.Fprintf(&text, "%4d  %s\n", i+1, call.Text(callWidth))
		script = append(script, files.Call(call.Step())...)
	}
	if run.Fault != nil {
		text.WriteString(run.Fault.String() + "\n")
	}
	if result := d.checker.Check(d.t.Context(), checker.Bytes(logName, run.Log)); run.Events > 0 && result.Verdict != checker.Accepted {
		text.WriteString(report.Text(result, false))
	}
	var plain strings.Builder
	fmt.Fprint(report.AsText(&plain), text.String())
	d.t.Errorf("%s", plain.String())
	for name, content := range map[string][]byte{logName: run.Log, "calls.log": script} {
		if err := os.WriteFile(filepath.Join(d.t.ArtifactDir(), name), content, 0o666); err != nil {
			d.t.Logf("cannot keep %s: %v", name, err)
		}
	}
	d.t.Logf("go test -artifacts keeps %s, and calls.log for checktest.Replay", logName)
}

// callWidth is how much of an argument a failure shows.
const callWidth = 200
