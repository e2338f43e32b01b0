package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

const headerOpening = `{"tracecheck"`

// irregular reads a line that is not simply an object from start to its end, or that follows a torn one.
// It returns no Text if the line is torn itself.
func (r *Reader) irregular(line []byte, start int, parse Parser) (Record, error) {
	// A writer that restarts may put its header right behind a line that it had not ended.
	if glued := bytes.LastIndex(line, []byte(headerOpening)); glued > start && isResumption(line[glued:]) {
		line, r.unread = line[:glued], line[glued:]
	}
	found := Record{Line: r.line, Text: line[start:]}
	switch {
	case !parse(found.Text):
		return r.broken(line, start)
	case r.torn != nil && !isResumption(found.Text):
		return r.tornError()
	}
	r.notes.drop(r.torn)
	r.torn = nil
	return found, nil
}

// isResumption reports whether text is the header of a writer that has restarted.
func isResumption(text []byte) bool {
	var header struct {
		Tracecheck any
		Resumed    bool
	}
	return json.Unmarshal(text, &header) == nil && header.Tracecheck != nil && header.Resumed
}

// broken judges a line that does not parse. One that is merely cut short is judged by what follows it.
func (r *Reader) broken(line []byte, start int) (Record, error) {
	text := line[start:]
	offset, fault := Diagnose(text)
	// A writer may crash again within its next header.
	opening := text[:min(len(text), len(headerOpening))]
	mayBeHeader := len(opening) > 1 && string(opening) == headerOpening[:len(opening)]
	switch {
	case errors.Is(fault, errCutShort) && (r.torn == nil || mayBeHeader && len(r.torn) < maxListed):
		r.torn = append(r.torn, r.line)
		return Record{}, nil
	case r.torn != nil:
		return r.tornError()
	case !errors.Is(fault, errBinary) && !bytes.HasPrefix(text, []byte(`{"`)):
		fault = fmt.Errorf("%w; %s", fault, mixedAdvice)
	}
	return Record{Line: r.line}, fmt.Errorf("column %d: %w", utf8.RuneCount(line[:start+offset])+1, fault)
}

const mixedAdvice = "--match REGEX picks the lines of a trace from among other output"

func (r *Reader) tornError() (Record, error) {
	return Record{Line: r.torn[0]}, fmt.Errorf("%w, and no resumed header follows; each object must be on one line, and %s%s",
		errCutShort, mixedAdvice, r.notes.Advice())
}
