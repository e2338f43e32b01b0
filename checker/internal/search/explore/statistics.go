package explore

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// lengths sums up how many states the behaviours of a simulation have.
type lengths struct {
	begun atomic.Int64

	mu                  sync.Mutex
	ended, sum, squares float64
}

func (l *lengths) add(states int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	n := float64(states)
	l.ended, l.sum, l.squares = l.ended+1, l.sum+n, l.squares+n*n
}

func (l *lengths) moments() (mean, variance int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ended == 0 {
		return 0, 0
	}
	exact := l.sum / l.ended
	return int64(math.Round(exact)), int64(math.Round(l.squares/l.ended - exact*exact))
}

// statistics are one worker's counts for Simulation.Statistics. A nil one counts nothing.
type statistics struct {
	retries int64 // actions that were drawn and had no successor
	actions map[string]int64
	states  keySet
	values  []keySet
}

func (s *search) newStatistics() *statistics {
	if !s.Simulation.Statistics {
		return nil
	}
	counts := &statistics{actions: map[string]int64{}, values: make([]keySet, len(s.Variables))}
	for _, a := range s.actions.ofNext() {
		counts.actions[a.Name()] = 0
	}
	return counts
}

func (s *statistics) retried() {
	if s != nil {
		s.retries++
	}
}

func (s *statistics) count(a *step.Action, state eval.State) {
	if s == nil {
		return
	}
	s.actions[a.Name()]++
	if s.states.add(value.HashAll(state)) {
		for i, v := range state {
			s.values[i].add(v.Hash())
		}
	}
}

func countsValue(counts map[string]int64) value.Value {
	var fields []Field
	for name, count := range counts {
		fields = append(fields, Field{name, integer(count)})
	}
	return record(fields...)
}

// simulationStats is TLCGet("stats") in the state at a level of a walk, or for nil outside any.
func (s *search) simulationStats(w *walk, level int) value.Value {
	inBehaviour := map[string]int64{}
	if w != nil {
		for _, a := range w.taken[1:max(1, min(level, len(w.taken)))] {
			inBehaviour[a.Name()]++
		}
	} else if s.over.Load() && s.workers[0].walk != nil {
		w = s.workers[0].walk
	} else {
		w = &walk{}
	}
	distinct, values, retries, actions := integer(-1), integer(-1), integer(-1), value.EmptyTuple
	if counts := w.statistics; counts != nil {
		byVariable := map[string]int64{}
		for i, name := range s.Variables {
			byVariable[name] = int64(counts.values[i].size)
		}
		distinct, values = integer(counts.states.size), countsValue(byVariable)
		retries, actions = integer(counts.retries), countsValue(counts.actions)
	}
	mean, variance := s.lengths.moments()
	return record(
		Field{"traces", integer(s.lengths.begun.Load())}, Field{"generated", integer(s.generated.Load())},
		Field{"duration", integer(int64(time.Since(s.started) / time.Second))}, Field{"worker", integer(w.number)},
		Field{"behavior", record(Field{"actions", countsValue(inBehaviour)}, Field{"id", integer(w.serial)})},
		Field{"distinct", distinct}, Field{"distinctvalues", values}, Field{"retries", retries}, Field{"actions", actions},
		Field{"levelmean", integer(mean)}, Field{"levelvariance", integer(variance)},
	)
}
