// Package load goes from the names of logs to a compiled model and readers that are ready to start.
//
// The logs are read up to their headers, which name a spec and give its constants. The spec is found (find.go) and
// parsed once; its model is compiled once for each set of constants. Both are kept in bounded caches, so a
// [Loader] serves any number of runs, also at once.
package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/logs/mapping"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/specs"
)

const (
	keptSpecs  = 8
	keptModels = 32
)

// Options are those of checker.Options that decide what is read and compiled.
type Options struct {
	Spec, Config          string
	Include, Hidden       []string
	Constants             map[string]string
	Reading               trace.Options // but for its Map, which is made from these two
	Map                   string
	Text                  bool
	AllowExec, AllowWrite bool
	Output                io.Writer
	Profile               *eval.Profile
}

// Loader opens runs. It is safe for concurrent use.
type Loader struct {
	options Options
	// These map a module to its folders.
	project, builtIn func() map[string][]string

	reading func() (trace.Options, error)

	specs  cache[place, *Spec]
	models cache[modelKey, *model.Model]
}

type modelKey struct {
	spec         *Spec
	constants    string
	hidesControl bool
}

// New makes a Loader, and reads nothing yet.
func New(options Options) *Loader {
	l := &Loader{options: options}
	l.specs.limit, l.models.limit = keptSpecs, keptModels
	l.reading = sync.OnceValues(options.reading)
	l.project = sync.OnceValue(func() map[string][]string { return ModulesIn(os.DirFS(projectFolder)) })
	l.builtIn = sync.OnceValue(func() map[string][]string { return ModulesIn(specs.FS) })
	return l
}

func (o Options) reading() (reading trace.Options, err error) {
	switch reading = o.Reading; {
	case o.Map != "":
		reading.Map, err = mapping.Load(o.Map, o.Text)
	case o.Text:
		err = errors.New("--text needs --map PROGRAM, to make events of the lines")
	}
	return reading, err
}

// Spec is a parsed module and its .cfg file.
type Spec struct {
	Loader     *resolve.Loader
	Module     *resolve.Module
	Path       string
	Config     *syntax.Config // nil if there is none
	ConfigPath string
}

// Log is a file, or if Reader is set, a stream that goes by a name.
type Log struct {
	Name   string
	Reader io.Reader
}

// Run is the logs of one run with their model. The readers are not started.
type Run struct {
	Readers []*trace.Reader
	Header  *trace.Header
	Spec    *Spec
	Model   *model.Model
	Initial *trace.Step
	Hidden  []int // actions, from the header and the options, each once

	logs    []Log
	reading trace.Options
}

// Close closes the readers.
func (r *Run) Close() {
	for _, reader := range r.Readers {
		reader.Close()
	}
}

// Open reads the logs' headers and builds their model. Even with an error it returns a Run, filled as far as it came,
// which must be closed.
func (l *Loader) Open(ctx context.Context, logs []Log) (run *Run, err error) {
	run = &Run{}
	reading, err := l.reading()
	if err != nil {
		return run, err
	}
	run.logs, run.reading = logs, reading
	var headers []*trace.Header
	for _, log := range logs {
		reader, err := log.open(ctx, reading)
		if err != nil {
			return run, err
		}
		run.Readers, headers = append(run.Readers, reader), append(headers, reader.Header())
	}
	if run.Header, err = trace.Agree(headers); err != nil {
		return run, err
	}
	if run.Spec, err = l.spec(ctx, run.Header, logs); err != nil {
		return run, err
	}
	if run.Model, err = l.model(ctx, run.Spec, run.Header); err != nil {
		return run, err
	}
	return run, run.resolve(l.options.Hidden)
}

func (log Log) open(ctx context.Context, options trace.Options) (*trace.Reader, error) {
	if log.Reader != nil {
		return trace.NewReader(ctx, log.Name, log.Reader, options)
	}
	return trace.Open(ctx, log.Name, os.Stdin, options)
}

// folder is where a spec beside the log would be. For a pipe, such as a shell's <(...), that is the working folder.
func (log Log) folder() string {
	if folder := filepath.Dir(log.Name); !slices.Contains([]string{"/dev", "/dev/fd", "/proc/self/fd"}, folder) {
		return folder
	}
	return "."
}

func (r *Run) resolve(moreHidden []string) (err error) {
	if r.Initial, r.Hidden, err = r.Header.Resolve(r.Model.Vocabulary); err != nil {
		return err
	}
	for _, name := range moreHidden {
		actions, err := r.Model.Vocabulary.Hidden(name)
		if err != nil {
			return fmt.Errorf("in --hidden: %w", err)
		}
		r.Hidden = append(r.Hidden, actions...)
	}
	slices.Sort(r.Hidden)
	r.Hidden = slices.Compact(r.Hidden)
	return nil
}

func (l *Loader) spec(ctx context.Context, header *trace.Header, logs []Log) (*Spec, error) {
	at, err := l.locate(header, logs)
	if err != nil {
		return nil, err
	}
	return l.specs.get(ctx, at, func() (_ *Spec, err error) {
		spec := Spec{Path: at.path()}
		if spec.Loader, spec.Module, err = at.load(l.options.Include); err != nil {
			return nil, err
		}
		if spec.Config, spec.ConfigPath, err = at.config(l.options.Config); err != nil {
			return nil, err
		}
		return &spec, nil
	})
}

func (l *Loader) locate(header *trace.Header, logs []Log) (place, error) {
	var folders []string
	for _, log := range logs {
		if folder := log.folder(); !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	folders = append(folders, l.options.Include...)

	if chosen := l.options.Spec; chosen != "" {
		isName := chosen == strings.TrimSuffix(filepath.Base(chosen), ".tla")
		if isName && (place{folder: ".", module: chosen}).check() != nil {
			return l.named(chosen, folders)
		}
		return atPath(chosen)
	}
	fault := &trace.Error{File: header.File, Line: header.Line}
	if header.Spec == "" {
		fault.Message = `the trace names no spec; give --spec FILE.tla, or start it with a header: {"tracecheck":1,"spec":"NAME"}`
		return place{}, fault
	}
	at, err := l.named(strings.TrimSuffix(header.Spec, ".tla"), folders)
	if err != nil {
		fault.Message = err.Error()
		return at, fault
	}
	return at, nil
}

func (l *Loader) model(ctx context.Context, spec *Spec, header *trace.Header) (*model.Model, error) {
	var names []string
	for _, constant := range spec.Module.Constants {
		names = append(names, constant.Name)
	}
	if err := header.CheckConstants(names); err != nil {
		return nil, err
	}
	hidesControl := slices.Contains(header.Hidden, trace.ControlSteps) || slices.Contains(l.options.Hidden, trace.ControlSteps)
	key := modelKey{spec, fingerprint(header.Constants) + "from\n" + fingerprint(header.From), hidesControl}
	return l.models.get(ctx, key, func() (*model.Model, error) {
		var halt atomic.Bool
		defer context.AfterFunc(ctx, func() { halt.Store(true) })()
		o := l.options
		return model.New(model.Source{
			Loader: spec.Loader, Module: spec.Module, Config: spec.Config,
			Constants: header.Constants, From: header.From, Expressions: maps.Clone(o.Constants),
			Host:    &stdlib.Host{Output: o.Output, AllowExec: o.AllowExec, AllowWrite: o.AllowWrite},
			Profile: o.Profile, Halt: &halt, HidesControl: hidesControl,
		})
	})
}

func fingerprint(constants []trace.Binding) string {
	var text strings.Builder
	for _, c := range constants {
		fmt.Fprintf(&text, "%q=%s\n", c.Name, c.Pattern)
	}
	return text.String()
}
