package checktest

import (
	"errors"
	"io"
	"path/filepath"
	"testing"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Replay asks the program for the steps of each trace whose path matches a pattern, such as "testdata/*.log", and checks
// what it logs. The traces may come from `tracecheck generate`, or be the calls of a failure that [Drive] has kept.
//
// A step is passed over if the program has no function for it, has taken it by itself, or may no longer take it
// because it chose otherwise before. But the last step is what a trace is for: not getting there fails the test.
func Replay(t testing.TB, p Program, pattern string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || paths == nil {
		t.Fatalf("no trace to replay matches %s", pattern)
	}
	d := newDriving(t, p)
	for _, path := range paths {
		script, err := d.read(path)
		if err != nil {
			t.Fatalf("cannot replay: %v", err)
		}
		run, arrived, err := d.Replay(script)
		switch last := script[len(script)-1]; {
		case err != nil:
			t.Fatalf("cannot replay %s: %v", path, err)
		case d.failureOf(run, true) != "":
			d.fail(run, "the replay of "+path+" failed")
		case !arrived:
			d.fail(run, "the replay of "+path+" did not get to its last step, "+d.spec.Model.Vocabulary.NameOf(last.Step)+
				"; the program has no function for it, or went another way that the spec allows")
		case run.Events == 0:
			d.fail(run, "the replay of "+path+" tested nothing, as the program logged no step")
		}
	}
}

func (d *driving) read(path string) (events []*trace.Event, err error) {
	reader, err := trace.Open(d.t.Context(), path, nil, trace.Options{})
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for reader.Start(d.spec.Model.Vocabulary); ; {
		e, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return events, nil
		} else if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
}
