package explore

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/liveness"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A Simulation makes random behaviours in place of visiting every state. As in TLC, a step draws an action among
// those that are enabled, checks all its successors, and draws one of them.
//
// A worker's draws depend only on the Host's Seed and its own number. Of the findings of several workers the one
// after the fewest steps counts, so a seed gives one result however they are scheduled.
type Simulation struct {
	Behaviours int64 // for each worker; 0 for no end
	Depth      int   // the most steps of each; negative for no end
	// Generate draws each choice within an action too, and takes the first successor that it finds.
	Generate bool
	// Statistics keeps the counts of TLCGet("stats") that cost time and memory.
	Statistics bool
	// Each, if set, is given every behaviour that keeps the model, on its worker's goroutine. An error ends the search.
	Each func(worker int, number int64, b *Behaviour) error
}

// simulation is what the workers of a Simulation share.
type simulation struct {
	starts  []*node
	lengths lengths

	mu    sync.Mutex
	first *walk        // the worker whose finding counts so far
	until atomic.Int64 // its moves; the others need go no further
}

// A walk is a worker's part of a simulation.
type walk struct {
	*worker
	number int
	random *rand.Rand
	order  []*step.Action // all actions, shuffled as far as the last step needed

	behaviours, moves int64             // begun so far
	serial            int64             // of this behaviour, among those of all workers
	taken             []*step.Action    // to each state of this behaviour, and to the one that is being visited
	statistics        *statistics       // nil unless they are asked for
	checker           *liveness.Checker // nil until a temporal property needs it

	// What the listing of one action has found.
	drawn      eval.State
	candidates int
	moved      bool
	found      *finding
}

func (s *search) simulate() {
	first := s.workers[0]
	first.begin()
	if s.starts = first.queue; len(s.starts) == 0 && !s.stopped() {
		s.report(&finding{verdict: BadStep, err: sentence("No state satisfies the initial predicate and the constraints.")})
	}
	if s.stopped() {
		return
	}
	s.until.Store(math.MaxInt64)
	var all sync.WaitGroup
	for number, w := range s.workers {
		w.walk = &walk{
			worker: w, number: number, random: rand.New(rand.NewPCG(uint64(s.Host.Seed), uint64(number)+1)),
			order: slices.Clone(s.actions.ofNext()), statistics: s.newStatistics(),
		}
		w.own.Random, w.own.Shuffles = w.walk.random, s.Simulation.Generate
	}
	for _, w := range s.workers {
		all.Go(w.walk.run)
	}
	all.Wait()
	if s.first != nil {
		s.report(s.first.found)
	}
}

func (w *walk) run() {
	for limit := w.Simulation.Behaviours; (limit == 0 || w.behaviours < limit) && w.mayMove(); {
		if found := w.behave(); found != nil {
			if !found.ofGraph {
				found.taken = slices.Clone(w.taken)
			}
			if !w.goesOnAfter(found) {
				w.offer(found)
				return
			}
		}
	}
}

func (w *walk) mayMove() bool {
	w.moves++
	return w.moves <= w.until.Load() && !w.stopped()
}

// offer makes a finding that of the simulation, unless another came after fewer moves.
func (w *walk) offer(found *finding) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if until := w.until.Load(); w.moves < until || w.moves == until && w.number < w.first.number {
		w.found, w.first = found, w
		w.until.Store(w.moves)
	}
}

// behave makes one behaviour.
func (w *walk) behave() *finding {
	w.behaviours++
	w.serial = w.lengths.begun.Add(1)
	at := w.starts[w.random.IntN(len(w.starts))]
	w.taken = append(w.taken[:0], w.actions.initial)
	visit := w.visit
	for depth := w.Simulation.Depth; depth < 0 || at.level <= depth; {
		if !w.mayMove() {
			return nil
		}
		next, found := w.step(at, visit)
		if found != nil {
			return found
		}
		if next == nil {
			break
		}
		at = next
	}
	w.lengths.add(at.level)
	if found := w.decideBehaviour(at); found != nil {
		return found
	}
	if w.Simulation.Each != nil {
		b := w.behaviour(withoutStuttering(at.path(), w.taken))
		if err := w.Simulation.Each(w.number, w.behaviours-1, b); err != nil {
			return &finding{verdict: BadFile, err: err}
		}
	}
	return nil
}

// step draws a successor. It returns none where the behaviour ends.
func (w *walk) step(from *node, visit step.Emit) (*node, *finding) {
	w.candidates, w.moved, w.found = 0, false, nil
	w.visiting, w.taken = node{parent: from, level: from.level + 1}, append(w.taken[:from.level], nil)
	unloaded := from.state
	for i := range w.order {
		j := i + w.random.IntN(len(w.order)-i)
		w.order[i], w.order[j] = w.order[j], w.order[i]
		w.action, w.taken[from.level], w.visiting.state = w.order[i], w.order[i], nil
		err := w.steps.Take(w.action, unloaded, from.level, visit)
		switch unloaded = nil; {
		case w.found != nil:
			return nil, w.found
		case err != nil:
			return nil, faultAt(from, BadStep, err)
		case w.candidates > 0:
			return &node{state: slices.Clone(w.drawn), parent: from, level: from.level + 1}, nil
		}
		w.statistics.retried()
	}
	if !w.moved && !w.SkipDeadlock {
		return nil, deadlockAt(from)
	}
	return nil, nil
}

// visit checks a successor, and keeps it with the chance that makes each of an action's equally likely.
func (w *walk) visit(next eval.State) (stop bool) {
	to := &w.visiting
	to.state = next
	var kept bool
	if kept, w.found = w.keepsAll(to, w.demands); !kept {
		return w.found != nil
	}
	w.moved = true
	w.generated.Add(1)
	w.statistics.count(w.action, next)
	if w.found = w.checkState(to); w.found == nil {
		w.found = w.checkStep(to)
	}
	if w.found != nil {
		return true
	}
	kept, w.found = w.isInside(to)
	if w.coverage.count(w.action, next, kept); kept {
		if w.candidates++; w.candidates == 1 || w.random.IntN(w.candidates) == 0 {
			w.drawn = append(w.drawn[:0], next...)
		}
	}
	return w.found != nil || kept && w.Simulation.Generate || w.halt.Load()
}

// withoutStuttering leaves out each state that repeats the one before it, and the action that led there.
func withoutStuttering(path []eval.State, taken []*step.Action) (states []eval.State, actions []*step.Action) {
	for i, state := range path {
		if i == 0 || value.HashAll(state) != value.HashAll(path[i-1]) {
			states, actions = append(states, state), append(actions, taken[i])
		}
	}
	return states, actions
}
