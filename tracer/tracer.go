// Package tracer logs a program's steps in the format that tracecheck reads.
//
// A step names an action of the spec and says what the program holds after it:
//
//	t.Step("Vote", tracer.Args(id, request), tracer.Local("term", term))
//
// Each step becomes one line, numbered and written with a single Write before
// Step returns. A tracer from [Tracer.Node] also keeps a vector clock: send
// [Tracer.Clock] with each message, pass it to [Tracer.Observe] on arrival, and
// the logs of several processes can be merged.
//
// Where only the start and the end of an operation can be seen, log it with
// [Tracer.Begin] and [Call.End] instead. A program that has log/slog calls in the
// right places can get its steps from those, with [Tracer.Handler].
//
// Values are logged as exactly what the program holds:
//
//	bool, integer, string   itself; a String method is not called
//	slice, array            [...], which matches a sequence or a set; nil is []
//	map                     a function with exactly these keys
//	struct                  a record; the field PrevTerm is prevTerm unless its
//	                        tag says trace:"name", or trace:"-" to leave it out
//	pointer, interface      what it points to
//
// Anything else, such as nil or a float, is an error. A [Pattern] says that a value
// is a set, or gives part of it; only [Any] leaves it open.
//
// All methods are safe for concurrent use. On a nil *Tracer they do nothing and
// allocate nothing.
package tracer

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"runtime"
	"strconv"
	"sync"
)

// A Tracer logs steps to one trace, on behalf of one node or of none.
type Tracer struct {
	log   *log
	node  []byte // the node as JSON; empty if there is none
	name  string // the node's key in vector clocks
	clock vector // guarded by log.mu
}

// A log is what the tracers of one trace share.
type log struct {
	source  bool
	version int
	calls   openCalls

	mu    sync.Mutex
	out   io.Writer
	file  io.Closer // nil unless this package opened out
	enc   encoder
	steps int
	nodes map[string]*Tracer
	sites map[uintptr]string // the position of each call of Step seen so far
	past  map[string]Clock   // each node's last clock before Reopen
	err   error              // the first failure; nothing is written after it
	done  bool
}

// New starts a trace on w. Closing the tracer does not close w.
func New(w io.Writer, o Options) *Tracer {
	l := newLog(w, o)
	l.writeHeader(o, false)
	return &Tracer{log: l}
}

func newLog(w io.Writer, o Options) *log {
	return &log{out: w, source: o.Source, version: cmp.Or(o.Version, 1), nodes: map[string]*Tracer{}, sites: map[uintptr]string{}}
}

// Node returns the tracer of the node id, a string or an integer. It writes to
// the same trace as t and keeps that node's vector clock. The same id always
// gives the same tracer.
func (t *Tracer) Node(id any) *Tracer {
	if t == nil {
		return nil
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	return t.nodeOf(id)
}

// nodeOf needs the log's lock.
func (t *Tracer) nodeOf(id any) *Tracer {
	l := t.log
	name, encoded, err := nodeName(id)
	if err != nil {
		l.refuse(err)
		return t
	}
	if l.nodes[name] == nil {
		node := &Tracer{log: l, node: encoded, name: name}
		node.clock.merge(l.past[name])
		l.nodes[name] = node
	}
	return l.nodes[name]
}

// Step logs that the program took action. An empty action stands for any one
// step of the spec. Call it while holding whatever lock guards the logged
// state, so that the order of the lines is the order of the steps.
//
// A value that cannot be logged ends the trace with a line that tracecheck
// refuses, and Close returns the reason.
func (t *Tracer) Step(action string, fields ...Field) {
	if t == nil {
		return
	}
	var caller [1]uintptr
	if t.log.source {
		runtime.Callers(2, caller[:])
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	t.step(action, Field{}, fields, caller[0])
}

// StepOfCaller is Step for the methods that `tracecheck bind` writes. The source that it records is the call of the
// function that calls it, and args comes from [Args].
func (t *Tracer) StepOfCaller(action string, args Field, fields []Field) {
	if t == nil {
		return
	}
	var caller [1]uintptr
	if t.log.source {
		runtime.Callers(3, caller[:])
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	t.step(action, args, fields, caller[0])
}

// step needs the log's lock. The field first, which may be zero, stands apart as joining them would allocate.
func (t *Tracer) step(action string, first Field, fields []Field, caller uintptr) {
	l := t.log
	l.steps++
	if l.done && l.err == nil {
		l.err = errors.New("tracer: a step was logged after Close")
	}
	if l.err != nil {
		return
	}

	e := l.openLine()
	t.describe(e, action, first, fields)
	if len(t.node) > 0 {
		*t.clock.count(t.name)++
		e.raw(`,"vc":`)
		e.clock(t.clock)
	}
	l.closeLine(action, caller)
}

func (l *log) openLine() *encoder {
	e := &l.enc
	e.reset()
	e.raw(`{"seq":`)
	e.int(int64(l.steps))
	return e
}

func (t *Tracer) describe(e *encoder, action string, first Field, fields []Field) {
	if len(t.node) > 0 {
		e.raw(`,"node":`)
		e.buf = append(e.buf, t.node...)
	}
	e.step(action, first, fields, len(t.node) > 0, t.log.version)
}

func (l *log) closeLine(action string, caller uintptr) {
	e := &l.enc
	if l.source && caller != 0 {
		e.raw(`,"source":`)
		e.string(l.position(caller))
	}
	if e.err != nil {
		l.refuse(fmt.Errorf("step %d (%s): %w", l.steps, strconv.Quote(action), e.err))
		return
	}
	l.writeLine()
}

func (l *log) position(pc uintptr) string {
	if l.sites[pc] == "" {
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		l.sites[pc] = path.Base(frame.File) + ":" + strconv.Itoa(frame.Line)
	}
	return l.sites[pc]
}

// Steps returns how many steps all nodes have logged since the trace was opened.
func (t *Tracer) Steps() int {
	if t == nil {
		return 0
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	return t.log.steps
}

// Close ends the trace for all its nodes. It returns the first failed write or
// the first value that could not be logged.
func (t *Tracer) Close() error {
	if t == nil {
		return nil
	}
	l := t.log
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.done {
		l.writeOpenCalls()
	}
	if !l.done && l.file != nil {
		l.fail(l.file.Close())
	}
	l.done = true
	return l.err
}

// writeLine ends the object in the encoder and writes it out.
func (l *log) writeLine() {
	l.enc.raw("}\n")
	_, err := l.out.Write(l.enc.buf)
	l.fail(err)
}

// refuse ends the trace with a null action, which the checker reports as an
// error: a trace that merely stopped here would be accepted.
func (l *log) refuse(reason error) {
	if l.err != nil {
		return
	}
	l.enc.reset()
	l.enc.raw(`{"action":null,"error":`)
	l.enc.string(reason.Error())
	l.fail(reason)
	l.writeLine()
}

func (l *log) fail(err error) {
	if err != nil && l.err == nil {
		l.err = fmt.Errorf("tracer: %w", err)
	}
}
