package checktest

import (
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

// covers holds the coverage so far of each test that has called Cover, by the test's name.
var covers = struct {
	sync.Mutex
	byTest map[string]*report.Summary
}{byTest: map[string]*report.Summary{}}

// Cover adds up the coverage of the runs that this package checks from now on, in the test and in its subtests. When
// the test ends it logs the sum, which `go test -v` shows. It fails the test if less than the percentage of some spec's
// actions and branches was taken, or if no run was checked.
func Cover(t testing.TB, percent float64) {
	t.Helper()
	if !(percent == 0 || 1 <= percent && percent <= 100) {
		t.Fatalf("Cover wants a percentage from 1 to 100, or 0, not %g", percent)
	}
	sum := &report.Summary{}
	covers.Lock()
	defer covers.Unlock()
	if covers.byTest[t.Name()] != nil {
		t.Fatalf("Cover is called twice in one test")
	}
	covers.byTest[t.Name()] = sum
	t.Cleanup(func() {
		t.Helper()
		covers.Lock()
		defer covers.Unlock()
		delete(covers.byTest, t.Name())
		if sum.Coverage == nil {
			t.Errorf("there is no coverage, as no run was checked; call Cover before Trace, Accept, Drive or Replay")
			return
		}
		t.Logf("%s", sum.CoverageText())
		for _, c := range sum.Coverage {
			if taken, total := c.Count(); 100*float64(taken) < percent*float64(total) {
				t.Errorf("%d of the %d actions and branches of %s were taken, which is less than %g%%", taken, total, c.Module, percent)
			}
		}
	})
}

// sumsOver lists the sums of a test and of those around it.
func sumsOver(t testing.TB) (sums []*report.Summary) {
	covers.Lock()
	defer covers.Unlock()
	for name, sum := range covers.byTest {
		if strings.HasPrefix(t.Name()+"/", name+"/") {
			sums = append(sums, sum)
		}
	}
	return sums
}

// check checks a run, and counts it for Cover. Several logs are merged.
func check(t testing.TB, c *checker.Checker, logs ...checker.Log) (result checker.Result) {
	ctx := context.WithoutCancel(t.Context()) // that ends before the test's cleanup starts
	sums := sumsOver(t)
	if sums != nil {
		c = c.WithCoverage()
	}
	if len(logs) == 1 {
		result = c.Check(ctx, logs[0])
	} else {
		result = c.CheckMerged(ctx, logs...)
	}
	covers.Lock()
	defer covers.Unlock()
	for _, sum := range sums {
		sum.Add(result)
	}
	return result
}
