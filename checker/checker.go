// Package checker says whether a program's log is a behaviour of a TLA+ spec.
//
// A [Checker] reads a log's header, finds and compiles the spec that it names, and searches for a behaviour that
// matches the events in order. Every outcome is a [Result], a fault in the log or the spec too. Keep one Checker for
// many logs: it parses a spec once, and compiles it once for each set of constants.
//
// Package checktest does the same from inside a test.
package checker

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// Checker checks runs. It is safe for concurrent use, and does not notice when a spec that it has read changes.
type Checker struct {
	options  Options
	loader   *load.Loader
	profile  *eval.Profile
	onGrowth func(match.Growth)
}

// New makes a Checker. A fault in the options is an [Error] verdict on each run that it touches.
func New(o Options) *Checker {
	o.MaxHidden = max(cmp.Or(o.MaxHidden, DefaultMaxHidden), 0)
	o.Constants = maps.Clone(o.Constants)
	c := &Checker{options: o, onGrowth: growthNotices(o.Notice)}
	if o.Profile {
		c.profile = &eval.Profile{}
	}
	c.loader = load.New(load.Options{
		Spec: o.Spec, Config: o.Config, Include: slices.Clone(o.Include), Hidden: slices.Clone(o.Hidden),
		Constants: o.Constants, Map: o.Map, Text: o.Text,
		Reading: trace.Options{
			Match: o.Match, AllowTruncated: o.AllowTruncated, Follow: o.Follow, MaxLine: o.MaxLine, SeqWindow: o.SeqWindow,
		},
		AllowExec: o.AllowExec, AllowWrite: o.AllowWrite, Output: o.Output, Profile: c.profile,
	})
	return c
}

// Finished returns a Checker like c with Options.Finished set. The two share the specs that they have compiled.
func (c *Checker) Finished() *Checker {
	finished := *c
	finished.options.Finished = true
	return &finished
}

// WithCoverage returns a Checker like c with Options.Coverage set. The two share the specs that they have compiled.
func (c *Checker) WithCoverage() *Checker {
	counting := *c
	counting.options.Coverage = true
	return &counting
}

// Log is a trace to read. Its name tells its format: .gz is unpacked, and .itf.json is read as ITF.
type Log struct {
	Name   string
	Reader io.Reader // nil to read the file of that name, or standard input for "-"; it is not closed

	text *bytes.Reader // of Bytes; each check reads a copy
}

// File is the log at a path.
func File(path string) Log { return Log{Name: path} }

// Bytes is a log in memory.
func Bytes(name string, text []byte) Log { return Log{Name: name, text: bytes.NewReader(text)} }

// Check checks a run that is in one log. If ctx ends first, the verdict is [Inconclusive].
func (c *Checker) Check(ctx context.Context, log Log) Result {
	return c.check(ctx, nil, false, log)
}

// CheckMerged checks the logs of one run. It is accepted if some interleaving is that keeps the order of each log
// and of the vector clocks.
func (c *Checker) CheckMerged(ctx context.Context, logs ...Log) Result {
	return c.check(ctx, nil, true, logs...)
}

// Profile is a table for people of the time and calls by definition of the spec, over all checks so far.
// It is empty without Options.Profile.
func (c *Checker) Profile() string {
	if c.profile == nil {
		return ""
	}
	return c.profile.Table()
}

func init() { timeline.Check = (*Checker).check }

// check is [Checker.Check] or, with merge, [Checker.CheckMerged]. It also fills the recording, unless that is nil.
func (c *Checker) check(ctx context.Context, recording *timeline.Recording, merge bool, logs ...Log) Result {
	return c.find(ctx, &finding{}, recording, merge, logs...)
}

// find is check for a caller that wants the finding too. It may have set the archive.
func (c *Checker) find(ctx context.Context, found *finding, recording *timeline.Recording, merge bool, logs ...Log) (result Result) {
	defer c.profile.Account("the whole check: reading, matching and the rest").Begin().End()
	var names []string
	var toOpen []load.Log
	for _, log := range logs {
		if log.text != nil {
			log.Reader = new(*log.text)
		}
		names, toOpen = append(names, log.Name), append(toOpen, load.Log{Name: log.Name, Reader: log.Reader})
	}
	result = Result{Format: ResultFormat, Trace: strings.Join(names, ", ")}
	defer func(start time.Time) {
		if fault := recover(); fault != nil {
			result.fail(ctx, errorOfPanic(ctx, fault))
		}
		result.Seconds = time.Since(start).Round(time.Microsecond).Seconds()
	}(time.Now())
	if len(logs) == 0 {
		result.fail(ctx, errNoLogs)
		return result
	}

	run, err := c.loader.Open(ctx, toOpen)
	defer run.Close() //nolint:staticcheck // Open gives a run with an error too
	found.options, found.onGrowth, found.run, found.err = &c.options, c.onGrowth, run, err
	if recording != nil && run.Model != nil {
		found.startRecording(ctx, recording, merge || len(logs) > 1)
	}
	if err == nil {
		if c.options.Progress != nil {
			defer found.gauge.report(result.Trace, run.Readers, c.options.Progress)()
		}
		found.outcome, found.err = found.search(ctx, merge || len(logs) > 1)
	}
	found.describeInput(&result)
	found.describeOutcome(ctx, &result)
	if recording != nil && err == nil {
		recording.Finish(ctx, found.outcome, found.unreached)
	}
	return result
}
