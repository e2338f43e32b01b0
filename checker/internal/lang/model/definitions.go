package model

import (
	"fmt"
	"strings"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Definition is a function of the state that events have patterns on.
type Definition struct {
	*eval.Expression
	Parameters int
	Slot       int // of its parameter, if it has one
}

// definitions lowers each Definition when an event first names it.
type definitions struct {
	loader *resolve.Loader
	mu     sync.RWMutex
	byName map[string]*Definition
}

// Definition returns the definition of a trace.Derived.
func (m *Model) Definition(name string) *Definition {
	m.definitions.mu.RLock()
	defer m.definitions.mu.RUnlock()
	return m.definitions.byName[name]
}

// parametersOf is Vocabulary.Definition.
func (m *Model) parametersOf(name string) (int, error) {
	if known := m.Definition(name); known != nil {
		return known.Parameters, nil
	}
	defined := m.definitionNamed(name)
	switch {
	case defined == nil || defined.Native != nil:
		return -1, nil
	case len(defined.Params) > 1:
		return len(defined.Params), nil
	}
	d, err := m.lowerDefinition(name, len(defined.Params))
	if err != nil {
		return 0, err
	}
	m.definitions.mu.Lock()
	defer m.definitions.mu.Unlock()
	m.definitions.byName[name] = d
	return d.Parameters, nil
}

func (m *Model) definitionNamed(name string) *resolve.Definition {
	in := m.Module
	for {
		part, rest, more := strings.Cut(name, "!")
		switch symbol := in.Scope[part].Symbol.(type) {
		case *resolve.Instance:
			in, name = symbol.Module, rest
			continue
		case *resolve.Definition:
			if !more {
				return symbol
			}
		}
		return nil
	}
}

func (m *Model) lowerDefinition(name string, parameters int) (*Definition, error) {
	text := name
	if parameters == 1 {
		text = `[the_node_ \in STRING |-> ` + name + `(the_node_)]`
	}
	notOfOneState := fmt.Errorf("%s is not computed from one state, so no pattern can be on it", name)
	e, err := m.definitions.loader.Expression(m.Module, "the event", text)
	if err != nil {
		return nil, notOfOneState
	}
	t, err := m.Program.Lower(e)
	if err != nil {
		return nil, err
	}
	d := &Definition{Parameters: parameters}
	if parameters == 1 {
		t = t.Bare()
		d.Slot, t = t.Binds[0], t.Args[1]
	}
	if t.IsAction() || t.Flags&(term.Temporal|term.Changing) != 0 {
		return nil, notOfOneState
	}
	d.Expression = eval.NewExpression(t)
	return d, nil
}

// Value evaluates the definition of a pattern in a state. If the node may stand for several values, the first for
// which the definition has a value counts, and is returned too.
func (d *Definition) Value(machine *eval.Machine, of trace.Derived, state eval.State) (result, node value.Value, first error) {
	if d.Parameters == 0 {
		result, first = machine.Value(d.Expression, state, nil)
		return result, nil, first
	}
	for _, node := range of.Node {
		machine.Bind(d.Slot, node)
		result, err := machine.Value(d.Expression, state, nil)
		if err == nil {
			return result, node, nil
		}
		if first == nil {
			first = err
		}
	}
	return nil, nil, first
}
