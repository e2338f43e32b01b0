package explore

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A worker expands states on one goroutine.
type worker struct {
	*search
	// A Machine keeps what it has computed of its state, so each of these stays in one for as long as it can.
	successors *eval.Machine // lists the steps from a state
	steps      *eval.Machine // judges those steps
	states     *eval.Machine // judges the states that they lead to

	queue   []*node // the new states that it has found
	deepest *node
	viewed  []value.Value
	recent  []*recentSteps // for each property

	leastState  *leastImage[value.Value] // set for a SYMMETRY with a VIEW
	leastHashes *leastImage[value.Hash]  // set for one without
}

func (s *search) newWorker() *worker {
	w := &worker{search: s}
	w.successors, w.steps, w.states = s.Program.NewMachine(&s.halt), s.Program.NewMachine(&s.halt), s.Program.NewMachine(&s.halt)
	w.successors.InOrder = true
	for _, property := range s.Properties {
		w.recent = append(w.recent, s.newRecentSteps(property.Step))
	}
	if s.symmetry != nil && s.Bounds.View != nil {
		w.leastState = leastState(s.symmetry, s.Order)
	} else if s.symmetry != nil {
		w.leastHashes = leastHashes(s.symmetry)
	}
	return w
}

// expand visits the successors of a state, or for nil the initial states.
func (w *worker) expand(from *node) {
	action, state, level := w.init, eval.State(nil), 0
	if from != nil {
		action, state, level = w.next, from.state, from.level
		w.waiting.Add(-1)
	}
	w.successors.Level, w.steps.Level, w.states.Level = level, level, level+1

	var found *finding
	moved := false
	err := w.successors.Steps(action, state, func(next eval.State) (stop bool) {
		to := node{state: next, parent: from, level: level + 1}
		var allowed bool // by the further conjuncts of the specification
		if allowed, found = w.keepsAll(&to, w.Demands); allowed {
			moved, found = true, w.visit(&to)
		}
		return found != nil || w.halt.Load()
	})
	switch {
	case found != nil || err == nil && (from == nil || w.halt.Load()):
	case err != nil:
		found = faultAt(from, BadStep, err)
	case !moved && !w.SkipDeadlock:
		found = &finding{verdict: Deadlock, at: from, err: sentence("Deadlock reached.")}
	case from.vertex != nil:
		found = w.afterExpanding(from)
	}
	if found != nil {
		w.report(found)
	}
}

// kept returns a copy of n that outlives the listing of its parent's successors.
func (n *node) kept() *node {
	return &node{state: slices.Clone(n.state), parent: n.parent, level: n.level}
}

// keepsAll reports whether the state n, and the step to it, keep all of checks.
func (w *worker) keepsAll(n *node, checks ...model.Check) (bool, *finding) {
	holds, err := true, error(nil)
	for i := 0; i < len(checks) && holds; i++ {
		if checks[i].State != nil {
			holds, err = w.states.Holds(checks[i].State, n.state, nil)
		}
		if holds && checks[i].Step != nil && n.parent != nil {
			holds, err = w.steps.Holds(checks[i].Step, n.parent.state, n.state)
		}
	}
	if err != nil {
		return false, faultAt(n.kept(), BadStep, err)
	}
	return holds, nil
}

// visit takes a successor through all stages. A state outside the constraints is checked, but not counted or expanded.
func (w *worker) visit(to *node) *finding {
	if w.generated.Add(1); to.parent == nil {
		w.initial.Add(1)
	}
	inside, found := w.keepsAll(to, w.Bounds.Constraints...)
	if inside {
		inside, found = w.keepsAll(to, w.Bounds.ActionConstraints...)
	}
	var added *node
	if inside {
		added, found = w.admit(to)
	}
	if found == nil && (added != nil || !inside) {
		found = w.checkState(to)
	}
	if found == nil {
		found = w.checkStep(to)
	}
	if found != nil || added == nil {
		return found
	}
	w.queue = append(w.queue, added)
	w.waiting.Add(1)
	if added.vertex != nil && (to.parent == nil || !w.temporal.watchesSearch) {
		return w.observe(added)
	}
	return nil
}

// admit adds a state to the seen ones, and returns its node if it is new.
func (w *worker) admit(to *node) (*node, *finding) {
	key, err := w.key(to.state)
	if err != nil {
		return nil, faultAt(to.kept(), BadStep, err)
	}
	n, isNew := w.seen.add(key, func() *node { return w.temporal.withVertex(to.kept()) })
	if from := to.parent; from != nil && from.vertex != nil && (n != from || value.HashAll(to.state) != value.HashAll(from.state)) {
		from.vertex.next = append(from.vertex.next, n)
	}
	if !isNew {
		return nil, nil
	}
	w.distinct.Add(1)
	if w.deepest == nil || n.level >= w.deepest.level {
		w.deepest = n
	}
	// Workers are never on different levels, so none can undo another's store.
	if int64(n.level) > w.diameter.Load() {
		w.diameter.Store(int64(n.level))
	}
	return n, nil
}

func (w *worker) checkState(n *node) *finding {
	for i := range w.checks {
		if check := &w.checks[i]; check.State != nil {
			if holds, err := w.states.Holds(check.State, n.state, nil); !holds {
				return violation(n.kept(), InvariantViolated, "Invariant", check.Name, BadInvariant, err)
			}
		}
	}
	return nil
}

// checkStep holds the way to n against the properties: a step, or being an initial state.
func (w *worker) checkStep(n *node) *finding {
	for i := range w.Properties {
		switch check := &w.Properties[i]; {
		case n.parent == nil && check.Initial != nil:
			if holds, err := w.states.Holds(check.Initial, n.state, nil); !holds {
				return violation(n.kept(), PropertyViolated, "Property", check.Name, BadStep, err)
			}
		case n.parent != nil && check.Step != nil:
			if holds, err := w.recent[i].holds(w.steps, check.Step, n); !holds {
				return violation(n.kept(), PropertyViolated, "Action property", check.Name, BadStep, err)
			}
		}
	}
	return nil
}

// violation is the finding for a check that is false, or that err left without a value.
func violation(at *node, ifFalse Verdict, kind, name string, ifFaulty Verdict, err error) *finding {
	switch {
	case err != nil:
		return faultAt(at, ifFaulty, fmt.Errorf("%s %s cannot be evaluated.\n%w", kind, name, err))
	case at.parent == nil:
		return &finding{verdict: ifFalse, at: at, err: sentence("%s %s is violated by the initial state.", kind, name)}
	}
	return &finding{verdict: ifFalse, at: at, err: sentence("%s %s is violated.", kind, name)}
}

// sentence makes an error in TLC's words, for which scripts search its output.
func sentence(format string, args ...any) error { return fmt.Errorf(format, args...) }
