package trace

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// logDecoder reads the native format: one JSON object a line, among other text.
type logDecoder struct {
	options Options
	out     *output
	lines   *bufio.Scanner
	at      Place // the line in hand
	object  object
	first   *Header // nil until a header or an event has come

	torn []int // the lines just before this one that were cut short

	// The header is read before the spec is known. Lines that need the spec wait here until then.
	waiting      []numberedText
	waitingBytes int

	steps    *stepDecoder // nil until the spec is known
	repeated textcache.Cache[*Step]
	stencils stencils
	order    sequencer
}

type numberedText struct {
	number int
	text   []byte
}

func newLogDecoder(in io.Reader, options Options, out *output) *logDecoder {
	d := &logDecoder{options: options, out: out, lines: bufio.NewScanner(in), at: Place{File: out.notes.File}}
	room := options.MaxLine + len("\r\n")
	d.lines.Buffer(make([]byte, min(room, readSize)), room)
	d.lines.Split(scanLines())
	d.order = sequencer{window: int64(options.SeqWindow), emit: out.emit, early: map[int64]*Event{}}
	return d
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

func (d *logDecoder) header() (*Header, error) {
	for d.first == nil {
		if more, err := d.advance(); err != nil {
			return nil, err
		} else if !more && d.waiting == nil {
			return nil, noEvents(d.out.notes)
		} else if !more {
			d.first = &Header{Place: Place{File: d.at.File}}
		}
	}
	return d.first, nil
}

func (d *logDecoder) events(v *Vocabulary) error {
	defer d.order.settle() // the events before an error come before it
	d.steps = newStepDecoder(v)
	reached := d.at.Line
	for _, line := range d.waiting {
		d.at.Line = line.number
		if _, err := d.decode(line.text); err != nil {
			return d.at.wrap(err)
		}
	}
	d.at.Line, d.waiting = reached, nil
	for d.out.ctxErr == nil {
		if more, err := d.advance(); err != nil {
			return err
		} else if !more {
			return d.order.finish()
		}
	}
	return d.out.ctxErr
}

func (d *logDecoder) idle() { d.order.settle() }

// advance reads one line.
func (d *logDecoder) advance() (more bool, err error) {
	if !d.lines.Scan() {
		return false, d.end(d.lines.Err())
	}
	d.at.Line++
	line := d.lines.Bytes()
	d.out.size += len(line)
	start := bytes.IndexByte(line, '{')
	switch {
	case len(line) > d.options.MaxLine:
		err = d.tooLong()
	case start < 0 && len(bytes.TrimSpace(line)) == 0:
	case d.options.Match != nil && !d.options.Match.Match(line):
		d.out.notes.Unmatched++
	case start != 0 && bytes.IndexByte(line, 0) >= 0:
		err = errBinary
	case start < 0:
		err = d.skip()
	default:
		err = d.line(line, start)
	}
	if err != nil {
		return false, d.at.wrap(err)
	}
	return true, nil
}

func (d *logDecoder) tooLong() error {
	return fmt.Errorf("the line is longer than the limit of %d bytes (--max-line)", d.options.MaxLine)
}

// end judges how the input ended.
func (d *logDecoder) end(err error) error {
	next := Place{d.at.File, d.at.Line + 1}
	switch cut := errors.Is(err, io.ErrUnexpectedEOF); {
	case errors.Is(err, bufio.ErrTooLong):
		return next.wrap(d.tooLong())
	case err != nil && !cut:
		return Place{File: d.at.File}.wrap(err)
	case len(d.torn) > 0:
		next.Line = d.torn[0]
	case !cut:
		return nil
	}
	if !d.options.AllowTruncated {
		return next.errorf("the trace is cut short in its last line; --allow-truncated checks what came before it")
	}
	d.out.notes.Truncated = next.Line
	return nil
}
