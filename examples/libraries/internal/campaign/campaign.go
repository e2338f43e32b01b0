// Package campaign checks many seeded runs of a library against a spec, each as a subtest named for its seed.
package campaign

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
)

var (
	runs      = flag.Uint64("runs", 20, "how many runs to check")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first run")
	spec      = flag.String("spec", "", "a module of ../specs in place of the one that the trace names")
	keep      = flag.String("keep", "", "a folder for the trace of each run that is not accepted")
	keepAll   = flag.Bool("keep-all", false, "keep the accepted traces too")
)

// Check has run write a trace for each seed, and fails the test for each that is not accepted. As a library that does
// nothing would pass, it also fails if no run takes the action goal. It ends by printing a line of totals, which
// scripts/rediscover reads.
func Check(t *testing.T, goal string, run func(t *testing.T, seed uint64, trace io.Writer)) {
	judge := checker.New(checker.Options{Include: []string{"../specs"}, Spec: *spec, Coverage: true})
	total := totals{verdicts: map[checker.Verdict]int{}}
	for seed := *firstSeed; seed < *firstSeed+*runs; seed++ {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			var trace bytes.Buffer
			run(t, seed, &trace)

			name := fmt.Sprintf("seed-%d.log", seed)
			result := checktest.Accept(t, judge, checker.Bytes(name, trace.Bytes()))
			total.add(result)
			if *keep != "" && (*keepAll || result.Verdict != checker.Accepted) {
				if err := os.WriteFile(filepath.Join(*keep, name), trace.Bytes(), 0o644); err != nil {
					t.Error(err)
				}
			}
		})
	}
	fmt.Println(total)
	if !t.Failed() && !total.took(goal) {
		t.Errorf("no run took the action %s", goal)
	}
}

type totals struct {
	runs, events int
	verdicts     map[checker.Verdict]int
	coverage     checker.Coverage
}

func (t *totals) add(result checker.Result) {
	t.runs++
	t.events += result.Events
	t.verdicts[result.Verdict]++
	t.coverage.Add(result.Coverage)
}

func (t totals) took(action string) bool {
	return slices.ContainsFunc(t.coverage.Actions, func(a checker.ActionCoverage) bool { return a.Name == action && a.Taken > 0 })
}

func (t totals) String() string {
	taken, all := t.coverage.Count()
	return fmt.Sprintf("totals: runs=%d accepted=%d rejected=%d events=%d coverage=%d/%d",
		t.runs, t.verdicts[checker.Accepted], t.verdicts[checker.Rejected], t.events, taken, all)
}
