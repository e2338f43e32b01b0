package trace

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// Read-ahead is at most readAhead batches, each of at most batchEvents events or about batchBytes of text.
const (
	readAhead   = 3
	batchEvents = 256
	batchBytes  = 256 << 10
)

// batch is what the decoding goroutine hands over at a time.
type batch struct {
	events []Event
	notes  record.Notes // up to the end of the batch; its slices are only ever appended to
	err    error        // what comes after the events; nil if more will
}

// output gathers a decoder's events into batches.
type output struct {
	ctx     context.Context
	ctxErr  error // set once nobody takes batches any more
	batches chan<- batch
	notes   record.Notes
	mapped  bool
	halt    *atomic.Bool // for patterns: it is set once the check is stopped
	// vocabulary hands over the header, the first time, and waits for the spec.
	vocabulary func(*Header) (*Vocabulary, error)

	events []Event
	size   int // bytes of text read since the last batch
	total  int
}

func (o *output) emit(e Event) {
	if o.events == nil {
		o.events = make([]Event, 0, min(batchEvents, o.total+16))
	}
	o.total++
	if o.events = append(o.events, e); len(o.events) == batchEvents || o.size >= batchBytes {
		o.flush(nil)
	}
}

// flush hands over the events so far, and err after them.
func (o *output) flush(err error) {
	if len(o.events) == 0 && err == nil {
		return
	}
	select {
	case o.batches <- batch{o.events, o.notes, err}:
	case <-o.ctx.Done():
		o.ctxErr = o.ctx.Err()
	}
	o.events, o.size = nil, 0
}

func (o *output) noEvents() error {
	why := append([]string{`an event is a JSON object with "action", "state" or "local"`}, o.notes.Sentences()...)
	switch {
	case o.mapped:
		why[0] = "the map gave none"
	case o.notes.Skipped > 0:
		why = append(why, `--map PROGRAM makes events of a system's own records, as in --map 'select(.msg == "sold") | `+
			`{action: "Sell", args: [.item]}', and lines of text need --text --map 'logfmt | …'`)
	}
	return fmt.Errorf("%w: %s%s", errNoEvents, strings.Join(why, "; "), o.notes.Advice())
}

func (o *output) place(line int) Place { return Place{o.notes.File, line} }
