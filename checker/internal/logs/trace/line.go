package trace

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

const (
	seqOpening    = `{"seq":`
	headerOpening = `{"tracecheck"`
)

// line reads a line whose JSON begins at start.
func (d *logDecoder) line(line []byte, start int) error {
	if parsed, err := d.decode(line[start:]); parsed {
		return err
	}
	// A writer that restarts may put its header right behind a line that it had not ended.
	if glued := bytes.LastIndex(line, []byte(headerOpening)); glued > start && d.isResumption(line[glued:]) {
		parsed, err := d.decode(line[start:glued])
		if !parsed {
			err = d.broken(line[:glued], start)
		}
		if err == nil && d.steps == nil && d.first != nil {
			d.wait(line[glued:])
		} else if err == nil {
			_, err = d.decode(line[glued:])
		}
		return err
	}
	return d.broken(line, start)
}

func (d *logDecoder) isResumption(text []byte) bool {
	return d.object.scan(text) && string(d.object.values[resumedKey]) == "true"
}

// broken judges a line that does not parse. One that is merely cut short is judged by what follows it.
func (d *logDecoder) broken(line []byte, start int) error {
	text := line[start:]
	offset, fault := diagnose(text)
	if errors.Is(fault, errCutShort) {
		// A writer may crash again within its next header.
		opening := text[:min(len(text), len(headerOpening))]
		if len(d.torn) == 0 || len(d.torn) < maxListed && len(opening) > 1 && string(opening) == headerOpening[:len(opening)] {
			d.torn = append(d.torn, d.at.Line)
			return nil
		}
	}
	if len(d.torn) > 0 {
		return d.tornError()
	}
	column := utf8.RuneCount(line[:start+offset]) + 1
	if errors.Is(fault, errBinary) || bytes.HasPrefix(text, []byte(`{"`)) {
		return fmt.Errorf("column %d: %w", column, fault)
	}
	return fmt.Errorf("column %d: %w; --match REGEX picks the lines of a trace from among other output", column, fault)
}

func (d *logDecoder) tornError() error {
	return Place{d.at.File, d.torn[0]}.errorf("%w, and no resumed header follows; each object must be on one line, "+
		"and --match REGEX picks the lines of a trace from among other output%s", errCutShort, otherJSON(d.at.File))
}

func (d *logDecoder) skip() error {
	if len(d.torn) > 0 {
		return d.tornError()
	}
	d.out.notes.skip(d.at.Line)
	return nil
}

// decode acts on text if it parses as one JSON object.
func (d *logDecoder) decode(text []byte) (parsed bool, err error) {
	seq, body := cutSeq(text)
	if step, ok := d.repeated.Get(body); ok && len(d.torn) == 0 {
		return true, d.order.add(Event{Step: step, Line: d.at.Line, Seq: seq})
	}
	if step := d.stencils.step(body, d.steps); step != nil && len(d.torn) == 0 {
		return true, d.add(step, seq, body)
	}
	switch o := &d.object; {
	case !o.scan(text):
		return false, nil
	case o.isHeader():
		return true, d.takeHeader()
	case len(d.torn) > 0:
		return true, d.tornError()
	case d.steps == nil && (o.isEvent() || slices.ContainsFunc(o.members, o.suspect)):
		if d.wait(text); o.isEvent() || d.waitingBytes > d.options.MaxLine {
			d.first = &Header{Place: Place{File: d.at.File}}
		}
		return true, nil
	case d.steps != nil:
		if err := o.checkTypos(d.steps.vocabulary); err != nil {
			return true, err
		}
		if o.isEvent() {
			return true, d.event(seq, body)
		}
	}
	return true, d.skip()
}

func (d *logDecoder) wait(text []byte) {
	d.waiting = append(d.waiting, numberedText{d.at.Line, bytes.Clone(text)})
	d.waitingBytes += len(text)
}

// cutSeq splits off the seq that an object opens with, which is all that tells many of a log's lines apart.
// The body then starts with a comma. If the text opens otherwise, seq is -1 and the body is all of it.
func cutSeq(text []byte) (seq int64, body []byte) {
	if len(text) <= len(seqOpening) || string(text[:len(seqOpening)]) != seqOpening {
		return -1, text
	}
	body = text[len(seqOpening):]
	if body[0] == ' ' {
		body = body[1:]
	}
	seq, digits := leadingCount(body)
	if digits == 0 || body[digits] != ',' {
		return -1, text
	}
	return seq, body[digits:]
}

// event decodes the object in hand, of which cutSeq gave seq and body.
func (d *logDecoder) event(seq int64, body []byte) error {
	o, step := &d.object, new(Step)
	if err := o.sortKeys(&d.out.notes); err != nil {
		return err
	}
	if err := d.steps.decode(o, step); err != nil {
		return err
	}
	text := o.given(seqKey)
	if text == nil || seq >= 0 {
		d.stencils.admit()
		return d.add(step, seq, body)
	}
	seq, ok := count(text)
	if !ok {
		return wrongType(seqKey, "an integer of 64 bits, 0 or more", text)
	}
	step.File, step.text = d.at.File, string(body)
	return d.order.add(Event{Step: step, Line: d.at.Line, Seq: seq})
}

// add passes on a new step whose body does not hold its seq.
func (d *logDecoder) add(step *Step, seq int64, body []byte) error {
	step.File, step.text = d.at.File, string(body)
	if step.VC == nil && step.Time == "" { // with either, a line does not repeat
		d.repeated.Put(body, step)
	}
	return d.order.add(Event{Step: step, Line: d.at.Line, Seq: seq})
}

func (d *logDecoder) takeHeader() error {
	h, err := parseHeader(&d.object, d.at, &d.out.notes)
	if err != nil {
		return err
	}
	if len(d.torn) > 0 && !h.resumed {
		return d.tornError()
	}
	for _, line := range d.torn {
		d.out.notes.drop(line)
	}
	d.torn = nil
	if d.first == nil {
		d.first = h
		return nil
	}
	if err := h.continues(d.first); err != nil {
		return err
	}
	if h.Init != nil { // the initial state is long past
		d.out.notes.ignore(keyNames[initKey])
	}
	if err := h.CheckConstants(d.steps.vocabulary.Constants); err != nil {
		return err
	}
	return d.order.finish()
}
