package trace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// This file decodes what makes a step more than plain: lists of actions, via, before, and definitions as keys.

// unchanged is the name of the step that changes nothing.
const unchanged = "UNCHANGED"

// actionNames reads a name, or an array of them.
func actionNames(text []byte) (names []string, ok bool) {
	if text[0] == '"' {
		return []string{unquote(text)}, string(text) != `""`
	}
	err := jx.DecodeBytes(text).Arr(func(d *jx.Decoder) error {
		name, err := d.Str()
		names = append(names, name)
		return err
	})
	return names, err == nil && names != nil
}

// actionsIn returns the actions that the value of "action" names, each once, with -1 for UNCHANGED.
func (d *stepDecoder) actionsIn(text []byte) (actions []int, err error) {
	names, ok := actionNames(text)
	if !ok {
		return nil, wrongType(actionKey, "the name of an action, or an array of one or more", text)
	}
	for _, name := range names {
		action := -1
		if name != unchanged {
			if action, err = d.vocabulary.Action(name); err != nil {
				return nil, err
			}
		}
		if !slices.Contains(actions, action) {
			actions = append(actions, action)
		}
	}
	return actions, nil
}

// inner takes apart an object that may have only two keys, and must have one of them.
func inner(text []byte, a, b key) (*object, error) {
	o := &object{}
	ok := text[0] == '{' && o.scan(text) && len(o.members) > 0
	for _, m := range o.members {
		if ok = ok && (m.key == a || m.key == b); ok && &m.value[0] != &o.values[m.key][0] {
			return nil, pattern.Twice(keyNames[m.key])
		}
	}
	if !ok {
		return nil, fmt.Errorf("want an object with %q or %q and no other key, not %s", keyNames[a], keyNames[b], pattern.Abridge(string(text)))
	}
	return o, nil
}

func (d *stepDecoder) via(o *object, s *Step) error {
	text := o.given(viaKey)
	if text == nil {
		return nil
	}
	if text[0] != '[' {
		return wrongType(viaKey, `an array of objects with "action" and "args"`, text)
	}
	list := jx.DecodeBytes(text)
	for items, _ := list.ArrIter(); items.Next(); {
		list.Next() // passes white space
		item, _ := list.Raw()
		more, err := d.viaSteps(item)
		if err != nil {
			return fmt.Errorf(`in "via": %w`, err)
		}
		s.Via = append(s.Via, more...)
	}
	return nil
}

func (d *stepDecoder) viaSteps(text []byte) (steps []*Step, err error) {
	o, err := inner(text, actionKey, argsKey)
	if err != nil {
		return nil, err
	}
	if o.values[actionKey] == nil {
		return nil, errors.New(`each step needs an "action"`)
	}
	actions, err := d.actionsIn(o.values[actionKey])
	if err != nil {
		return nil, err
	}
	args, err := d.argumentsOf(actions, o.given(argsKey))
	for _, action := range actions {
		if action >= 0 {
			steps = append(steps, &Step{Action: action, Args: args})
		}
	}
	return steps, err
}

func (d *stepDecoder) before(o *object, s *Step) error {
	text := o.given(beforeKey)
	if text == nil {
		return nil
	}
	said, err := inner(text, stateKey, localKey)
	before := &Step{Action: -1, Node: s.Node, NodeKey: s.NodeKey}
	if err == nil {
		said.values[nodeKey] = o.values[nodeKey]
		err = d.state(said, before)
	}
	if err == nil {
		err = d.local(said, before)
	}
	if err != nil {
		return fmt.Errorf(`in "before": %w`, err)
	}
	if len(before.Whole)+len(before.Derived) > 0 {
		s.Before = before
	}
	return nil
}

// A definition is a key of "state" or "local" that is no variable.
type definition struct {
	name      string
	takesNode bool
	pattern   *pattern.Pattern
}

// definition reads the pattern on a name that is no variable. If it is no definition either, the fault is unknown.
func (d *stepDecoder) definition(k key, name string, said *patterns, unknown error) error {
	if d.vocabulary.Definition == nil || d.patterns.Exact {
		return unknown
	}
	parameters, err := d.vocabulary.Definition(name)
	switch {
	case err != nil:
		return fmt.Errorf("in %q: %w", keyNames[k], err)
	case parameters < 0:
		return unknown
	case parameters > 1 || parameters == 1 && k == stateKey:
		return fmt.Errorf(`%s takes arguments; a definition in "state" may take none, and one in "local" only the node`, name)
	case slices.ContainsFunc(said.definitions, func(d definition) bool { return d.name == name }):
		return pattern.Twice(name)
	}
	p, err := d.patterns.Read(&d.json)
	if err != nil {
		return fmt.Errorf("in %s.%s: %w", keyNames[k], name, err)
	}
	said.definitions = append(said.definitions, definition{name, parameters == 1, p})
	return nil
}

// at is what a definition in "local" says, for a node that was written as a number or as a string.
func (d definition) at(node *pattern.Pattern, isNumber bool) Derived {
	if !d.takesNode {
		return Derived{Name: d.name, Pattern: pattern.At(node, d.pattern)}
	}
	readings := slices.Clone(node.Values)
	if last := readings[len(readings)-1]; isNumber || last.Kind() != value.IntKind {
		slices.Reverse(readings) // a model value or an integer comes before the string
	}
	return Derived{Name: d.name, Node: readings, Pattern: d.pattern}
}
