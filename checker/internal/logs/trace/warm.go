package trace

import "github.com/tracecheck/tracecheck/checker/internal/logs/pattern"

// A warmer pulls a batch out of the cache of the core that decoded it. It goes level by level, so that the loads
// overlap, where the search would wait for one after another.
type warmer struct {
	patterns []*pattern.Pattern
	sum      int // keeps the compiler from dropping the loads
}

func (w *warmer) warm(events []Event) {
	queue, sum := w.patterns[:0], 0
	for i := range events {
		sum += events[i].Action + len(events[i].Whole)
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
	w.patterns, w.sum = queue, sum
}
