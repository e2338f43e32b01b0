package explore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/liveness"
)

// The graph is checked while it grows, each time that it has grown by a factor, so all the early checks together cost
// no more than the last. A small model is searched whole first: as in TLC, a deadlock or a broken invariant goes before
// a lasso.
const (
	safetyGrowth, livenessGrowth = 2, 4
	firstLivenessCheck           = 20_000 // states
)

// temporalChecks is what a search keeps for the temporal properties.
type temporalChecks struct {
	checker *liveness.Checker // nil if there are none to check
	// The numbers of states at which the next early checks are due.
	safetyDue, livenessDue int64
	skipped                []string
}

// prepareTemporal sorts the temporal properties into those that are checked and those that are skipped.
func (s *search) prepareTemporal() *finding {
	for _, property := range s.Properties {
		if slices.ContainsFunc(property.Temporal, func(conjunct *term.Term) bool { return s.scrutiny(conjunct) == liveness.Skipped }) {
			s.skip(property)
		}
	}
	checker, fault := liveness.New(s.Model, &s.interrupted, s.scrutiny)
	if fault != nil {
		return temporalFinding(nil, fault)
	}
	for _, u := range checker.Unsupported {
		if !s.SkipLiveness && !s.NoLiveness {
			return &finding{verdict: Undecided, err: source.Errorf(u.Part.Source.At,
				"cannot check %s: %s is not supported; give --skip-liveness to check all the rest", u.Property.Name, u.Part.Construct())}
		}
		s.skip(u.Property)
	}
	for _, name := range checker.Vacuous {
		s.warn(fmt.Sprintf("with these constants the property %s is true of any behavior, so it checks nothing", name))
	}
	if checker.IsIdle() {
		return nil
	}
	s.temporal.checker, s.temporal.livenessDue = checker, firstLivenessCheck
	if s.Bounds.Symmetry != nil && s.Simulation == nil {
		s.warn("temporal properties are not checked soundly under SYMMETRY: a violation may be missed, and a cycle that is reported may not be real")
	}
	if len(s.Bounds.Constraints)+len(s.Bounds.ActionConstraints) > 0 && checker.HasLiveness() {
		s.warn("liveness is not checked soundly under a CONSTRAINT or an ACTION_CONSTRAINT: a violation may be missed, " +
			"since no behavior is followed past a constraint")
	}
	return nil
}

// scrutiny says how far a conjunct of a property is checked. SkipLiveness leaves those by which trace specs say that
// the whole log was matched: safety, and <>P under fairness.
func (s *search) scrutiny(conjunct *term.Term) liveness.Scrutiny {
	switch f := temporal.Normalize("", conjunct, false); {
	case !s.SkipLiveness && !s.NoLiveness || f.First(temporal.Eventually) == nil:
		return liveness.Whole
	case s.NoLiveness:
	case f.Op == temporal.Eventually && f.Args[0].Op == temporal.Literal && s.Demands.Temporal != nil:
		return liveness.AtRest
	}
	return liveness.Skipped
}

func (s *search) skip(property model.Check) {
	name := property.Name
	if property.HasSafety() {
		name = "the liveness of " + name
	}
	if !slices.Contains(s.temporal.skipped, name) {
		s.temporal.skipped = append(s.temporal.skipped, name)
	}
}

func (s *search) keepsGraph() bool { return s.temporal.checker != nil && s.Simulation == nil }

// watchesSearch reports whether a property reads the progress of the search, which only one worker may then make.
func (s *search) watchesSearch() bool { return s.keepsGraph() && s.temporal.checker.WatchesSearch() }

func (s *search) withVertex(n *node) *node {
	if s.keepsGraph() && n.parent == nil {
		n.vertex = liveness.NewVertex(n.state, nil)
	} else if s.keepsGraph() {
		n.vertex = liveness.NewVertex(n.state, n.parent.vertex)
	}
	return n
}

// link records a step to a state, which counts as that of to.
func (s *search) link(from, to *node, state eval.State) {
	if s.Bounds.View != nil || s.Bounds.Symmetry != nil {
		from.vertex.LinkAs(to.vertex, state)
	} else {
		from.vertex.Link(to.vertex)
	}
}

// observe is called for an initial state when it is in the queue, and for any state when its successors are.
func (s *search) observe(n *node, expanded bool) *finding {
	if !s.watchesSearch() {
		return nil
	}
	return temporalFinding(nil, s.temporal.checker.Observe(n.vertex, expanded))
}

func verticesOf(nodes []*node) []*liveness.Vertex {
	vertices := make([]*liveness.Vertex, len(nodes))
	for i, n := range nodes {
		vertices[i] = n.vertex
	}
	return vertices
}

// decideEarly is called between expansions.
func (s *search) decideEarly(roots []*node) {
	g, states := &s.temporal, s.distinct.Load()
	var found *finding
	switch {
	case !s.keepsGraph() || s.Continue != nil || s.stopped() || s.waiting.Load() == 0:
	case states >= g.livenessDue && !s.LivenessAtEnd:
		defer s.accounts.liveness.Begin().End()
		found, g.livenessDue = temporalFinding(g.checker.Check(verticesOf(roots))), states*livenessGrowth
	case states >= g.safetyDue:
		defer s.accounts.liveness.Begin().End()
		found, g.safetyDue = temporalFinding(g.checker.CheckSafety(verticesOf(roots))), states*safetyGrowth
	}
	if found != nil {
		s.report(found)
	}
}

// earliest returns what stopped the search, unless a shorter behaviour breaks a temporal property, where TLC stops.
func (s *search) earliest(stop *finding, roots []*node) *finding {
	if !s.keepsGraph() || stop.at == nil || stop.ofGraph {
		return stop
	}
	shorter, _ := s.temporal.checker.CheckSafety(verticesOf(roots)) // a fault here adds nothing to the finding
	if shorter != nil && (len(shorter.Path) < stop.at.level || len(shorter.Path) == stop.at.level && stop.verdict == Deadlock) {
		return temporalFinding(shorter, nil)
	}
	return stop
}

// decideTemporal is called when the graph is whole.
func (s *search) decideTemporal(roots []*node) *finding {
	if !s.keepsGraph() {
		return nil
	}
	defer s.accounts.liveness.Begin().End()
	found := temporalFinding(s.temporal.checker.Check(verticesOf(roots)))
	for _, property := range s.Properties {
		if slices.Contains(s.temporal.checker.Cyclic, property.Name) {
			s.skip(property)
		}
	}
	return found
}

// decideBehaviour judges one random behaviour as a graph, in which a state that comes again closes a cycle.
func (w *walk) decideBehaviour(last *node) *finding {
	if w.temporal.checker == nil {
		return nil
	}
	if w.checker == nil {
		var fault *liveness.Fault
		if w.checker, fault = liveness.New(w.Model, &w.interrupted, w.scrutiny); fault != nil {
			return temporalFinding(nil, fault)
		}
	}
	return temporalFinding(w.checker.CheckBehaviour(last.path()))
}

// temporalFinding returns nil if it is given neither.
func temporalFinding(c *liveness.Counterexample, fault *liveness.Fault) (found *finding) {
	switch {
	case fault != nil:
		found = faultAt(endOf(fault.Path), BadTemporal, fmt.Errorf("%w\n%w", sentence("Temporal property %s cannot be evaluated.", fault.Property), fault.Err))
	case c == nil:
		return nil
	default:
		err := sentence("Temporal property %s was violated.%s", c.Property, witnesses(c.Bound))
		found = &finding{verdict: PropertyViolated, at: endOf(c.Path), stutters: c.Stutters, loop: c.Loop, err: err}
		if !c.Stutters && c.Loop == 0 {
			found.verdict = InvariantViolated // as TLC has it
		}
	}
	found.ofGraph = true
	return found
}

// witnesses is a line that names the members for which a quantified property fails, or "".
func witnesses(bound *temporal.Binding) string {
	var equations []string
	for b := bound; b != nil; b = b.Outer {
		equations = slices.Insert(equations, 0, b.Quantifier.Name+" = "+value.Brief(b.Value, shownWitness))
	}
	if equations == nil {
		return ""
	}
	return "\nIt fails for " + strings.Join(equations, ", ") + "."
}

const shownWitness = 100 // characters

func endOf(path []eval.State) (end *node) {
	for i, state := range path {
		end = &node{state: state, parent: end, level: i + 1}
	}
	return end
}
