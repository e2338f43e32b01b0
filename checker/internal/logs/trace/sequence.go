package trace

import (
	"maps"
	"slices"
)

// Limits on the text of the events that wait for their turn, as events may be large.
const (
	maxWaitForZero = 1 << 20
	maxWait        = 32 << 20
)

// sequencer puts events in the order of their seq.
//
// Counting starts at 0 or 1, and lines may be swapped, so a 1 is held back until a 0 comes or can no longer come.
type sequencer struct {
	window  int64
	emit    func(Event)
	next    int64 // the seq that is due
	fromOne bool  // no 0 came, and events from 1 on have left
	early   map[int64]*Event
	size    int // of the text of early
}

func (q *sequencer) add(e Event) error {
	if e.Seq < 0 || e.Seq-q.next >= q.window || q.size > maxWaitForZero {
		q.settle()
	}
	switch {
	case e.Seq == q.next:
		q.next++
		q.emit(e)
		q.release()
	case e.Seq < 0 && len(q.early) == 0:
		q.emit(e)
	case e.Seq < 0:
		return e.place().errorf(`the event has no "seq", so its place is unknown while seq %d is missing`, q.next)
	case e.Seq == 0 && q.fromOne:
		return e.place().errorf("seq 0 comes too late: the events from seq 1 on were already taken as the start")
	case e.Seq < q.next || q.early[e.Seq] != nil:
		return e.place().errorf(`seq %d is repeated; a writer that restarts must first write a header with "resumed":true`, e.Seq)
	case e.Seq-q.next >= q.window:
		return e.place().errorf("seq %d comes while seq %d is missing: events are lost, or further out of order "+
			"than the limit of %d (--seq-window)", e.Seq, max(q.next, 1), q.window)
	case q.size > maxWait:
		return e.place().errorf("seq %d is still missing after the limit of %d bytes of later events", max(q.next, 1), maxWait)
	default:
		q.early[e.Seq] = new(e)
		q.size += len(e.text)
	}
	return nil
}

func (q *sequencer) release() {
	for len(q.early) > 0 && q.early[q.next] != nil {
		q.size -= len(q.early[q.next].text)
		q.emit(*q.early[q.next])
		delete(q.early, q.next)
		q.next++
	}
}

// settle stops waiting for a 0, if there is a 1 to start with.
func (q *sequencer) settle() {
	if q.next == 0 && q.early[1] != nil {
		q.next, q.fromOne = 1, true
		q.release()
	}
}

// finish ends a stretch of counting: at the end of the file, or where the writer restarted.
func (q *sequencer) finish() error {
	if q.settle(); len(q.early) > 0 {
		e := q.early[slices.Min(slices.Collect(maps.Keys(q.early)))]
		return e.place().errorf("there is a gap in seq: %d is missing before this event, which has %d", max(q.next, 1), e.Seq)
	}
	q.next, q.fromOne = 0, false
	return nil
}
