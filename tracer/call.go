package tracer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

// A Call is an operation that has begun. Its step happens at some moment before it ends.
// A call that is still open at [Tracer.Close] never returned: it may have taken effect or not.
// On a nil *Call the methods do nothing.
type Call struct {
	tracer *Tracer
	action string
	step   encoder // the action and the fields
	caller [1]uintptr
	start  atomic.Int64
	next   *Call // in openCalls.begun
}

// openCalls lets a call begin without waiting for any other.
type openCalls struct {
	begun atomic.Pointer[Call] // a stack of those that are not yet in known
	known map[*Call]bool       // guarded by log.mu
}

var origin = time.Now()

// now is in nanoseconds since 1970, by the wall clock at the program's start and the monotonic clock since.
func now() int64 { return origin.UnixNano() + int64(time.Since(origin)) }

// Begin opens a call in a history, which is a trace of Version 2 that has calls in place of steps. Call it just before
// the operation, and hold no lock for it. The fields say what is known so far; give [Any] for a result.
//
//	call := t.Begin("Get", tracer.Args(key, tracer.Any))
//	value := store.Get(key)
//	call.End(tracer.Args(key, value))
func (t *Tracer) Begin(action string, fields ...Field) *Call {
	if t == nil {
		return nil
	}
	c := &Call{tracer: t}
	if t.log.source {
		runtime.Callers(2, c.caller[:])
	}
	c.describe(action, fields)
	for begun := &t.log.calls.begun; ; {
		if c.next = begun.Load(); begun.CompareAndSwap(c.next, c) {
			break
		}
	}
	c.start.Store(now())
	return c
}

// End logs that the call has returned. If there are fields, they replace those of Begin.
func (c *Call) End(fields ...Field) {
	if c != nil {
		c.end(now(), c.action, fields, len(fields) > 0)
	}
}

// EndAs is End for a call whose result shows that it took another action.
func (c *Call) EndAs(action string, fields ...Field) {
	if c != nil {
		c.end(now(), action, fields, true)
	}
}

// Cancel forgets a call that is certain to have had no effect. After a timeout, leave the call open instead.
func (c *Call) Cancel() {
	if c == nil {
		return
	}
	l := c.tracer.log
	l.mu.Lock()
	defer l.mu.Unlock()
	l.calls.remove(c)
}

func (c *Call) end(at int64, action string, fields []Field, replace bool) {
	l := c.tracer.log
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.done: // Close has logged it as one that never returned
	case !l.calls.remove(c):
		l.refuse(fmt.Errorf("a call of %q was ended twice", c.action))
	default:
		if replace {
			c.describe(action, fields)
		}
		l.writeCall(c, at)
	}
}

func (c *Call) describe(action string, fields []Field) {
	c.action = action
	c.step.reset()
	c.tracer.describe(&c.step, action, Field{}, fields)
}

func (o *openCalls) collect() {
	if o.known == nil {
		o.known = map[*Call]bool{}
	}
	for c := o.begun.Swap(nil); c != nil; c.next, c = nil, c.next {
		o.known[c] = true
	}
}

func (o *openCalls) remove(c *Call) (wasOpen bool) {
	o.collect()
	wasOpen = o.known[c]
	delete(o.known, c)
	return wasOpen
}

func (l *log) writeOpenCalls() {
	l.calls.collect()
	for _, c := range slices.SortedFunc(maps.Keys(l.calls.known), func(a, b *Call) int { return cmp.Compare(a.began(), b.began()) }) {
		l.writeCall(c, 0)
	}
	clear(l.calls.known)
}

// began is the present for a call whose Begin has yet to return.
func (c *Call) began() int64 {
	return cmp.Or(c.start.Load(), now())
}

// writeCall logs a call; end is 0 if it never returned.
func (l *log) writeCall(c *Call, end int64) {
	if l.steps++; l.err != nil {
		return
	}
	e := l.openLine()
	e.buf = append(e.buf, c.step.buf...)
	e.fail(c.step.err)
	if l.version < 2 {
		e.fail(errors.New("a call needs Version 2 in tracer.Options"))
	}
	e.raw(`,"start":`)
	e.int(c.began())
	if end != 0 {
		e.raw(`,"end":`)
		e.int(end)
	}
	l.closeLine(c.action, c.caller[0])
}
