// Package liveness looks in a model's graph of states for a fair behaviour that breaks a temporal property.
//
// Such a behaviour satisfies the specification's temporal conjuncts and the property's negation. With constants and
// quantifiers written out (ground.go), that conjunction has two kinds of part (formula.go):
//
//   - Boolean combinations of []<>b and <>[]b, as WF and SF are. They speak only of the cycle in which a behaviour
//     ends, and are its acceptance condition.
//   - All others. They become a tableau (tableau.go), which is built only as far as the graph leads it.
//
// The product of graph and tableau (product.go) is split into strongly connected components (components.go). One that
// satisfies the acceptance condition, whole or without some of its edges (accept.go), gives a lasso (lasso.go).
//
// A predicate is evaluated only where the answer is needed, and then once (graph.go). So a fair action is tested only
// on steps that lie on a cycle, and a component is left as soon as one condition rules it out.
package liveness

import (
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Checker judges a model's temporal properties, on one goroutine.
type Checker struct {
	// Unsupported has the conjuncts of properties that are not checked.
	Unsupported []Unsupported
	// Cyclic names the properties that are checked only AtRest, and that a cycle was seen to break.
	Cyclic []string
	// Vacuous names the properties whose form and constants make them true of any behaviour.
	Vacuous []string

	formulas
	facts
	tableau *tableau
	threats []threat
}

// Unsupported is a conjunct of a property, and the construct in it or in the specification that cannot be checked.
type Unsupported struct {
	Property model.Check
	Part     *temporal.Formula
}

// Scrutiny is how far a conjunct of a property is checked.
type Scrutiny uint8

// The kinds of Scrutiny.
const (
	Whole  Scrutiny = iota
	AtRest          // only on behaviours that end by stuttering
	Skipped
)

// A threat is one way in which a behaviour of the specification could break a property.
type threat struct {
	property string
	bound    *temporal.Binding // the members for which the property's outermost \A would be false
	tableau  *formula
	accept   *formula
	scrutiny Scrutiny
}

// isSafety reports whether a finite behaviour can be enough to realise t.
func (t threat) isSafety() bool {
	return t.accept.isTrue() && !t.tableau.isTrue() && t.tableau.canBeSettled()
}

// A Counterexample is a behaviour that breaks a property.
type Counterexample struct {
	Property string
	Bound    *temporal.Binding // the members for which the property's outermost \A is false; may be nil
	Path     []eval.State
	// Loop is the number, from 1, of the state to which the last one leads back for ever. If it is 0, the behaviour
	// Stutters in its last state, or else breaks the property however it goes on.
	Loop     int
	Stutters bool
}

// A Fault is an error in evaluating a part of a property or of the specification.
type Fault struct {
	Property string
	Path     []eval.State // to the state where it happened; nil if it is about the constants
	Err      error
}

// catch ends a panic with a *Fault, which is how the code of this package gives up.
func catch(fault **Fault) {
	switch recovered := recover().(type) {
	case nil:
	case *Fault:
		*fault = recovered
	default:
		panic(recovered)
	}
}

// New returns a Checker that stops with an interrupted eval.Error once halt is set.
func New(m *model.Model, halt *atomic.Bool, scrutinyOf func(conjunct *term.Term) Scrutiny) (_ *Checker, fault *Fault) {
	defer catch(&fault)
	c := &Checker{facts: facts{halt: halt, states: m.Program.NewMachine(halt), steps: m.Program.NewMachine(halt)}}
	c.tableau = &tableau{Checker: c, byKey: map[string]int32{}}
	for _, property := range m.Properties {
		before, grounded := len(c.threats), 0
		for _, conjunct := range property.Temporal {
			scrutiny, negation := scrutinyOf(conjunct), temporal.Normalize(property.Name, conjunct, true)
			if scrutiny == Skipped {
				continue
			}
			if part := firstUnsupported(m.Demands.Whole(), negation); part != nil {
				c.Unsupported = append(c.Unsupported, Unsupported{property, part})
			} else {
				c.addThreats(temporal.Instance{Formula: negation}, scrutiny)
				grounded++
			}
		}
		if grounded > 0 && grounded == len(property.Temporal) && len(c.threats) == before && !property.HasSafety() {
			c.Vacuous = append(c.Vacuous, property.Name)
		}
	}
	if len(c.threats) > 0 && m.Demands.Whole() != nil {
		c.assume(c.ground(temporal.Instance{Formula: m.Demands.Whole()}))
	}
	return c, nil
}

// addThreats adds one threat for each disjunct of a property's negation.
func (c *Checker) addThreats(negation temporal.Instance, scrutiny Scrutiny) {
	if negation.Op == temporal.Or || negation.Op == temporal.Exists {
		for part := range c.operands(negation) {
			c.addThreats(part, scrutiny)
		}
		return
	}
	for _, disjunct := range c.ground(negation).split(or) {
		disjunct.eachAtom(func(a *atom) { a.ofProperty = true })
		accept, tableau := c.separate(and, disjunct)
		c.threats = append(c.threats, threat{negation.Property, negation.Bound, tableau, accept, scrutiny})
	}
}

// assume leaves only the behaviours that satisfy a formula.
func (c *Checker) assume(f *formula) {
	accept, tableau := c.separate(and, f)
	for i := range c.threats {
		t := &c.threats[i]
		t.accept, t.tableau = c.junction(and, t.accept, accept), c.junction(and, t.tableau, tableau)
	}
}

// IsIdle reports whether there is nothing to check, so that no graph is needed.
func (c *Checker) IsIdle() bool { return len(c.threats) == 0 }

// HasLiveness reports whether some property can be broken only by an infinite behaviour.
func (c *Checker) HasLiveness() bool {
	return slices.ContainsFunc(c.threats, func(t threat) bool { return !t.isSafety() })
}

// Check returns a counterexample to the first property that has one, or nil. The graph is all that the initial
// vertices lead to. It may be a part of the whole, and grow between calls: what is found in a part is real.
func (c *Checker) Check(initial []*Vertex) (*Counterexample, *Fault) {
	return c.check(initial, func(threat) bool { return true })
}

// CheckSafety is Check for just the properties that a finite behaviour can break, whatever follows it.
func (c *Checker) CheckSafety(initial []*Vertex) (*Counterexample, *Fault) {
	return c.check(initial, threat.isSafety)
}

// CheckBehaviour is Check for the graph of one behaviour, in which a state that comes again closes a cycle. The
// Checker forgets any other graph.
func (c *Checker) CheckBehaviour(states []eval.State) (*Counterexample, *Fault) {
	c.forget()
	vertices := make(map[value.Hash]*Vertex, len(states))
	var last *Vertex
	for _, state := range states {
		key := value.HashAll(state)
		if vertices[key] == nil {
			vertices[key] = NewVertex(state, last)
		}
		if last != nil && !slices.Contains(last.next, vertices[key]) {
			last.Link(vertices[key])
		}
		last = vertices[key]
	}
	return c.Check([]*Vertex{vertices[value.HashAll(states[0])]})
}

func (c *Checker) check(initial []*Vertex, wanted func(threat) bool) (shortest *Counterexample, fault *Fault) {
	defer catch(&fault)
	var p *product
	for _, t := range c.threats {
		if !wanted(t) || shortest != nil && shortest.Property != t.property {
			continue
		}
		if p == nil || p.formula != t.tableau {
			p = c.newProduct(t.tableau, initial)
		}
		found := p.counterexample(t.accept)
		if found != nil && found.Loop > 0 && t.scrutiny == AtRest {
			found, c.Cyclic = p.fairLasso(p.componentsOf(func(e edge) bool { return e.step == stuttering }), t.accept), append(c.Cyclic, t.property)
		}
		if found != nil && (shortest == nil || len(found.Path) < len(shortest.Path)) {
			found.Property, found.Bound = t.property, t.bound
			shortest = found
		}
	}
	return shortest, nil
}
