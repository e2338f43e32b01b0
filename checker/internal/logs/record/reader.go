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
	Line     int    // as an editor counts; the first, if the object has several
	Text     []byte // the JSON object
	Whole    []byte // the same with a logger's prefix
	Trailing bool   // it follows another object on its line, and is no item of an array

	// These are set if Text is the output of a map.
	Original string // Whole of the record that the map read last
	Embedded bool   // the map only unwrapped a line of a native log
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

	trailing []byte // the rest of the last line, from a further object on; nil if none
	joined   []byte // room for an object of several lines
	ended    bool   // no line is left
	begun    bool   // a record has come
	inArray  bool   // the records are the items of an array that is still open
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
		if rest := r.trailing; rest != nil {
			r.trailing = nil
			trailing := !r.inArray
			if found, err := r.irregular(rest, 0, parse); err != nil || found.Text != nil {
				found.Trailing = trailing
				return found, err
			}
		}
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
			if !r.bracket(line) {
				r.notes.Skip(r.line)
			}
		case r.torn == nil && parse(line[start:]):
			here.Text, here.Whole, r.begun = line[start:], line, true
			return here, nil
		default:
			line = r.unglue(plain(line))
			if found, err := r.irregular(line, bytes.IndexByte(line, '{'), parse); err != nil || found.Text != nil {
				return found, err
			}
		}
	}
}

// NextLine is Next for a log of plain text. It returns each line in Whole.
func (r *Reader) NextLine() (Record, error) {
	for {
		line, more := r.nextLine()
		here := Record{Line: r.line, Whole: plain(line)}
		switch {
		case !more:
			return r.end()
		case len(line) > r.options.MaxLine:
			return here, r.tooLong()
		case bytes.IndexByte(line, 0) >= 0:
			return here, errBinary
		case bytes.IndexByte(bytes.TrimRight(line, "\r"), '\r') >= 0:
			return here, errLoneCR
		case r.options.Match == nil || r.options.Match.Match(line):
			return here, nil
		case len(bytes.TrimSpace(line)) > 0:
			r.notes.Unmatched++
		}
	}
}

func (r *Reader) nextLine() (line []byte, more bool) {
	if line, r.unread = r.unread, nil; line != nil {
		return line, true
	}
	if r.ended {
		return nil, false
	}
	r.line++
	more = r.lines.Scan()
	r.ended = !more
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
	case r.inArray:
		at.Line--
	case !cut:
		return at, io.EOF
	}
	if !r.options.AllowTruncated {
		return at, errors.New("the trace is cut short in its last line; --allow-truncated checks what came before it")
	}
	r.notes.Truncated = cmp.Or(r.notes.Truncated, at.Line)
	return at, io.EOF
}
