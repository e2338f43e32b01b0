package trace

import "github.com/tracecheck/tracecheck/checker/internal/logs/pattern"

// A prefetcher pulls a batch out of the cache of the core that decoded it. It only reads. It goes level by level, so
// that the loads overlap, where the search would wait for one after another.
type prefetcher struct {
	patterns []*pattern.Pattern
	sum      int // keeps the compiler from dropping the loads
}

func (f *prefetcher) touch(events []Event) {
	queue, sum := f.patterns[:0], 0
	for i := range events {
		e := &events[i] // one field from each cache line of its step
		sum += e.Action + len(e.Whole) + len(e.Via) + len(e.Start) + len(e.VC)
	}
	for i := range events {
		queue = append(queue, events[i].Args...)
		for _, part := range events[i].Whole {
			queue = append(queue, part.Pattern)
		}
	}
	for i := 0; i < len(queue); i++ {
		if p := queue[i]; p != nil {
			queue, sum = append(queue, p.Elements...), sum+int(p.Kind)
		}
	}
	f.patterns, f.sum = queue, sum
}
