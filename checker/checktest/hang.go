package checktest

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

// The verdict on a test that hangs is begun when a fifth of its time is left, or this much if that is less.
const longestNotice = 10 * time.Second

// watchForHang judges the trace so far as a finished run, if the test still runs shortly before its deadline.
//
// The verdict goes to standard error, since the panic at the deadline loses what a test has logged. It does not fail
// the test, which may only be slow.
func watchForHang(t testing.TB, c *checker.Checker, path string) (stop func()) {
	deadline, ok := deadlineOf(t)
	if !ok {
		return func() {}
	}
	name, notice := t.Name(), min(time.Until(deadline)/5, longestNotice)
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(-notice/4))
	timer := time.AfterFunc(time.Until(deadline)-notice, func() {
		fmt.Fprintf(os.Stderr, "checktest: %s still runs %v before its deadline. If it hangs, this is the verdict on its steps:\n%s\n",
			name, notice.Round(time.Millisecond), verdictSoFar(ctx, c, path))
	})
	return func() {
		timer.Stop()
		cancel()
	}
}

func deadlineOf(t testing.TB) (deadline time.Time, ok bool) {
	defer func() { _ = recover() }() // Deadline panics in a bubble of testing/synctest, which reports a hang by itself
	if test, isTest := t.(interface{ Deadline() (time.Time, bool) }); isTest {
		return test.Deadline()
	}
	return deadline, false
}

func verdictSoFar(ctx context.Context, c *checker.Checker, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return err.Error()
	}
	wholeLines := text[:bytes.LastIndexByte(text, '\n')+1]
	return report.Text(c.Finished().Check(ctx, checker.Bytes(path, wholeLines)), false)
}
