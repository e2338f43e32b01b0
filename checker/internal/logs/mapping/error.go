package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/itchyny/gojq"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// An Error is a fault in the text of a map.
type Error struct {
	File         string // "--map" if the map is given as text
	Line, Column int    // 0 if the fault is in no one place
	Message      string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// source is the text of a map.
type source struct{ file, text string }

func (s source) errorAt(offset int, message string) *Error {
	before := s.text[:min(max(offset, 0), len(s.text))]
	return &Error{
		File: cmp.Or(s.file, "--map"), Message: message,
		Line: 1 + strings.Count(before, "\n"), Column: 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]),
	}
}

func (s source) syntaxError(err error) error {
	offset := len(s.text)
	if fault, ok := errors.AsType[*gojq.ParseError](err); ok {
		offset = min(fault.Offset-len(fault.Token), len(strings.TrimRight(s.text, " \t\r\n")))
	}
	return s.errorAt(offset, "the map is not valid jq: "+err.Error())
}

var undefinedName = regexp.MustCompile(`not defined: (\$?[\w:]+)`)

func (s source) compileError(err error) error {
	offset := 0
	if name := undefinedName.FindStringSubmatch(err.Error()); name != nil {
		if at := regexp.MustCompile(`(?m)^[^#\n]*?(?:^|[^\w.$"])(` + regexp.QuoteMeta(name[1]) + `)\b`).FindStringSubmatchIndex(s.text); at != nil {
			offset = at[2]
		}
	}
	return s.errorAt(offset, "in the map: "+err.Error())
}

// failure words what went wrong while the map ran.
func (r *Run) failure(err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	if _, halted := errors.AsType[*gojq.HaltError](err); halted {
		return errors.New("the map halts here, which would leave the rest of the log unchecked")
	}
	return fmt.Errorf("the map fails on this line: %s", pattern.Abridge(err.Error()))
}
