package explore

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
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

	own      *stdlib.Worker // its registers and its random numbers
	visiting node           // the successor at hand; it has no state while Next is evaluated for the first
	action   *step.Action   // what leads to it, where steps are listed by actions
	walk     *walk          // nil unless it simulates
	narrator *narrator      // nil until it is needed
}

func (s *search) newWorker(group *symmetry.Group) *worker {
	w := &worker{search: s, steps: step.NewNested(s.Model, &s.halt)}
	w.own = s.Host.NewWorker(w.fact)
	w.steps.Plain = s.plain
	w.identity = w.steps.For(w.own).Identity(group)
	for _, property := range s.Properties {
		w.recent = append(w.recent, s.newRecentSteps(property.Step))
	}
	return w
}

// begin visits the initial states. What they put into a register, every worker has.
func (w *worker) begin() {
	w.own.ForAll = true
	w.expand(nil)
	w.own.ForAll = false
	w.announce(w.initialStatesMessage)
}

// expand visits the successors of a state, or for nil the initial states.
func (w *worker) expand(from *node) {
	state, level := eval.State(nil), 0
	if from != nil {
		state, level = from.state, from.level
		w.waiting.Add(-1)
	}
	if w.MaxLevel > 0 && level >= w.MaxLevel {
		w.cutShort.Store(true)
		return
	}
	to := &w.visiting
	*to = node{parent: from, level: level + 1}
	var found *finding
	moved := false
	err := w.successors(state, level, func(next eval.State) (stop bool) {
		to.state = next
		var allowed bool // by the further conjuncts of the specification
		if allowed, found = w.keepsAll(to, w.demands); allowed {
			moved, found = true, w.visit(to)
		}
		return found != nil || w.halt.Load()
	})
	switch {
	case found != nil || err == nil && (from == nil || w.halt.Load()):
	case err != nil:
		found = faultAt(from, BadStep, err)
	case !moved && !w.SkipDeadlock:
		found = deadlockAt(from)
	case from.vertex != nil:
		found = w.observe(from, true)
	}
	if found != nil {
		w.report(found)
	}
}

func (w *worker) successors(state eval.State, level int, emit step.Emit) (err error) {
	if w.action = w.actions.initial; state == nil || !w.byActions {
		return w.steps.Successors(state, level, emit)
	}
	stopped := false
	for _, w.action = range w.actions.ofNext() {
		err = w.steps.Take(w.action, state, level, func(next eval.State) bool {
			stopped = emit(next)
			return stopped
		})
		if stopped || err != nil {
			break
		}
	}
	return err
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
	broken, err := w.steps.CheckState(checks, n.state, n.level)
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
	inside, found := w.isInside(to)
	var added *node
	if inside {
		added, found = w.admit(to)
	}
	if found == nil && w.byActions {
		found = w.observed(to, added != nil, inside)
	}
	if found == nil && (added != nil || !inside) {
		if found = w.checkState(to); found != nil && w.goesOnAfter(found) {
			found = nil
		}
	}
	if found == nil {
		if found = w.checkStep(to); found != nil && w.goesOnAfter(found) {
			found = nil
		}
	}
	if found != nil || added == nil {
		return found
	}
	w.queue = append(w.queue, added)
	w.waiting.Add(1)
	if to.parent == nil {
		return w.observe(added, false)
	}
	return nil
}

// isInside reports whether the constraints allow n and the step to it.
func (w *worker) isInside(n *node) (inside bool, found *finding) {
	inside, found = w.keepsAll(n, w.Bounds.Constraints)
	if inside && w.replay != nil && n.level <= w.replay.Length {
		if fault := value.Try(func() { inside = w.replay.Fits(n.level, n.state) }); fault != nil {
			return false, faultAt(n.kept(), BadStep, fault)
		}
	}
	if inside {
		inside, found = w.keepsAll(n, w.Bounds.ActionConstraints)
	}
	if inside && len(w.Bounds.Possible) > 0 {
		found = w.witness(n)
	}
	return inside && found == nil, found
}

// key is the same for states that count as one. Along a Replay, a state that comes again is another.
func (w *worker) key(n *node) (value.Hash, error) {
	key, err := w.identity.Key(n.state, n.level)
	if replay := w.replay; replay != nil && n.level <= replay.Length {
		key = key.Mix(integer(n.level).Hash())
	} else if replay != nil {
		key = key.Mix(integer(replay.Loop).Hash())
	}
	return key, err
}

// goesOnAfter hands a violation to Options.Continue, and reports whether there is one to take it.
func (w *worker) goesOnAfter(found *finding) bool {
	if w.Continue == nil || !found.isViolation() {
		return false
	}
	r := w.resultOf(found, w.behaviour(nil, nil).narrator)
	w.calling.Lock()
	defer w.calling.Unlock()
	w.continued, w.firstContinued = w.continued+1, cmp.Or(w.firstContinued, found)
	w.Continue(r)
	return true
}

// admit adds a state to the seen ones, and returns its node if it is new.
func (w *worker) admit(to *node) (*node, *finding) {
	hashing := w.accounts.keys.Begin()
	key, err := w.key(to)
	hashing.End()
	if err != nil {
		return nil, faultAt(to.kept(), BadStep, err)
	}
	keeping := w.accounts.seen.Begin()
	n, isNew := w.seen.add(key, func() *node { return w.withVertex(to.kept()) })
	keeping.End()
	if from := to.parent; from != nil && from.vertex != nil {
		w.link(from, n, to.state)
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
	if broken, err := w.steps.CheckState(w.checks, n.state, n.level); broken != nil {
		return ofInvariant.at(n.kept(), broken.Name, err)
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
			return ofProperty.at(n.kept(), broken.Name, err)
		} else if broken != nil {
			return ofActionProperty.at(n.kept(), broken.Name, err)
		}
	}
	return nil
}

// A violation is how one sort of check fails.
type violation struct {
	sort              string
	ifFalse, ifFaulty Verdict
	atFirst, later    kind
}

var (
	ofInvariant      = violation{"Invariant", InvariantViolated, BadInvariant, invariantFalseAtFirst, invariantFalse}
	ofProperty       = violation{"Property", PropertyViolated, BadStep, propertyFalseAtFirst, actionPropertyFalse}
	ofActionProperty = violation{"Action property", PropertyViolated, BadStep, propertyFalseAtFirst, actionPropertyFalse}
)

// at is the finding for a check that is false, or that err left without a value.
func (v violation) at(n *node, name string, err error) *finding {
	switch {
	case err != nil:
		return faultAt(n, v.ifFaulty, fmt.Errorf("%s %s cannot be evaluated.\n%w", v.sort, name, err))
	case n.parent == nil:
		err = kindedError{sentence("%s %s is violated by the initial state.", v.sort, name), v.atFirst}
	default:
		err = kindedError{sentence("%s %s is violated.", v.sort, name), v.later}
	}
	return &finding{verdict: v.ifFalse, at: n, err: err}
}

// sentence makes an error in TLC's words, for which scripts search its output.
func sentence(format string, args ...any) error { return fmt.Errorf(format, args...) }
