package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/reports/tlcfiles"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

// modelFiles are the files that TLC's flags name.
type modelFiles struct {
	traces      []formattedFile // -dumpTrace
	replay      formattedFile   // -loadTrace
	graphPath   string          // -dump
	graphFormat []string
	userPath    string // -userFile

	graph *tlcfiles.Graph
	user  *os.File
}

type formattedFile struct{ format, path string }

// formatted reads the two words of a flag, which fromTLC has joined by a comma.
func formatted(text string, formats []string) (formattedFile, error) {
	format, path, _ := strings.Cut(text, ",")
	if format = strings.ToLower(format); !slices.Contains(formats, format) || path == "" {
		return formattedFile{}, fmt.Errorf("want a format (%s) and a file", strings.Join(formats, ", "))
	}
	return formattedFile{format, path}, nil
}

func (f *modelFiles) declare(flags *pflag.FlagSet) {
	flags.Func("dumpTrace", "write a counterexample to a file, as `FORMAT FILE`: "+strings.Join(tlcfiles.TraceFormats(), ", "),
		func(text string) error {
			file, err := formatted(text, tlcfiles.TraceFormats())
			f.traces = append(f.traces, file)
			return err
		})
	flags.Func("loadTrace", "follow a counterexample, as `FORMAT FILE`: "+strings.Join(tlcfiles.ReplayFormats, ", "),
		func(text string) (err error) {
			f.replay, err = formatted(text, tlcfiles.ReplayFormats)
			return err
		})
	flags.StringVar(&f.graphPath, "dump", "", "write all states to `FILE`; as -dump dot,actionlabels,colorize FILE, their graph")
	flags.Func(graphFormatFlag, "", func(text string) error {
		f.graphFormat = strings.Split(strings.ToLower(text), ",")
		if f.graphFormat[0] != "dot" || slices.ContainsFunc(f.graphFormat[1:], func(word string) bool {
			return !slices.Contains(tlcfiles.GraphOptions, word)
		}) {
			return fmt.Errorf("want dot, and after commas any of %s", strings.Join(tlcfiles.GraphOptions, ", "))
		}
		return nil
	})
	flags.StringVar(&f.userPath, "userFile", "", "write what the spec prints to `FILE`")
}

// open creates the files that are written during the search. It is followed by close, even if it fails.
func (f *modelFiles) open(from *model.Source, options *explore.Options) (err error) {
	if f.replay.path != "" {
		options.Replay = func(m *model.Model) (*explore.Replay, error) {
			return tlcfiles.ReadTrace(f.replay.format, f.replay.path, m)
		}
	}
	if f.userPath != "" {
		if f.user, err = os.Create(f.userPath); err != nil {
			return err
		}
		from.Host.Output = f.user
	}
	if f.graphPath != "" && options.Simulation == nil {
		if f.graph, err = tlcfiles.CreateGraph(f.graphPath, f.graphFormat); err != nil {
			return err
		}
		options.Observe = f.graph.Add
	}
	return nil
}

func (f *modelFiles) close() (err error) {
	if f.user != nil {
		err = f.user.Close()
	}
	if f.graph != nil {
		err = errors.Join(err, f.graph.Close())
	}
	return err
}

func (f *modelFiles) writeTraces(ctx context.Context, term *terminal, r *explore.Result) error {
	for _, file := range f.traces {
		if len(r.Path) == 0 {
			break
		}
		if err := tlcfiles.WriteTrace(file.format, file.path, r.Behaviour(ctx)); err != nil {
			return fmt.Errorf("cannot write the counterexample to %s: %w", file.path, err)
		}
		term.say("CounterExample written: %s", file.path)
	}
	return nil
}
