package trace

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/logs/mapping"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// records is a record.Reader, or a map that reads from one.
type records interface {
	Next(record.Parser) (record.Record, error)
}

// logDecoder turns the records of the native format into a header and events.
type logDecoder struct {
	records records
	out     *output
	first   *Header // nil until a header or an event has come

	// The header is read before the spec is known. Records that need the spec wait here until then.
	waiting []record.Record
	room    int // for the text of more of them

	steps    *stepDecoder // nil until the spec is known
	stencils stencils
	order    sequencer

	// What parse made of the record in hand: its step and seq if its stencil is known, and else its members.
	step   *Step
	seq    int64
	object object

	maxCollections int // in one pattern, where each costs far more than its text
	lastLine       int // of the last event or header
}

func newLogDecoder(text io.Reader, options Options, out *output) *logDecoder {
	reading := record.Options{Match: options.Match, AllowTruncated: options.AllowTruncated, MaxLine: options.MaxLine}
	reader := record.NewReader(text, reading, &out.notes)
	d := &logDecoder{
		records: reader, out: out, room: options.MaxLine, maxCollections: max(options.MaxLine, DefaultMaxLine) / 8,
		order: sequencer{window: int64(options.SeqWindow), emit: out.emit, early: map[int64]*Event{}},
	}
	if options.Map != nil {
		d.records, d.object.version = options.Map.Start(out.ctx, reader, &out.notes, sync.OnceValues(d.spec)), Version
	}
	return d
}

// spec serves a map that needs the spec. If no header has come by then, the trace has none.
func (d *logDecoder) spec() (mapping.Spec, error) {
	d.first = cmp.Or(d.first, &Header{Place: d.out.place(0)})
	v, err := d.out.vocabulary(d.first)
	return &processes{v, map[[2]string]processVariable{}}, err
}

func (d *logDecoder) header() (*Header, error) {
	for d.first == nil {
		switch err := d.advance(d.parse); {
		case errors.Is(err, io.EOF) && d.waiting == nil:
			return nil, d.out.noEvents()
		case errors.Is(err, io.EOF):
			d.first = &Header{Place: d.out.place(0)}
		case err != nil:
			return nil, err
		}
	}
	return d.first, nil
}

func (d *logDecoder) events(v *Vocabulary) error {
	defer d.order.settle() // the events before an error come before it
	d.steps = newStepDecoder(v)
	d.steps.patterns.Halt, d.steps.patterns.MaxCollections = d.out.halt, d.maxCollections
	for _, r := range d.waiting {
		d.parse(r.Text)
		if err := d.take(r); err != nil {
			return d.out.place(r.Line).wrap(err)
		}
	}
	d.waiting = nil
	for parse := d.parse; d.out.ctxErr == nil; {
		if err := d.advance(parse); errors.Is(err, io.EOF) {
			return d.order.finish()
		} else if err != nil {
			return err
		}
	}
	return d.out.ctxErr
}

func (d *logDecoder) idle() { d.order.settle() }

// advance takes one record, or returns io.EOF.
func (d *logDecoder) advance(parse record.Parser) error {
	r, err := d.records.Next(parse)
	if errors.Is(err, io.EOF) {
		return io.EOF
	} else if d.out.size += len(r.Text) + len(r.Original); err == nil {
		err = d.take(r)
	}
	return d.out.place(r.Line).wrap(err)
}

func (d *logDecoder) parse(text []byte) bool {
	d.step, d.seq = d.stencils.step(text, &d.object, d.steps)
	return d.step != nil || d.object.scan(text)
}

// take acts on the record that was parsed last.
func (d *logDecoder) take(r record.Record) error {
	o := &d.object
	if d.step != nil || o.isHeader() || o.isEvent() && d.steps != nil {
		if r.Trailing && r.Line == d.lastLine {
			return errors.New("a second event is on this line; two writers may have written at once")
		}
		d.lastLine = r.Line
	}
	switch {
	case d.step != nil:
		return d.add(r, d.step, d.seq)
	case o.isHeader():
		return d.takeHeader(r.Line)
	case d.steps == nil && o.holdsHeader():
		return o.checkNested(nil)
	case d.steps == nil && (d.first != nil || o.isEvent() || d.mustBeEvent(r) || o.isDoubtful()):
		r.Text = bytes.Clone(r.Text)
		if d.waiting, d.room = append(d.waiting, r), d.room-len(r.Text); o.isEvent() || d.room < 0 {
			d.first = &Header{Place: d.out.place(0)}
		}
		return nil
	case d.steps != nil:
		if err := o.checkMistakes(d.steps.vocabulary); err != nil {
			return err
		}
		if o.isEvent() {
			return d.takeEvent(r)
		}
		if d.mustBeEvent(r) {
			return fmt.Errorf(`the map gives %s, which has none of "action", "state", "local" and "tracecheck"; `+
				"`empty` passes over a record", record.Show(r.Text))
		}
	}
	if !r.Trailing {
		d.out.notes.Skip(r.Line)
	}
	return nil
}

func (d *logDecoder) mustBeEvent(r record.Record) bool { return d.out.mapped && !r.Embedded }

func (d *logDecoder) takeEvent(r record.Record) error {
	o, step := &d.object, &Step{text: string(r.Text)}
	if err := o.sortKeys(&d.out.notes); err != nil {
		return err
	}
	if err := d.steps.decode(o, step); err != nil {
		return err
	}
	seq := int64(-1)
	if text := o.given(seqKey); text != nil {
		var ok bool
		if seq, ok = count(text); !ok {
			return wrongType(seqKey, "an integer of 64 bits, 0 or more", text)
		}
	}
	if !o.repeats { // the two values would not be compared again
		d.stencils.admit(r.Text, o)
	}
	return d.add(r, step, seq)
}

func (d *logDecoder) add(r record.Record, step *Step, seq int64) error {
	step.File = d.out.notes.File
	return d.order.add(Event{Step: step, Line: r.Line, Seq: seq, Original: r.Original})
}

func (d *logDecoder) takeHeader(line int) error {
	h, err := parseHeader(&d.object, d.out.place(line), &d.out.notes)
	if err == nil && h.version > max(d.object.version, 1) {
		d.object, d.stencils = object{version: h.version}, stencils{}
	}
	if err != nil || d.first == nil {
		d.first = cmp.Or(d.first, h)
		return err
	}
	if err := h.continues(d.first); err != nil {
		return err
	}
	if h.Init != nil { // the initial state is long past
		d.out.notes.Ignore(keyNames[initKey])
	}
	if err := h.CheckConstants(d.steps.vocabulary.Constants); err != nil {
		return err
	}
	return d.order.finish()
}
