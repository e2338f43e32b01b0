package checktest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/tracer"
)

func (w *watched) Fatalf(format string, args ...any) {
	w.Errorf(format, args...)
	w.SkipNow()
}

// jar is a program for Jar.tla. Whenever Take finds the jar full, it calls onFull first.
func jar(onFull func(coins *int) error) checktest.Program {
	return checktest.Program{Header: tracer.Options{Spec: "Jar"}, Runs: 5, Calls: 30, Start: func(steps *tracer.Tracer) checktest.Actions {
		coins := 0
		return checktest.Actions{
			"Add": func(n int) {
				coins += n
				steps.Step("Add", tracer.Args(n), tracer.State("coins", coins))
			},
			"Take": func() error {
				if coins == 3 && onFull != nil {
					if err := onFull(&coins); err != nil {
						return err
					}
				}
				coins--
				steps.Step("Take", tracer.State("coins", coins))
				return nil
			},
		}
	}}
}

func miscounts(coins *int) error { *coins = 1; return nil }

func driven(t *testing.T, p checktest.Program) string {
	return failuresOf(t, func(t testing.TB) { checktest.Drive(t, p) })
}

// only is a program for Jar.tla with one function.
func only(action string, function func(*tracer.Tracer) any) checktest.Program {
	return checktest.Program{Header: tracer.Options{Spec: "Jar"}, Runs: 2, Calls: 5, Start: func(steps *tracer.Tracer) checktest.Actions {
		return checktest.Actions{action: function(steps)}
	}}
}

func TestEachKindOfFailureIsShrunk(t *testing.T) {
	assert.Empty(t, driven(t, jar(nil)))
	assert.Empty(t, driven(t, jar(func(*int) error { return errors.ErrUnsupported })))
	for says, onFull := range map[string]func(*int) error{
		"coins is 0 in the log and 2 in the spec": miscounts,
		"Take returned an error: stuck":           func(*int) error { return errors.New("stuck") },
		"Take panicked: broken\n":                 func(*int) error { panic("broken") },
	} {
		failure := driven(t, jar(onFull))
		assert.Regexp(t, `with seed 0 failed after \d+ calls, shrunk to 3:\n +1  Add\(\d\)\n +2  Add\(\d\)\n +3  Take\n`, failure)
		assert.Contains(t, failure, says)
	}
	assert.Contains(t, driven(t, jar(func(*int) error { runtime.Goexit(); return nil })), "Take ended its goroutine")
}

func TestACallThatHangsFailsTheRun(t *testing.T) {
	p := only("Add", func(*tracer.Tracer) any { return func() { <-t.Context().Done() } })
	p.Patience = 200 * time.Millisecond
	assert.Contains(t, driven(t, p), "did not return")
}

func TestASeedRepeatsItsRuns(t *testing.T) {
	p := jar(miscounts)
	p.Seed = 4
	failure := driven(t, p)
	assert.Contains(t, failure, "seed 4")
	t.Setenv("TRACECHECK_SEED", "4")
	assert.Equal(t, failure, driven(t, jar(miscounts)))
}

func TestTheLoggedStepIsFollowedAndNotThePlannedOne(t *testing.T) {
	calls := 0
	p := only("Add", func(steps *tracer.Tracer) any {
		return func() { calls++; steps.Step("Add", tracer.Args(1)) }
	})
	assert.Empty(t, driven(t, p))
	assert.Equal(t, 2*3, calls)
}

func TestOnlyWhatEveryOpenStateEnablesIsAsked(t *testing.T) {
	p := jar(nil)
	p.Runs, p.Start = 20, func(steps *tracer.Tracer) checktest.Actions {
		coins := 0
		return checktest.Actions{"Add": func(n int) error {
			if coins += n; coins > 3 {
				return errors.New("overflow")
			}
			steps.Step("Add")
			return nil
		}}
	}
	assert.Empty(t, driven(t, p))
}

func TestHiddenActions(t *testing.T) {
	leaky := jar(func(coins *int) error { *coins--; return nil })
	assert.Contains(t, driven(t, leaky), "rejected")
	leaky.Header.Hidden = []string{"Leak"}
	assert.Empty(t, driven(t, leaky))

	// The test knows when it has asked for a hidden step, so the log shows it.
	silent := only("Label", func(*tracer.Tracer) any { return func() {} })
	assert.Contains(t, driven(t, silent), "nothing was tested")
	silent.Header.Hidden = []string{"Label"}
	assert.Empty(t, driven(t, silent))
}

func TestArgumentsArriveAsGoValues(t *testing.T) {
	type tag struct {
		ID    uint8
		Owner *string `trace:"ownerName"`
		Marks map[int]struct{}
		Path  [1]bool
		Other int
	}
	var typed tag
	var plain any
	driven(t, only("Label", func(*tracer.Tracer) any { return func(got tag) { typed = got } }))
	driven(t, only("Label", func(*tracer.Tracer) any { return func(got any) { plain = got } }))
	assert.Equal(t, tag{7, new("ann"), map[int]struct{}{1: {}, 2: {}}, [1]bool{true}, 0}, typed)
	assert.Equal(t, map[string]any{"id": 7, "ownerName": "ann", "marks": []any{1, 2}, "path": []any{true}}, plain)
}

func TestFunctionsThatDoNotFitTheSpec(t *testing.T) {
	for says, c := range map[string]struct {
		action   string
		function any
	}{
		"did you mean Take?":                 {"Taken", func() {}},
		"Add is no function":                 {"Add", nil},
		"than the action's 1":                {"Add", func(int, int) {}},
		"does not fit a Go string":           {"Add", func(string) {}},
		`has no exported field for "`:        {"Label", func(struct{ ID int }) {}},
		"the spec enabled no action that":    {"Take", func() {}},
		"the program logged no step to the ": {"Add", func() {}},
	} {
		assert.Contains(t, driven(t, only(c.action, func(*tracer.Tracer) any { return c.function })), says)
	}
}

func TestReplay(t *testing.T) {
	replayed := func(p checktest.Program, calls string) string {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, "a.log"), []byte(calls), 0o644))
		return failuresOf(t, func(t testing.TB) { checktest.Replay(t, p, filepath.Join(folder, "*.log")) })
	}
	var kept []byte
	failuresOf(t, func(t testing.TB) {
		checktest.Drive(t, jar(miscounts))
		kept, _ = os.ReadFile(filepath.Join(t.ArtifactDir(), "calls.log"))
	})
	assert.Contains(t, replayed(jar(miscounts), string(kept)), "rejected after 2 events")
	assert.Empty(t, replayed(jar(nil), string(kept)))
	assert.Contains(t, replayed(jar(nil), `{"action":"Add","args":[1]}`+"\n"+`{"action":"Leak"}`), "did not get to its last step, Leak")

	// A step that the program has taken by itself is not asked for again.
	calls := 0
	twice := only("Add", func(steps *tracer.Tracer) any {
		return func() { calls++; steps.Step("Add", tracer.Args(1)); steps.Step("Take") }
	})
	assert.Empty(t, replayed(twice, `{"action":"Add","args":[1]}`+"\n"+`{"action":"Take"}`+"\n"+`{"action":"Add","args":[1]}`))
	assert.Equal(t, 2, calls)
	assert.Contains(t, failuresOf(t, func(t testing.TB) { checktest.Replay(t, twice, "none/*") }), "no trace to replay")
}

func TestCoverAddsUpWhatATestChecks(t *testing.T) {
	covered := func(percent float64) string {
		return failuresOf(t, func(t testing.TB) {
			checktest.Cover(t, percent)
			checktest.Drive(t, jar(nil))
			t.(*watched).TB.(*testing.T).Run("inner", func(t *testing.T) {
				checktest.Trace(t, tracer.Options{Spec: "Jar"}).Step("Label")
			})
		})
	}
	assert.Empty(t, covered(75))
	assert.Equal(t, "3 of the 4 actions and branches of Jar were taken, which is less than 76%", covered(76))
	assert.Contains(t, covered(0.8), fmt.Sprint("not ", 0.8))
	assert.Contains(t, failuresOf(t, func(t testing.TB) { checktest.Cover(t, 0) }), "no run was checked")
}
