package timeline

import (
	"slices"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
)

// A chunk ends at either of these.
const (
	chunkRows  = 1000
	chunkBytes = 2 << 20
)

// A chunk is consecutive steps. It does not change once it is in a list.
type chunk struct {
	before   eval.State
	rows     []row
	details  Packed
	textSize int // of the details, unpacked
}

type chunks []*chunk

func (all chunks) size() (bytes int) {
	for _, c := range all {
		bytes += len(c.details)
	}
	return bytes
}

// events is the number of events that the chunks span.
func (all chunks) events() int {
	if len(all) == 0 {
		return 0
	}
	rows := all[len(all)-1].rows
	return rows[len(rows)-1].event - max(all[0].rows[0].event, 1) + 1
}

// last drops the oldest chunks while the others have so many events, or so many bytes.
func (all chunks) last(events, bytes int) chunks {
	for len(all) > 1 && (all[1:].events() >= events && all.events() > events || all[1:].size() >= bytes) {
		all = all[1:]
	}
	return all
}

// A chunkWriter adds steps after some chunks.
type chunkWriter struct {
	*Recording
	done  chunks
	state eval.State // after the last step
	open  *chunk     // nil if it would have no rows
	text  jx.Encoder // the details of open
}

func (r *Recording) writer(done chunks, state eval.State) *chunkWriter {
	return &chunkWriter{Recording: r, done: slices.Clone(done), state: state}
}

func (w *chunkWriter) events() int {
	if w.open == nil {
		return w.done.events()
	}
	if len(w.done) == 0 {
		return chunks{w.open}.events()
	}
	return chunks{w.done[0], w.open}.events()
}

// skipTo passes over a step that lies before or after all those that are recorded.
func (w *chunkWriter) skipTo(state eval.State) { w.state = state }

func (w *chunkWriter) add(e entry) {
	if w.open == nil {
		w.open = &chunk{before: w.state}
		w.text.Reset()
		w.text.ArrStart()
	}
	var changed []change
	if e.state != nil {
		changed, w.state = changes(w.state, e.state), e.state
	}
	e.guessLane(changed)
	e.write(&w.text, changed)
	if w.open.rows = append(w.open.rows, e.row); len(w.open.rows) == chunkRows || len(w.text.Bytes()) >= chunkBytes {
		w.close()
	}
}

// close ends the open chunk, and returns all.
func (w *chunkWriter) close() chunks {
	if c := w.open; c != nil {
		w.text.ArrEnd()
		c.details, c.textSize = w.packer.compress(w.text.Bytes()), len(w.text.Bytes())
		w.done, w.open = append(w.done, c), nil
	}
	return w.done
}
