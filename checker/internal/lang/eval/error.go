package eval

import (
	"fmt"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An Error is a fault in evaluating a spec.
type Error struct {
	At      source.Span
	Message string
	Calls   []*term.Term // the way there, outermost first

	TooLarge    bool // a set was too large to list
	Assertion   bool // an Assert failed
	Interrupted bool // the Machine was halted
}

// shownCalls bounds the chain of calls in a message.
const shownCalls = 12

func (e *Error) Error() string {
	var text strings.Builder
	text.WriteString(e.Unwrap().Error())
	for i := range min(len(e.Calls), shownCalls) {
		call := e.Calls[len(e.Calls)-1-i]
		fmt.Fprintf(&text, "\n  in %s, used at %s", call.Name, call.At)
	}
	if more := len(e.Calls) - shownCalls; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more calls", more)
	}
	return text.String()
}

// Unwrap returns the message and its place.
func (e *Error) Unwrap() error { return &source.Error{At: e.At, Message: e.Message} }

// Beside *value.Error, a Machine panics with these.
type (
	interruption struct{}
	restart      struct{}
	runaway      struct{ name string }
)

func (m *Machine) fail(at *term.Term, format string, args ...any) {
	m.at = at
	value.Fail(format, args...)
}

func (m *Machine) errorAt(at *term.Term, fault *value.Error) *Error {
	return &Error{
		At: at.At, Message: fault.Message, Calls: m.root.CallsTo(at),
		TooLarge: fault.TooLarge, Assertion: fault.Assertion,
	}
}

// run calls body and turns a fault into an error. Quantifiers go through a set in the order that is
// cheapest, and so may meet a fault that TLC stops short of: a failed run is repeated in TLC's order.
func (m *Machine) run(body func()) error {
	if m.lent != nil {
		m.lent.Store(m.halt)
	}
	fault := m.try(body)
	for ; fault == any(restart{}); fault = m.try(body) {
		m.preparePlans()
	}
	if first, ok := fault.(*value.Error); ok && !first.TooLarge && m.root.Flags&term.Impure == 0 {
		m.sorted = true
		fault = m.try(body)
		m.sorted = false
	}
	if m.lent != nil {
		m.lent.Store(nil)
	}
	switch fault := fault.(type) {
	case nil:
		return nil
	case *value.Error:
		return m.errorAt(m.at, fault)
	case runaway:
		return m.errorAt(m.at, &value.Error{Message: fmt.Sprintf("the recursion of %s goes too deep: does it end?", fault.name)})
	case interruption:
		return &Error{Message: "interrupted", Interrupted: true}
	}
	return m.errorAt(m.at, &value.Error{Message: fmt.Sprintf("internal error, please report it: %v", fault)})
}

// try calls body and returns what it panicked with, or nil.
func (m *Machine) try(body func()) (fault any) {
	stack, depth, resume := len(m.stack), m.depth, m.resume
	defer func() {
		if fault = recover(); fault != nil {
			m.stack, m.depth, m.resume = m.stack[:stack], depth, resume
		}
	}()
	body()
	return nil
}

// speculate calls body, which the plain path might not evaluate, and reports whether it ended well.
func (m *Machine) speculate(body func()) bool {
	switch fault := m.try(body).(type) {
	case nil:
		return true
	case *value.Error, runaway:
		return false
	default:
		panic(fault)
	}
}
