// Package checktest checks traces from inside a Go test, and fails the test with the diagnosis.
//
//	func TestLease(t *testing.T) {
//		steps := checktest.Trace(t, tracer.Options{Spec: "Lease"})
//		runServerAndClients(t, steps)
//	}
//
// If a test hangs, its steps so far are judged as a finished run shortly before the deadline of `go test -timeout`.
// The verdict, on standard error, then names the fair action that was never taken, or the request left unanswered.
//
// [Drive] goes the other way, and lets the spec choose what the program does. [Replay] does so from stored traces, and
// [Cover] says how much of the spec a test has reached.
//
// With `go test -artifacts` the traces are kept, to be read or given to `tracecheck`.
package checktest

import (
	"os"
	"testing"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/tracer"
)

// Trace returns a tracer whose steps are checked when the test ends. The spec is looked for in the test's own folder,
// in its testdata, at any depth under the folder specs at the root of the Go module, and among the built-in specs.
// After t.Chdir, the new working folder is searched first, in the same way.
func Trace(t testing.TB, header tracer.Options) *tracer.Tracer {
	t.Helper()
	return TraceWith(t, checkerFor(t, header), header)
}

// TraceFinished is [Trace] for a test that ends only when the program has done all its work. The run is held to the
// spec's fairness and liveness too: see checker.Options.Finished.
func TraceFinished(t testing.TB, header tracer.Options) *tracer.Tracer {
	t.Helper()
	return TraceWith(t, checkerFor(t, header).Finished(), header)
}

func checkerFor(t testing.TB, header tracer.Options) *checker.Checker {
	t.Helper()
	return checker.New(checker.Options{Include: specFolders(t, header.Spec), Output: report.AsText(t.Output())})
}

// TraceWith is [Trace] with a Checker of the caller's: one with other options, or one that many tests share so that
// their spec is compiled once.
func TraceWith(t testing.TB, c *checker.Checker, header tracer.Options) *tracer.Tracer {
	t.Helper()
	file, err := os.CreateTemp(t.ArtifactDir(), "trace-*.log")
	if err != nil {
		t.Fatalf("cannot start a trace: %v", err)
	}
	header.Source = true
	steps := tracer.New(file, header)
	stopWatching := watchForHang(t, c, file.Name())
	t.Cleanup(func() {
		t.Helper()
		stopWatching()
		defer file.Close()
		switch err := steps.Close(); {
		case err != nil:
			t.Errorf("cannot write the trace: %v", err)
		case t.Skipped() && steps.Steps() == 0:
		case Accept(t, c, checker.File(file.Name())).Verdict != checker.Accepted:
			t.Log("go test -artifacts keeps the trace")
		}
	})
	return steps
}

// Accept fails the test, and lets it go on, unless c accepts the run. Several logs are merged.
func Accept(t testing.TB, c *checker.Checker, logs ...checker.Log) checker.Result {
	t.Helper()
	result := check(t, c, logs...)
	if result.Verdict != checker.Accepted {
		t.Errorf("%s", report.Text(result, false))
	}
	return result
}
