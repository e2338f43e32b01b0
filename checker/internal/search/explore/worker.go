package explore

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
	"github.com/tracecheck/tracecheck/checker/internal/search/symmetry"
)

// A worker expands states on one goroutine.
type worker struct {
	*search
	steps    *step.Stepper
	identity *step.Identity

	queue   []*node // the new states that it has found
	deepest *node
	recent  []*recentSteps
}

func (s *search) newWorker(group symmetry.Group) *worker {
	w := &worker{search: s, steps: step.NewNested(s.Model, &s.halt)}
	w.identity, w.steps.Plain = w.steps.Identity(group), s.plain
	for _, property := range s.Properties {
		w.recent = append(w.recent, s.newRecentSteps(property.Step))
	}
	return w
}

// expand visits the successors of a state, or for nil the initial states.
func (w *worker) expand(from *node) {
	state, level := eval.State(nil), 0
	if from != nil {
		state, level = from.state, from.level
		w.waiting.Add(-1)
	}
	var found *finding
	moved := false
	err := w.steps.Successors(state, level, func(next eval.State) (stop bool) {
		to := node{state: next, parent: from, level: level + 1}
		var allowed bool // by the further conjuncts of the specification
		if allowed, found = w.keepsAll(&to, w.demands); allowed {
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
func (w *worker) keepsAll(n *node, checks []model.Check) (bool, *finding) {
	if len(checks) == 0 {
		return true, nil
	}
	broken, err := w.steps.CheckState(checks, n.before(), n.state, n.level)
	if broken == nil && n.parent != nil {
		broken, err = w.steps.CheckStep(checks, n.parent.state, n.state, n.level)
	}
	if err != nil {
		return false, faultAt(n.kept(), BadStep, err)
	}
	return broken == nil, nil
}

// visit takes a successor through all stages. A state outside the constraints is checked, but not counted or expanded.
func (w *worker) visit(to *node) *finding {
	if w.generated.Add(1); to.parent == nil {
		w.initial.Add(1)
	}
	inside, found := w.keepsAll(to, w.Bounds.Constraints)
	if inside {
		inside, found = w.keepsAll(to, w.Bounds.ActionConstraints)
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
	key, err := w.identity.Key(to.state, to.level)
	if err != nil {
		return nil, faultAt(to.kept(), BadStep, err)
	}
	n, isNew := w.seen.add(key, func() *node { return w.temporal.withVertex(to.kept()) })
	if from := to.parent; from != nil && from.vertex != nil {
		from.link(n, to.state)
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
	if broken, err := w.steps.CheckState(w.checks, n.before(), n.state, n.level); broken != nil {
		return violation(n.kept(), InvariantViolated, "Invariant", broken.Name, BadInvariant, err)
	}
	return nil
}

// checkStep holds the way to n against the properties: a step, or being an initial state.
func (w *worker) checkStep(n *node) *finding {
	for i := range w.Properties {
		if w.recent[i].knows(n) {
			continue
		}
		if broken, err := w.steps.CheckStep(w.Properties[i:i+1], n.before(), n.state, n.level); broken != nil && n.parent == nil {
			return violation(n.kept(), PropertyViolated, "Property", broken.Name, BadStep, err)
		} else if broken != nil {
			return violation(n.kept(), PropertyViolated, "Action property", broken.Name, BadStep, err)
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
