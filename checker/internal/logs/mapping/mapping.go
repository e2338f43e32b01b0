// Package mapping runs a map: a jq program that turns a system's own records into headers and events.
//
// A file is one run of the program, which draws the records as it needs them, so memory stays flat and `inputs` can
// read on. Each output is written as JSON (output.go) for package trace to decode like any line of a log.
// Where a map reads only some fields (fields.go), jq gets only those, and is spared records that repeat them (repeats.go).
// docs/maps.md has the rules.
package mapping

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// A Program is a parsed map. Any number of files may share it.
type Program struct {
	source
	readsText bool
	fields    []string // of a record, on which alone its outputs depend; nil if that is not known
}

// Load reads a map: jq text, or the file of that name if it ends in .jq. With readsText its inputs are lines.
func Load(program string, readsText bool) (*Program, error) {
	p := &Program{source: source{text: program}, readsText: readsText}
	if isFileName(program) {
		text, err := readFile(program)
		if err != nil {
			return nil, &Error{File: program, Message: "cannot read the map: " + err.Error()}
		}
		p.source = source{file: program, text: text}
	}
	_, err := p.compile(new(Run))
	if err == nil && !readsText {
		query, _ := gojq.Parse(p.text)
		p.fields = fieldsRead(p.text, query)
	}
	return p, err
}

// ReadsText reports whether its inputs are lines.
func (p *Program) ReadsText() bool { return p.readsText }

func isFileName(program string) bool { return strings.HasSuffix(strings.ToLower(program), ".jq") }

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer file.Close()
	decoded, err := record.Decode(path, file)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(decoded)
	return string(text), err
}

// compile makes `_records | PROGRAM`, with the functions that speak of the run.
func (p *Program) compile(r *Run) (*gojq.Code, error) {
	query, err := gojq.Parse(p.text)
	if err != nil {
		return nil, p.syntaxError(err)
	}
	if query.Term == nil && query.Left == nil {
		return nil, p.errorAt(len(p.text), "the map has no expression, so it would give no events")
	}
	if query.Imports != nil {
		return nil, p.errorAt(0, "a map cannot import or include, as it reads no file")
	}
	if p.fields != nil { // a record whose outputs are known comes as false, and goes straight through
		query = &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeIf, If: &gojq.If{
			Cond: &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeIdentity}}, Then: query,
		}}}
	}
	whole := &gojq.Query{FuncDefs: library(), Left: call("_records"), Op: gojq.OpPipe, Right: query}
	code, err := gojq.Compile(whole, append(functions(),
		gojq.WithFunction("tracelink", 0, 0, (&linker{r, map[string]bool{}}).call),
		gojq.WithInputIter(inputs{r}),
		gojq.WithIterFunction("_records", 0, 0, func(any, []any) gojq.Iter { return inputs{r} }),
		gojq.WithFunction("input_line_number", 0, 0, func(any, []any) any { return r.last.Line }),
		gojq.WithFunction("input_filename", 0, 0, func(any, []any) any { return r.notes.File }),
	)...)
	if err != nil {
		return nil, p.compileError(err)
	}
	return code, nil
}

func call(name string, args ...*gojq.Query) *gojq.Query {
	return &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeFunc, Func: &gojq.Func{Name: name, Args: args}}}
}

// A Run is a map at work on one file.
type Run struct {
	program *Program
	records *record.Reader
	notes   *record.Notes
	spec    func() (Spec, error)
	outputs gojq.Iter
	decoder decoder
	encoder encoder
	repeats repeats

	last     record.Record // the one that was read last
	kept     []byte        // room for its line
	original string        // its line, once an output has needed it
	pending  bool          // it has given no output yet
	// ended is why no more records come. It is kept here, where the program's `try` cannot swallow it.
	ended error
}

// Start runs the map on the records of a file, until ctx ends. It calls spec only if the map needs to know of it.
func (p *Program) Start(ctx context.Context, records *record.Reader, notes *record.Notes, spec func() (Spec, error)) *Run {
	r := &Run{program: p, records: records, notes: notes, spec: spec, decoder: decoder{wanted: p.fields}}
	code, _ := p.compile(r) // Load has seen it compile
	r.outputs = code.RunWithContext(&seldom{Context: ctx}, nil)
	return r
}

// seldom is a context that mostly seems never to end. gojq asks before each instruction, which costs as much as many do.
type seldom struct {
	context.Context
	asked uint8
}

func (c *seldom) Done() <-chan struct{} {
	if c.asked++; c.asked%32 != 0 {
		return nil
	}
	return c.Context.Done()
}

// Next is [record.Reader.Next] for the outputs of the map. Each has the line of the last record that was read.
func (r *Run) Next(parse record.Parser) (record.Record, error) {
	text, embedded, err := r.output()
	at := record.Record{Line: r.last.Line, Text: text, Embedded: embedded}
	if err != nil {
		return at, err
	}
	if !parse(at.Text) {
		_, fault := record.Diagnose(at.Text)
		return at, fmt.Errorf("in what the map gave: %w", fault)
	}
	if r.original == "" {
		r.original = string(r.last.Whole)
	}
	at.Original, r.pending = r.original, false
	return at, nil
}

func (r *Run) output() (text []byte, embedded bool, err error) {
	if r.repeats.due != "" {
		return r.repeats.next(), false, nil
	}
	output, more := r.outputs.Next()
	fault, failed := output.(error)
	switch {
	case r.ended != nil && (!more || !errors.Is(r.ended, io.EOF)):
		r.countSkipped()
		return nil, false, r.ended
	case !more:
		return nil, false, errors.New("the map stopped before the end of the log")
	case failed:
		return nil, false, r.failure(fault)
	case r.repeats.due != "":
		return r.repeats.next(), false, nil
	}
	text, embedded, err = r.encoder.encode(output)
	r.repeats.note(text, embedded)
	return text, embedded, err
}

func (r *Run) countSkipped() {
	if r.pending {
		r.notes.Skip(r.last.Line)
	}
	r.pending = false
}

// inputs gives the program the records of its file.
type inputs struct{ *Run }

func (r inputs) Next() (any, bool) {
	for {
		if value, more := r.advance(); value != false || r.repeats.due != "" {
			return value, more
		}
	}
}

// advance returns the next record, or false in place of one whose outputs are known.
func (r *Run) advance() (value any, more bool) {
	if r.ended != nil {
		return nil, false
	}
	if r.pending { // an output at the end of the file still belongs to this line, which the reader is about to reuse
		r.kept = append(r.kept[:0], r.last.Whole...)
		r.last.Whole = r.kept
	}
	next, value, err := r.read()
	if r.ended = err; errors.Is(err, io.EOF) {
		return nil, false
	}
	r.countSkipped()
	r.last, r.original, r.pending = next, "", err == nil && value != ""
	return value, err == nil
}

func (r *Run) read() (next record.Record, value any, err error) {
	if r.program.readsText {
		next, err = r.records.NextLine()
		return next, string(next.Whole), err
	}
	if r.program.fields == nil {
		next, err = r.records.Next(r.decoder.parse)
	} else if next, err = r.records.Next(r.decoder.pick); err == nil {
		if r.repeats.recall(r.decoder.picked) {
			return next, false, nil
		}
		err = r.decoder.decode(r.decoder.picked)
	}
	return next, r.decoder.value, err
}
