package trace

import (
	"errors"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// A Decoder makes events of the tracer's lines one at a time, for a caller that takes turns with the program.
type Decoder struct {
	steps  *stepDecoder
	object object
	notes  record.Notes
}

// NewDecoder returns a Decoder for the lines that follow a header.
func NewDecoder(h *Header, v *Vocabulary) *Decoder {
	return &Decoder{steps: newStepDecoder(v), object: object{version: h.version}}
}

// Event decodes one line. Its errors are terse: a Reader words them for people.
func (d *Decoder) Event(line []byte) (*Event, error) {
	if !d.object.scan(line) || !d.object.isEvent() {
		return nil, errors.New("the line is no event")
	}
	if err := d.object.sortKeys(&d.notes); err != nil {
		return nil, err
	}
	e := &Event{Step: new(Step), Seq: -1}
	if err := d.steps.decode(&d.object, e.Step); err != nil {
		return nil, err
	}
	if e.isCall() {
		return nil, errStrayCall
	}
	return e, nil
}
