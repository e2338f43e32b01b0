package trace

import (
	"cmp"
	"container/heap"
	"errors"
	"io"
)

// An Interleaving reads the logs of a run in one order that their clocks allow, and holds only the next event of each.
//
// It takes the event whose clock has the lowest sum, as that sum grows along every chain of causes. Clocks that a
// program has not passed on whole may break this, so each event is checked against the clocks of those before it.
type Interleaving struct {
	readers []*Reader
	heads   heads
	due     []int32 // the logs whose next event is yet to be read
	survey  survey
}

// ErrTangled ends an Interleaving whose clocks are faulty, or in another order than their sums. [Merge] can tell which.
var ErrTangled = errors.New("the logs cannot be merged in one pass")

// Interleave starts the readers.
func Interleave(readers []*Reader, v *Vocabulary) *Interleaving {
	in := &Interleaving{readers: readers, heads: heads{past: make([]float64, len(readers))}, survey: newSurvey(len(readers))}
	for l, r := range readers {
		r.Start(v)
		in.due = append(in.due, int32(l))
	}
	return in
}

// Next returns the next event, whose Log is set; or io.EOF, ErrTangled, or the error of a Reader.
func (in *Interleaving) Next() (*Event, error) {
	for ; len(in.due) > 0; in.due = in.due[:len(in.due)-1] {
		if err := in.read(in.due[len(in.due)-1]); err != nil {
			return nil, err
		}
	}
	if in.heads.Len() == 0 {
		if !in.survey.isWhole() {
			return nil, ErrTangled
		}
		return nil, io.EOF
	}
	e := in.heads.events[0]
	if !in.survey.mayFollow(e) {
		return nil, ErrTangled
	}
	heap.Pop(&in.heads)
	in.survey.add(e)
	in.due = append(in.due, e.Log)
	return e, nil
}

func (in *Interleaving) read(log int32) error {
	e, err := in.readers[log].Next()
	if errors.Is(err, io.EOF) || in.readers[log].holdsOnlyHeader(err) {
		return nil
	} else if err != nil {
		return err
	}
	sum := 0.0
	for _, tick := range e.VC {
		sum += float64(tick.Count)
	}
	if e.Log = log; len(e.VC) == 0 {
		sum = in.heads.past[log] + 1
	}
	in.heads.past[log] = sum
	heap.Push(&in.heads, e)
	return nil
}

// Warnings are those of [Run], once all events have been read.
func (in *Interleaving) Warnings() []string { return in.survey.warnings() }

// heads is a heap of the next event of each log.
type heads struct {
	events []*Event
	past   []float64 // by log: the sum of that event's clock
}

func (h *heads) Len() int      { return len(h.events) }
func (h *heads) Swap(i, j int) { h.events[i], h.events[j] = h.events[j], h.events[i] }
func (h *heads) Push(e any)    { h.events = append(h.events, e.(*Event)) }

func (h *heads) Less(i, j int) bool {
	a, b := h.events[i].Log, h.events[j].Log
	return cmp.Or(cmp.Compare(h.past[a], h.past[b]), cmp.Compare(a, b)) < 0
}

func (h *heads) Pop() (e any) {
	last := len(h.events) - 1
	e, h.events = h.events[last], h.events[:last]
	return e
}
