package source

import (
	"fmt"
	"strings"
)

// Error is a fault at a place in a file.
type Error struct {
	At      Span
	Message string
}

// Errorf reports a fault at a span.
func Errorf(at Span, format string, args ...any) *Error {
	return &Error{At: at, Message: fmt.Sprintf(format, args...)}
}

// Error gives the place, the message, and the source line with a mark under the place.
func (e *Error) Error() string {
	if e.At.File == nil {
		return e.Message
	}
	const context = 100 // characters shown on either side of the mark
	line := []rune(strings.ReplaceAll(e.At.Origin().At.File.Line(e.At.Line()), "\t", " "))
	column := min(e.At.Column()-1, len(line))
	from, to := max(0, column-context), min(len(line), column+context)
	return fmt.Sprintf("%s: %s\n    %s\n    %s^", e.At, e.Message, string(line[from:to]), strings.Repeat(" ", column-from))
}
