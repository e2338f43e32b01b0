package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

const headerOpening = `{"tracecheck"`

// unglue cuts off the header that a restarted writer has put right behind a line that it had not ended.
func (r *Reader) unglue(line []byte) []byte {
	if glued := bytes.LastIndex(line, []byte(headerOpening)); glued > bytes.IndexByte(line, '{') && isResumption(line[glued:]) {
		line, r.unread = line[:glued], line[glued:]
	}
	return line
}

// irregular reads a line that is not simply an object from start to its end, or that follows a torn one.
// It returns no Text if the line is torn itself.
func (r *Reader) irregular(line []byte, start int, parse Parser) (Record, error) {
	r.bracket(line[:start])
	first, column := r.line, utf8.RuneCount(line[:start])
	object, rest, err := r.object(line[start:])
	found := Record{Line: first, Text: oneLine(object)}
	switch {
	case err != nil:
		return found, err
	case !parse(found.Text):
		return r.broken(object, first, column)
	case r.torn != nil && !isResumption(found.Text):
		return r.tornError()
	}
	if found.Whole = found.Text; r.line == first && !r.inArray {
		found.Whole = line
	}
	r.notes.drop(r.torn)
	r.torn, r.begun = nil, true
	return found, r.trail(rest)
}

// isResumption reports whether text is the header of a writer that has restarted.
func isResumption(text []byte) bool {
	var header struct {
		Tracecheck any
		Resumed    bool
	}
	return json.Unmarshal(text, &header) == nil && header.Tracecheck != nil && header.Resumed
}

// broken judges an object that does not parse, given its line and how many characters come before it there.
// One that is merely cut short is judged by what follows it.
func (r *Reader) broken(text []byte, line, column int) (Record, error) {
	offset, fault := Diagnose(text)
	// A writer may crash again within its next header.
	opening := text[:min(len(text), len(headerOpening))]
	mayBeHeader := len(opening) > 1 && string(opening) == headerOpening[:len(opening)]
	switch {
	case errors.Is(fault, errCutShort) && (r.torn == nil || mayBeHeader && len(r.torn) < maxListed):
		r.torn = append(r.torn, line)
		return Record{}, nil
	case r.torn != nil:
		return r.tornError()
	case !errors.Is(fault, errBinary) && !nextObject.Match(text[:min(len(text), 2)]):
		fault = fmt.Errorf("%w; %s", fault, mixedAdvice)
	}
	before := text[:offset]
	if end := bytes.LastIndexByte(before, '\n'); end >= 0 {
		line, column, before = line+newlines(before), 0, before[end+1:]
	}
	return Record{Line: line}, fmt.Errorf("column %d: %w", column+utf8.RuneCount(before)+1, fault)
}

const mixedAdvice = "--match REGEX picks the lines of a trace from among other output, and --text --map PROGRAM reads a log that is not JSON"

func (r *Reader) tornError() (Record, error) {
	return Record{Line: r.torn[0]}, fmt.Errorf("%w, and no resumed header follows; %s", errCutShort, mixedAdvice)
}
