// Package record reads the records of a log file. It knows how files are written, and nothing of any spec.
//
// A record is a JSON object among other text. [Input] gives a file's bytes as they come, [Decode] makes them UTF-8,
// and a [Reader] finds the objects in that text and accounts in [Notes] for all else. docs/format.md has the rules.
package record

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
)

// Options say how to read a file. Messages call them by their flags.
type Options struct {
	Match          *regexp.Regexp
	AllowTruncated bool
	MaxLine        int
}

// A Record is valid until the next one is read.
type Record struct {
	Line int    // as an editor counts
	Text []byte // the JSON object
}

// A Parser reports whether text is exactly one JSON object in UTF-8. Whoever reads records has to take them apart
// anyway, so the Reader leaves this test to them, and most lines are gone through only once.
type Parser func(text []byte) bool

// Reader finds the records in a text.
type Reader struct {
	options Options
	notes   *Notes
	lines   *bufio.Scanner
	line    int    // the number of the last line that was read
	unread  []byte // the part of that line that is to be read next; nil if none
	torn    []int  // the lines just before that were cut short
}

// NewReader reads text, and keeps notes up to date.
func NewReader(text io.Reader, options Options, notes *Notes) *Reader {
	r := &Reader{options: options, notes: notes, lines: bufio.NewScanner(text)}
	room := options.MaxLine + len("\r\n")
	r.lines.Buffer(make([]byte, min(room, readSize)), room)
	r.lines.Split(scanLines())
	return r
}

// scanLines is bufio.ScanLines, but does not search all of a long line again each time a little more of it comes.
func scanLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if searched > 0 && !atEOF && bytes.IndexByte(data[searched:], '\n') < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		advance, line, err := bufio.ScanLines(data, atEOF)
		if searched = 0; advance == 0 {
			searched = len(data)
		}
		return advance, line, err
	}
}

// Next returns the next record, whose Text is the last that parse accepted. At the end it returns io.EOF.
// With any other error, the Record has the line at fault, or 0 if the fault is in no one line.
func (r *Reader) Next(parse Parser) (Record, error) {
	for {
		line, more := r.nextLine()
		if !more {
			return r.end()
		}
		here, start := Record{Line: r.line}, bytes.IndexByte(line, '{')
		switch {
		case len(line) > r.options.MaxLine:
			return here, r.tooLong()
		case start < 0 && len(bytes.TrimSpace(line)) == 0:
		case r.options.Match != nil && !r.options.Match.Match(line):
			r.notes.Unmatched++
		case start != 0 && bytes.IndexByte(line, 0) >= 0:
			return here, errBinary
		case start < 0 && r.torn != nil:
			return r.tornError()
		case start < 0:
			r.notes.Skip(r.line)
		case r.torn == nil && parse(line[start:]):
			here.Text = line[start:]
			return here, nil
		default:
			if found, err := r.irregular(line, start, parse); err != nil || found.Text != nil {
				return found, err
			}
		}
	}
}

func (r *Reader) nextLine() (line []byte, more bool) {
	if line, r.unread = r.unread, nil; line != nil {
		return line, true
	}
	r.line++
	more = r.lines.Scan()
	return r.lines.Bytes(), more
}

func (r *Reader) tooLong() error {
	return fmt.Errorf("the line is longer than the limit of %d bytes (--max-line)", r.options.MaxLine)
}

// end judges how the input ended.
func (r *Reader) end() (Record, error) {
	err, at := r.lines.Err(), Record{Line: r.line}
	switch cut := errors.Is(err, io.ErrUnexpectedEOF); {
	case errors.Is(err, bufio.ErrTooLong):
		return at, r.tooLong()
	case err != nil && !cut:
		return Record{}, err
	case r.torn != nil:
		at.Line = r.torn[0]
	case !cut:
		return at, io.EOF
	}
	if !r.options.AllowTruncated {
		return at, errors.New("the trace is cut short in its last line; --allow-truncated checks what came before it")
	}
	r.notes.Truncated = cmp.Or(r.notes.Truncated, at.Line)
	return at, io.EOF
}
