package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// guided holds the actions that events guide. Each is made when it is first asked for.
type guided struct {
	init    *eval.Action
	calls   [][]*term.Term // for each action of the vocabulary, one call of each definition
	control term.Control
	marked  func() (*term.Term, []term.Branch)

	mu     sync.Mutex
	routes map[Route]*eval.Action
}

// A Route is a way through Next.
type Route struct {
	Action int  // in the vocabulary; -1 for any
	Arity  int  // -1 for any
	Marked bool // whether its steps leave a trail of the Branches that they take
}

// RouteOf is the route that a step of a trace asks for.
func RouteOf(step *trace.Step) Route {
	if step.Args == nil {
		return Route{Action: step.Action, Arity: -1}
	}
	return Route{Action: step.Action, Arity: len(step.Args)}
}

func (b *builder) nameActions() {
	m, modelValues := b.Model, b.modelValues
	vocabulary := &trace.Vocabulary{
		Variables: m.Variables, IsOperator: m.defines, Definition: m.parametersOf, Owners: m.owners,
		IsModelValue: func(name string) bool { return modelValues[name] },
	}
	if variant := m.definitionNamed("Variant"); variant != nil {
		_, vocabulary.VariantsAreFunctions = variant.Body.(*resolve.Binder)
	}
	m.definitions.loader, m.definitions.byName = b.Source.Loader, map[string]*Definition{}
	for _, constant := range m.Module.Constants {
		vocabulary.Constants = append(vocabulary.Constants, constant.Name)
	}
	for _, call := range term.Actions(m.Next) {
		if definition, via := m.visible(call.Name); definition != nil && !call.Written.Is(definition, via) {
			continue // a LET's or another module's own, whose name means something else here
		}
		i := slices.IndexFunc(vocabulary.Actions, func(a trace.Action) bool { return a.Name == call.Name })
		if i < 0 {
			i = len(vocabulary.Actions)
			vocabulary.Actions, m.guided.calls = append(vocabulary.Actions, trace.Action{Name: call.Name}), append(m.guided.calls, nil)
		}
		if same := slices.Index(vocabulary.Actions[i].Arities, len(call.Actuals)); same >= 0 {
			vocabulary.Actions[i].Rivals = fmt.Sprintf("at %s and at %s", m.guided.calls[i][same].Defined, call.Defined)
		}
		vocabulary.Actions[i].Arities = append(vocabulary.Actions[i].Arities, len(call.Actuals))
		vocabulary.Actions[i].Choices = sync.OnceValue(func() int { return term.Choices(call) })
		m.guided.calls[i] = append(m.guided.calls[i], call)
	}
	m.Vocabulary, m.InitAction, m.NextAction = vocabulary, eval.NewAction(m.Init), eval.NewAction(m.Next)
	if b.Source.HidesControl {
		m.nameControlSteps()
	}
	m.guided.init, m.guided.routes = eval.NewGuidedAction(m.Init), map[Route]*eval.Action{}
	m.guided.marked = sync.OnceValues(func() (*term.Term, []term.Branch) { return term.Marked(m.Next) })
}

func (m *Model) defines(name string) bool {
	definition, _ := m.visible(name)
	return definition != nil
}

// visible returns the definition that a name such as I!Op has at the end of the module, or nil, and the way to it.
func (m *Model) visible(name string) (_ *resolve.Definition, via []*resolve.Instance) {
	in := m.Module
	for part := range strings.SplitSeq(name, "!") {
		entry := in.Scope[part]
		via = append(via, entry.Via...)
		instance, isInstance := entry.Symbol.(*resolve.Instance)
		if !isInstance {
			definition, _ := entry.Symbol.(*resolve.Definition)
			return definition, via
		}
		in, via = instance.Module, append(via, instance)
	}
	return nil, nil
}

// Parameters names those of an action of the vocabulary. If its calls differ in their number, these are the most.
func (m *Model) Parameters(action int) (names []string) {
	call := slices.MaxFunc(m.guided.calls[action], func(a, b *term.Term) int { return len(a.Actuals) - len(b.Actuals) })
	if defined, ok := call.Written.Symbol.(*resolve.Definition); ok {
		for _, parameter := range defined.Params {
			names = append(names, parameter.Name)
		}
	}
	for len(names) < len(call.Actuals) { // a constant operator's have no names
		names = append(names, "argument "+strconv.Itoa(len(names)+1))
	}
	return names[:len(call.Actuals)]
}

// GuidedInit is Init, to be guided by what a header says of the first state.
func (m *Model) GuidedInit() *eval.Action { return m.guided.init }

// Guided returns the steps of Next along a route, to be guided by an event.
func (m *Model) Guided(route Route) *eval.Action {
	g := &m.guided
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.routes[route] == nil {
		g.routes[route] = eval.NewGuidedAction(m.along(route))
	}
	return g.routes[route]
}

func (m *Model) along(route Route) *term.Term {
	next := m.Next
	if route.Marked {
		next, _ = m.guided.marked()
	}
	if route.Action < 0 {
		return next
	}
	action := &m.Vocabulary.Actions[route.Action]
	choices := action.ChoicesAmong(route.Arity)
	var ways []*term.Term
	for _, call := range m.guided.calls[route.Action] {
		if route.Arity >= 0 && route.Arity != len(call.Actuals)+choices {
			continue
		}
		way := term.Via(next, call, choices)
		if action.OnlyControl {
			way = m.guided.control.Only(way)
		}
		if way != nil {
			ways = append(ways, way)
		}
	}
	if len(ways) == 1 {
		return ways[0]
	}
	return term.New(term.Or, next.At, ways...)
}

// Branches lists the actions of Next and the ways through them, as a marked route numbers them.
func (m *Model) Branches() []term.Branch {
	_, branches := m.guided.marked()
	return branches
}

// NextOnlyChooses reports whether the first of the Branches is Next itself, and has no way but other actions.
// Every step takes it, so coverage leaves it out.
func (m *Model) NextOnlyChooses() bool {
	all := m.Branches()
	return m.Next.Op == term.Call && len(all) > 0 &&
		slices.ContainsFunc(all[1:], func(b term.Branch) bool { return b.Whole }) &&
		!slices.ContainsFunc(all, func(b term.Branch) bool { return !b.Whole && !b.Guard && b.Action == all[0].Action })
}
