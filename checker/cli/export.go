package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/reports/export"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

func exportCommand() command {
	return command{
		name: "export", operands: "TRACE... -o DIR",
		summary: "write a trace as a model, for TLC to judge",
		about: `
DIR gets Trace.tla, Trace.cfg and the modules that they need. In it, with TLC 1.7.4 and nothing else,
  java -cp tla2tools.jar tlc2.TLC Trace.tla
exits 0 if the trace is accepted, and 12 if it is rejected. Export itself does not check the trace.

Examples:
  tracecheck export run.log -o tlc
  tracecheck export --merge --spec Lease.tla logs/ -o tlc`,
		declare: func(flags *pflag.FlagSet) runner {
			x := &exporting{}
			flags.StringVarP(&x.folder, "output", "o", "", "write the model into `DIR`")
			flags.BoolVar(&x.force, "force", false, "overwrite files in DIR that no export wrote, or that were edited")
			declareRun(flags, &x.options)
			declareMerge(flags, &x.merge)
			return x.run
		},
	}
}

// exporting is one use of the command export.
type exporting struct {
	options      checker.Options
	folder       string
	force, merge bool
}

func (x *exporting) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	logs, err := x.logs(term, operands)
	if err != nil {
		return exitError, err
	}
	o := x.options
	run, err := load.New(load.Options{
		Spec: o.Spec, Config: o.Config, Include: o.Include, Hidden: o.Hidden, Constants: o.Constants, Map: o.Map, Text: o.Text,
		Reading:   trace.Options{Match: o.Match, AllowTruncated: o.AllowTruncated, MaxLine: o.MaxLine, SeqWindow: o.SeqWindow},
		AllowExec: o.AllowExec, AllowWrite: o.AllowWrite, Output: report.AsText(term.stderr),
	}).Open(ctx, logs)
	defer run.Close() //nolint:staticcheck // Open gives a run with an error too
	if err != nil {
		return exitError, err
	}
	term.warn(run.Spec.Loader.Warnings())
	in := export.Input{
		Run: run, MaxHidden: max(cmp.Or(o.MaxHidden, checker.DefaultMaxHidden), 0), Flagged: slices.Collect(maps.Keys(o.Constants)),
		Finished: o.Finished,
	}
	if in.Logs, err = x.read(term, run); err != nil {
		return exitError, err
	}
	files, err := export.Files(in)
	if err != nil {
		return exitError, fmt.Errorf("cannot export: %w", err)
	}
	if err := export.Write(x.folder, files, x.force); err != nil {
		return exitError, err
	}
	term.say("Wrote the model to %s. To have TLC judge it, run there: java -cp tla2tools.jar tlc2.TLC Trace.tla", x.folder)
	return exitOK, nil
}

// logs finds the logs of the one run.
func (x *exporting) logs(term *terminal, operands []string) (logs []load.Log, err error) {
	switch {
	case len(operands) == 0:
		return nil, usagef("give a trace to export, or - for standard input")
	case x.folder == "":
		return nil, usagef("give a folder for the model, with -o DIR")
	}
	runs, err := runsOf(term, operands, x.merge)
	switch {
	case err != nil:
		return nil, err
	case len(runs) > 1:
		return nil, usagef("a model holds one run, and these are %d; if they are the logs of one run, give --merge", len(runs))
	case runs[0].fault != nil:
		return nil, fmt.Errorf("%s: %w", runs[0].logs[0].Name, runs[0].fault)
	}
	for _, log := range runs[0].logs {
		logs = append(logs, load.Log{Name: log.Name, Reader: log.Reader})
	}
	return logs, nil
}

// read returns the events of each log, and tells what it passed over.
func (x *exporting) read(term *terminal, run *load.Run) ([][]*trace.Event, error) {
	logs := &trace.Run{Logs: make([][]*trace.Event, 1)}
	var err error
	if trace.AreHistory(run.Readers, run.Model.Vocabulary) {
		return nil, fmt.Errorf(`%s is a history, whose events have "start" and "end"; export cannot write their order for TLC`, run.Header.File)
	} else if x.merge {
		logs, err = trace.Merge(run.Readers, run.Model.Vocabulary)
	} else {
		logs.Logs[0], err = run.Readers[0].ReadAll(run.Model.Vocabulary)
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range logs.Warnings {
		term.say("tracecheck: %s", warning)
	}
	for _, reader := range run.Readers {
		notes := reader.Notes()
		for _, note := range notes.Sentences() {
			term.say("tracecheck: %s: %s", notes.File, note)
		}
	}
	return logs.Logs, nil
}
