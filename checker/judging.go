package checker

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const progressPeriod = 250 * time.Millisecond

// judging is the check of one run. It hands the run to the search, and words the outcome as a Result.
type judging struct {
	options *Options
	run     *load.Run
	result  *Result

	matched atomic.Int64           // events, so far
	waiting atomic.Pointer[string] // Progress.Waiting
	logs    *trace.Run             // nil unless they are merged
}

func (j *judging) inOrder(ctx context.Context) (match.Outcome, error) {
	reader := j.run.Readers[0]
	reader.Start(j.run.Model.Vocabulary)
	return match.Check(ctx, j.run.Model, reader, j.searchOptions())
}

func (j *judging) merged(ctx context.Context) (match.Outcome, error) {
	if j.options.Follow {
		return j.followed(ctx)
	}
	logs, err := trace.Merge(j.run.Readers, j.run.Model.Vocabulary)
	if err != nil {
		return match.Outcome{}, err
	}
	j.logs, j.result.Warnings = logs, logs.Warnings
	return match.CheckMerged(ctx, j.run.Model, logs, j.searchOptions())
}

func (j *judging) searchOptions() match.Options {
	o := j.options
	return match.Options{
		Initial: j.run.Initial, Hidden: j.run.Hidden, MaxHidden: o.MaxHidden,
		MaxStates: o.MaxStates, MaxMemory: o.MaxMemory, Progress: &j.matched, Coverage: o.Coverage,
	}
}

// reportProgress calls Options.Progress until the function that it returns is called.
func (j *judging) reportProgress() (stop func()) {
	if j.options.Progress == nil {
		return func() {}
	}
	done := make(chan struct{})
	var reporting sync.WaitGroup
	reporting.Go(func() {
		for ticks := time.Tick(progressPeriod); ; {
			select {
			case <-done:
				return
			case <-ticks:
				j.options.Progress(j.progress())
			}
		}
	})
	return func() {
		close(done)
		reporting.Wait()
	}
}

func (j *judging) progress() Progress {
	p, sized := Progress{Trace: j.result.Trace, Events: int(j.matched.Load())}, true
	for _, reader := range j.run.Readers {
		read, size := reader.Progress()
		p.Read, p.Size, sized = p.Read+read, p.Size+size, sized && size > 0
	}
	if why := j.waiting.Load(); why != nil {
		p.Waiting = *why
	}
	if !sized {
		p.Size = 0
	}
	return p
}

// describeInput says what the verdict rests on, as far as that is known.
func (j *judging) describeInput() {
	for _, reader := range j.run.Readers {
		notes := reader.Notes()
		j.result.Logs = append(j.result.Logs, LogSummary{
			File: notes.File, Skipped: notes.Skipped, IgnoredKeys: notes.IgnoredKeys, Notes: notes.Sentences(),
		})
	}
	if j.run.Header != nil {
		j.result.Meta = j.run.Header.Meta
	}
	m, spec := j.run.Model, j.run.Spec
	if m == nil {
		return
	}
	basis := &Basis{
		Module: spec.Module.Name, Spec: spec.Path, Config: spec.ConfigPath, MaxHidden: j.options.MaxHidden,
		Overrides: append([]string{}, m.Overrides...), Unchecked: append([]string{}, m.Unchecked()...),
		Invariants: checked(m.Invariants), Properties: checked(append([]model.Check{m.Demands}, m.Properties...)),
		Hidden: []string{},
	}
	for _, name := range slices.Sorted(maps.Keys(j.options.Constants)) {
		basis.Overrides = append(basis.Overrides, name+" = "+strings.TrimSpace(j.options.Constants[name]))
	}
	for _, action := range j.run.Hidden {
		basis.Hidden = append(basis.Hidden, m.Vocabulary.Actions[action].Name)
	}
	j.result.Basis = basis
}

// checked names the checks that a trace can break.
func checked(checks []model.Check) []string {
	names := []string{}
	for _, check := range checks {
		if check.HasSafety() {
			names = append(names, check.Name)
		}
	}
	return names
}
