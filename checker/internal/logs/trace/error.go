package trace

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// Error is a fault in a trace.
type Error struct {
	File    string
	Line    int // as an editor counts; 0 if the fault is in no one line
	Message string

	cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// Unwrap gives the cause, such as fs.ErrNotExist.
func (e *Error) Unwrap() error { return e.cause }

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

func (p Place) errorf(format string, args ...any) error { return p.wrap(fmt.Errorf(format, args...)) }

// wrap gives err this place, unless it is nil or has one.
func (p Place) wrap(err error) error {
	if _, placed := errors.AsType[*Error](err); placed || err == nil {
		return err
	}
	message := err.Error()
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		message = "cannot read it: " + path.Err.Error()
	}
	if errors.Is(err, io.EOF) { // a fault must never pass for the end of the trace
		err = io.ErrUnexpectedEOF
	}
	return &Error{File: p.File, Line: p.Line, Message: message, cause: err}
}

var errNoEvents = errors.New("no events")
