package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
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

var (
	errNoEvents = errors.New("no events")
	errCutShort = errors.New("the JSON is cut short")
	errBinary   = errors.New("this is binary data, not text; a trace is UTF-8, or UTF-16 with a byte order mark, " +
		"and a compressed one is named .gz")
	errNotUTF8 = errors.New("the text is not UTF-8; save the trace as UTF-8")
)

// diagnose says what is wrong with text that is not one JSON value in UTF-8, and at which byte.
// It asks encoding/json, which words its errors for people.
func diagnose(text []byte) (offset int, fault error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(new(json.RawMessage))
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return len(text), errCutShort
	case bytes.IndexByte(text, 0) >= 0:
		return bytes.IndexByte(text, 0), errBinary
	case !utf8.Valid(text):
		return bytes.IndexRune(text, utf8.RuneError), errNotUTF8
	case broken && strings.Contains(syntax.Error(), "max depth"):
		return int(syntax.Offset) - 1, pattern.ErrTooDeep
	case broken:
		offset = int(syntax.Offset) - 1
		if found, size := utf8.DecodeRune(text[offset:]); size > 1 { // encoding/json would show its first byte
			return offset, fmt.Errorf("not valid JSON: invalid character %q", found)
		}
		return offset, fmt.Errorf("not valid JSON: %w", syntax)
	}
	offset = int(decoder.InputOffset())
	if bytes.HasPrefix(text[offset:], []byte("\r")) {
		return offset, errors.New("a line ends in CR alone; lines must end in LF or CRLF")
	}
	return offset, fmt.Errorf("%q follows the JSON object", show(bytes.TrimSpace(text[offset:])))
}

// show cuts a log's text down for a message.
func show(text []byte) string { return pattern.Abridge(string(text[:min(len(text), 1024)])) }
