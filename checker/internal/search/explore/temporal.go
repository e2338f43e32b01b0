package explore

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An idiom is a temporal property of one of two forms.
//
// [](P => []Q) is violated by a state without Q that a state with P leads to. TLC evaluates P and Q for a state and
// its successors once those are all in the queue, and trace specs rely on that to ask for its length.
//
// <>P is violated by a fair behaviour of states without P. If they form no cycle, it must end by stuttering, which is
// fair only in a state where no fair action is enabled.
type idiom struct {
	name string
	at   source.Span
	p, q *eval.Expression // q is nil for <>P
}

// temporal is what a search knows of the temporal properties.
type temporal struct {
	idioms []idiom
	// atRest holds in a state where stuttering for ever is fair. It is nil unless that is all that the fairness says.
	atRest *eval.Expression
	// watchesSearch is set if an idiom reads the progress of the search, which only one worker may then make.
	watchesSearch bool
	// broken is the verdict for [](P => []Q). TLC treats it as an invariant, unless there is fairness.
	broken Verdict

	maySkip bool
	skipped []string
}

// A vertex is a state's part of the graph.
type vertex struct {
	next  []*node // without stuttering
	marks []marks // for each idiom
}

type marks struct {
	p, notQ, atRest bool
	afterP          bool // P held here, or on the way by which the state was first reached
}

func (t *temporal) active() bool { return len(t.idioms) > 0 }

func (s *search) prepareTemporal() *finding { return s.temporal.classify(s.Model, s.SkipLiveness) }

func (s *search) decideTemporal(roots []*node) *finding { return s.temporal.decide(roots) }

// decideEarly is called between expansions. The idioms need the whole graph.
func (s *search) decideEarly([]*node) {}

// link records a step to a state, which counts as that of to.
func (n *node) link(to *node, state eval.State) {
	if to != n || value.HashAll(state) != value.HashAll(n.state) {
		n.vertex.next = append(n.vertex.next, to)
	}
}

func (t *temporal) withVertex(n *node) *node {
	if len(t.idioms) > 0 {
		n.vertex = &vertex{marks: make([]marks, len(t.idioms))}
	}
	return n
}

func (t *temporal) classify(m *model.Model, maySkip bool) *finding {
	t.maySkip, t.broken = maySkip, InvariantViolated
	if fairness := m.Demands.Temporal; len(fairness) > 0 {
		t.broken = PropertyViolated
		if atRest := resting(term.New(term.And, fairness[0].At, fairness...)); atRest != nil {
			t.atRest = eval.NewExpression(atRest)
		}
	}
	for _, property := range m.Properties {
		name := property.Name
		if property.HasSafety() {
			name = "the liveness of " + name
		}
		for _, formula := range property.Temporal {
			p, q := recognise(formula)
			switch at := formula.Bare().At; {
			case q != nil:
				t.idioms = append(t.idioms, idiom{property.Name, at, eval.NewExpression(p), eval.NewExpression(q)})
				t.watchesSearch = t.watchesSearch || formula.Flags&term.Changing != 0
			case p != nil && t.atRest != nil:
				t.idioms = append(t.idioms, idiom{property.Name, at, eval.NewExpression(p), nil})
			default:
				if found := t.skip(name, at, "the only liveness that is checked is <>P, for a specification whose other conjuncts are WF and SF"); found != nil {
					return found
				}
			}
		}
	}
	return nil
}

func (t *temporal) skip(name string, at source.Span, why string) *finding {
	if !t.maySkip {
		return &finding{verdict: Undecided, err: source.Errorf(at, "cannot check %s: %s; give --skip-liveness to check all the rest", name, why)}
	}
	if !slices.Contains(t.skipped, name) {
		t.skipped = append(t.skipped, name)
	}
	return nil
}

// recognise returns P and Q of [](P => []Q) or [](~P \/ []Q), P of <>P, or nothing.
func recognise(formula *term.Term) (p, q *term.Term) {
	if p := operand(formula, term.Eventually); p != nil {
		return p, nil
	}
	if formula = formula.Bare(); formula.Op != term.Always {
		return nil, nil
	}
	body := formula.Args[0].Bare()
	if body.Op != term.Implies && body.Op != term.Or || len(body.Args) != 2 || !isPredicate(body.Args[0]) {
		return nil, nil
	}
	if p, q = body.Args[0], operand(body.Args[1], term.Always); q == nil {
		return nil, nil
	}
	if body.Op == term.Or {
		p = term.New(term.Not, p.At, p)
	}
	return p, q
}

// operand returns the predicate that t applies op to, or nil.
func operand(t *term.Term, op term.Op) *term.Term {
	if t = t.Bare(); t.Op == op && isPredicate(t.Args[0]) {
		return t.Args[0]
	}
	return nil
}

func isPredicate(t *term.Term) bool { return t.Flags&term.Temporal == 0 && !t.IsAction() }

// resting returns the predicate that says of a state that stuttering in it satisfies fairness, or nil.
func resting(fairness *term.Term) *term.Term {
	switch t := fairness.Bare(); t.Op {
	case term.WeakFair, term.StrongFair:
		return term.New(term.Not, t.At, t.Args[2])
	case term.And:
		parts := make([]*term.Term, len(t.Args))
		for i, part := range t.Args {
			if parts[i] = resting(part); parts[i] == nil {
				return nil
			}
		}
		return t.With(parts...)
	case term.ForAll, term.Implies:
		if body := resting(t.Args[1]); body != nil && isPredicate(t.Args[0]) && len(t.Args[0].Reads) == 0 {
			return t.With(t.Args[0], body)
		}
	}
	return nil
}

// observe evaluates the idioms' predicates in a state, and finds a violation on the way by which it was first reached.
func (w *worker) observe(n *node) *finding {
	for i, idiom := range w.temporal.idioms {
		marks := &n.vertex.marks[i]
		p, err := w.steps.Holds(idiom.p, n.state, nil, n.level)
		marks.p = marks.p || p
		if idiom.q != nil && err == nil {
			marks.afterP = marks.p || n.parent != nil && n.parent.vertex.marks[i].afterP
			var q bool
			q, err = w.steps.Holds(idiom.q, n.state, nil, n.level)
			marks.notQ = marks.notQ || !q
		}
		if err != nil || marks.afterP && marks.notQ {
			return idiom.violation(n, w.temporal.broken, err)
		}
	}
	return nil
}

func (w *worker) afterExpanding(n *node) *finding {
	if w.temporal.watchesSearch {
		for _, other := range slices.Concat([]*node{n}, n.vertex.next) {
			if found := w.observe(other); found != nil {
				return found
			}
		}
	}
	for i, idiom := range w.temporal.idioms {
		if marks := &n.vertex.marks[i]; idiom.q == nil && !marks.p {
			var err error
			if marks.atRest, err = w.steps.Holds(w.temporal.atRest, n.state, nil, n.level); err != nil {
				return idiom.violation(n, PropertyViolated, err)
			}
		}
	}
	return nil
}

func (i idiom) violation(at *node, verdict Verdict, err error) *finding {
	if err != nil {
		return faultAt(at, BadTemporal, fmt.Errorf("%w\n%w", sentence("Temporal property %s cannot be evaluated.", i.name), err))
	}
	return &finding{verdict: verdict, at: at, stutters: i.q == nil, err: sentence("Temporal property %s was violated.", i.name)}
}
