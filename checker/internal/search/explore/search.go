package explore

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/search/liveness"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A node is a state that was reached.
type node struct {
	state  eval.State
	parent *node
	level  int              // 1 for an initial state
	vertex *liveness.Vertex // nil unless a temporal property is checked
}

// before returns the state from which n was reached, or nil.
func (n *node) before() eval.State {
	if n.parent == nil {
		return nil
	}
	return n.parent.state
}

// path returns the behaviour that ends in n, which may be nil.
func (n *node) path() []eval.State {
	var states []eval.State
	for ; n != nil; n = n.parent {
		states = append(states, n.state)
	}
	slices.Reverse(states)
	return states
}

// A search is what its workers share.
type search struct {
	Options
	*model.Model
	counters
	simulation
	accounts accounts
	started  time.Time
	plain    bool        // every shortcut is off
	halt     atomic.Bool // stops every Machine: set by an interruption and by the first finding
	// interrupted stops those that run after a finding too.
	interrupted atomic.Bool
	timeIsUp    atomic.Bool // StopAfter has passed
	cutShort    atomic.Bool // a state at MaxLevel was not expanded
	over        atomic.Bool // the workers have ended

	checks   []model.Check // the invariants, then the properties
	demands  []model.Check // Model.Demands, unless a finite behaviour cannot break it
	temporal temporalChecks
	seen     seen
	workers  []*worker
	found    atomic.Pointer[finding]
	warnings []string

	actions   actions
	replay    *Replay    // nil to take every step
	byActions bool       // a step must be known by its action
	coverage  *coverage  // nil unless it is asked for
	ending    *Behaviour // the counterexample, while the postconditions are evaluated

	calling        sync.Mutex // is held in a call of Continue or Observe, and guards the next two
	continued      int
	firstContinued *finding
}

// accounts are the lines of a profile for the engine's own work.
type accounts struct{ keys, seen, liveness *eval.Account }

func accountsIn(from model.Source) accounts {
	keys := "hashing states"
	if from.Config.Symmetry != nil {
		keys = "hashing states under SYMMETRY"
	}
	return accounts{from.Profile.Account(keys), from.Profile.Account("keeping the states seen"), from.Profile.Account("searching for cycles")}
}

// warn is for use while no worker runs.
func (s *search) warn(text string) { s.warnings = append(s.warnings, text) }

// adopt takes the model before its assumptions are checked, since they may ask about it.
func (s *search) adopt(m *model.Model) {
	s.Model, m.Host.Facts = m, s.fact
	if m.Next != nil {
		s.actions = actions{step.Named(m.Init), sync.OnceValue(func() []*step.Action { return step.New(m, &s.interrupted).Actions() })}
	}
	if s.Coverage {
		s.coverage = &coverage{actions: map[*step.Action]*tally{}, values: make([]keySet, len(m.Variables))}
	}
	s.byActions = s.Coverage || s.Observe != nil
}

func (s *search) run(from model.Source, r *Result) *finding {
	if _, err := model.New(from); err != nil {
		return refusal(err)
	}
	defer func() { r.Skipped = s.temporal.skipped }()
	if s.Next == nil {
		if len(s.Invariants)+len(s.Properties) > 0 {
			return &finding{verdict: BadConfig, err: errors.New("the .cfg file names something to check, but no SPECIFICATION, nor INIT and NEXT")}
		}
		r.Model = s.Model
		s.warnOfGaps()
		return s.postconditions()
	}
	if found := s.prepare(); found != nil {
		return found
	}
	r.Model = s.Model
	return s.conclude(s.visitAll())
}

func (s *search) visitAll() *finding {
	defer s.over.Store(true)
	defer s.watch()()
	var roots []*node
	if s.Simulation != nil {
		s.simulate()
	} else {
		roots = s.traverse()
	}
	s.warnOfGaps()
	switch {
	case s.found.Load() != nil:
		return s.earliest(s.found.Load(), roots)
	case s.halt.Load():
		return &finding{verdict: Interrupted}
	}
	return s.decideTemporal(roots)
}

func (s *search) prepare() *finding {
	if s.Demands.HasSafety() {
		s.demands = []model.Check{s.Demands}
	}
	s.checks = slices.Concat(s.Invariants, s.Properties)
	if found := s.prepareTemporal(); found != nil {
		return found
	}
	if s.Replay != nil {
		var err error
		if s.replay, err = s.Replay(s.Model); err != nil {
			return &finding{verdict: BadFile, err: err}
		}
	}
	group, err := step.New(s.Model, &s.halt).SymmetryGroup()
	if err != nil {
		return faultAt(nil, BadStep, err)
	}
	s.seen.keepNodes = s.keepsGraph()
	s.workers = []*worker{s.newWorker(group)}
	for len(s.workers) < s.Workers && !s.watchesSearch() {
		s.workers = append(s.workers, s.newWorker(group))
	}
	return nil
}

// traverse expands states until none waits or the search is stopped. If the graph is kept, it returns the initial states.
func (s *search) traverse() (roots []*node) {
	first := s.workers[0]
	first.begin()
	if s.seen.keepNodes {
		roots = slices.Clone(first.queue)
	}
	if s.DepthFirst {
		for len(first.queue) > 0 && !s.stopped() {
			last := len(first.queue) - 1
			n := first.queue[last]
			first.queue = slices.Delete(first.queue, last, last+1)
			first.expand(n)
			s.decideEarly(roots)
		}
		return roots
	}
	var level []*node
	for !s.stopped() {
		level = level[:0]
		for _, w := range s.workers {
			level, w.queue = append(level, w.queue...), slices.Delete(w.queue, 0, len(w.queue))
		}
		if len(level) == 0 {
			break
		}
		s.expandAll(level)
		s.decideEarly(roots)
	}
	return roots
}

// sharedLevel is the fewest states that are worth another worker.
const sharedLevel = 8

func (s *search) expandAll(level []*node) {
	var taken atomic.Int64
	work := func(w *worker) {
		for i := taken.Add(1) - 1; i < int64(len(level)) && !s.stopped(); i = taken.Add(1) - 1 {
			w.expand(level[i])
			level[i] = nil
		}
	}
	var others sync.WaitGroup
	for _, w := range s.workers[1:min(len(s.workers), 1+len(level)/sharedLevel)] {
		others.Go(func() { work(w) })
	}
	work(s.workers[0])
	others.Wait()
}

func (s *search) stopped() bool { return s.halt.Load() || s.Host.Exiting() }

// report keeps the first finding, and stops the search.
func (s *search) report(found *finding) {
	s.found.CompareAndSwap(nil, found)
	s.halt.Store(true)
}

func (s *search) deepest() (deepest *node) {
	for _, w := range s.workers {
		if deepest == nil || w.deepest != nil && w.deepest.level > deepest.level {
			deepest = w.deepest
		}
	}
	return deepest
}
