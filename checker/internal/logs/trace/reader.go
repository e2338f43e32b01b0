// Package trace turns the records of a log into events whose names are resolved against a spec.
//
// A [Reader] works in two stages, as the header may name the spec: [Open] reads up to the header, and [Reader.Start]
// decodes the rest on another goroutine, a bounded way ahead of [Reader.Next]. A record is split into its members, and
// their JSON tokens become patterns with no tree between. Logs repeat themselves, so the shape of a record is looked
// up before it is decoded (stencil.go). Events then pass a
// window that restores the order of seq.
//
// [Merge] turns the vector clocks of several logs into a partial order, and [Grow] does so while they are written.
// [Interleave] gives one order that the clocks allow, without holding the events. docs/format.md has the rules.
package trace

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/logs/mapping"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// The limits that Options can change.
const (
	DefaultMaxLine   = 16 << 20
	DefaultSeqWindow = 10_000
)

// Options say how to read a file. Messages call them by their flags.
type Options struct {
	Match          *regexp.Regexp   // --match: read only the lines in which it finds something
	AllowTruncated bool             // --allow-truncated: a last line cut short ends the trace
	Follow         bool             // --follow: at the end of a regular file, wait for more until the context ends
	Map            *mapping.Program // --map: what turns records into events; nil if they are events already
	MaxLine        int              // --max-line, in bytes; 0 for the default
	SeqWindow      int              // --seq-window: how far ahead of its turn a seq may come; 0 for the default
}

// decoder is a format of file. Its methods are called on the decoding goroutine.
type decoder interface {
	header() (*Header, error)
	events(*Vocabulary) error
	idle() // the input is about to wait for its writer
}

// Reader reads one file. Progress and Close may be called from any goroutine, the other methods from one at a time.
type Reader struct {
	ctx    context.Context
	cancel context.CancelFunc
	in     *record.Input
	header *Header

	mapped, started bool
	history         bool // events may have start and end

	start   chan *Vocabulary
	batches chan batch
	current batch
	ahead   prefetcher
}

// Open reads the file at path up to its header; "-" is stdin. The name tells the format: .gz is unpacked, and
// .itf.json is read as ITF. The Reader works until ctx ends or it is closed.
func Open(ctx context.Context, path string, stdin io.Reader, options Options) (*Reader, error) {
	if path == "-" {
		return NewReader(ctx, path, stdin, options)
	}
	file, err := record.Open(ctx, path)
	if err != nil {
		return nil, Place{File: path}.wrap(err)
	}
	return newReader(ctx, path, file, options, func() { file.Close() })
}

// NewReader is Open for a stream that goes by name. It does not close the stream.
func NewReader(ctx context.Context, name string, from io.Reader, options Options) (*Reader, error) {
	return newReader(ctx, name, from, options, func() {})
}

func newReader(ctx context.Context, name string, from io.Reader, options Options, release func()) (*Reader, error) {
	const largest = 1<<31 - 8
	options.MaxLine = min(cmp.Or(max(options.MaxLine, 0), DefaultMaxLine), largest)
	options.SeqWindow = cmp.Or(max(options.SeqWindow, 0), DefaultSeqWindow)

	halt := new(atomic.Bool)
	forget := context.AfterFunc(ctx, func() { halt.Store(true) })
	ctx, cancel := context.WithCancel(ctx)
	r := &Reader{
		ctx: ctx, cancel: func() { forget(); cancel(); release() },
		in:     record.NewInput(ctx, from, options.Follow),
		mapped: options.Map != nil,
		start:  make(chan *Vocabulary, 1), batches: make(chan batch, readAhead),
	}
	// Even the header is read on the other goroutine, as nothing can interrupt a read of standard input.
	go r.decode(name, options, halt)
	if r.receive(); r.current.err != nil {
		r.Close()
		return nil, r.current.err
	}
	return r, nil
}

// decode sends a first batch without events once it has set the header, and then the file's events.
func (r *Reader) decode(name string, options Options, halt *atomic.Bool) {
	out := &output{halt: halt, ctx: r.ctx, batches: r.batches, notes: record.Notes{File: name}, mapped: options.Map != nil}
	whole := Place{File: name}
	text, err := record.Decode(name, r.in)
	if err != nil {
		out.flush(whole.wrap(err))
		return
	}
	var d decoder
	start := bufio.NewReader(text)
	if options.Map == nil && strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".itf.json") {
		d = &itfDecoder{in: text, follow: options.Follow, out: out}
	} else if options.Map == nil && !options.Follow && isCounterexample(name, start) {
		d = &counterexampleDecoder{in: start, out: out}
	} else {
		d = newLogDecoder(start, options, out)
	}
	var vocabulary *Vocabulary
	out.vocabulary = func(h *Header) (*Vocabulary, error) {
		if r.header == nil {
			r.header = h
			r.batches <- batch{notes: out.notes}
			select {
			case <-r.ctx.Done():
			case vocabulary = <-r.start:
				r.in.Idle = func() { d.idle(); out.flush(nil) }
			}
		}
		return vocabulary, r.ctx.Err()
	}
	header, err := d.header()
	if err == nil {
		_, err = out.vocabulary(header)
	}
	if err == nil {
		err = d.events(vocabulary)
	}
	if err == nil && out.total == 0 {
		err = out.noEvents()
	}
	out.flush(cmp.Or(whole.wrap(err), io.EOF))
}

// Header is never nil.
func (r *Reader) Header() *Header { return r.header }

// Start begins to decode events. It is called before Next. A name in the header that the vocabulary lacks is
// the first thing that Next returns.
func (r *Reader) Start(v *Vocabulary) {
	if r.started {
		return
	}
	r.started = true
	if _, _, r.current.err = r.header.Resolve(v); r.current.err == nil {
		r.start <- v
	}
}

// Next returns the next event. After the last it returns io.EOF, an *Error, or the context's error, and goes on
// returning that.
func (r *Reader) Next() (*Event, error) {
	for len(r.current.events) == 0 {
		if r.current.err != nil {
			return nil, r.current.err
		}
		r.receive()
	}
	e := &r.current.events[0]
	if !r.history && e.isCall() {
		return nil, e.place().wrap(errStrayCall)
	}
	r.current.events = r.current.events[1:]
	return e, nil
}

func (r *Reader) receive() {
	select {
	case r.current = <-r.batches:
		r.ahead.touch(r.current.events)
	case <-r.ctx.Done():
	}
	// What was decoded as the context ended may be half a line.
	if err := r.ctx.Err(); err != nil {
		r.current.events, r.current.err = nil, err
	}
}

// Notes cover the file up to the last event returned and a little further; all of it once Next has returned io.EOF.
func (r *Reader) Notes() record.Notes { return r.current.notes }

// Progress returns the bytes read so far, and the size of the file; 0 if that is not known.
func (r *Reader) Progress() (read, size int64) { return r.in.Progress() }

// Close stops the decoding, and closes the file if Open opened one.
func (r *Reader) Close() { r.cancel() }
