package trace

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// stepDecoder turns the members of events into Steps.
type stepDecoder struct {
	vocabulary *Vocabulary
	patterns   pattern.Parser
	json       jx.Decoder
	skip       func(name string) bool // if set, tells the keys of a state that are not read

	actions textcache.Cache[[]int]
	sources textcache.Cache[string]

	// Room that is used again for each event.
	named  []int // the event's actions; -1 is UNCHANGED
	digits []byte
	parts  []Part
	ticks  []Tick
	said   []bool // by variable
}

func newStepDecoder(v *Vocabulary) *stepDecoder {
	return &stepDecoder{
		vocabulary: v,
		patterns:   pattern.Parser{IsModelValue: v.IsModelValue},
		said:       make([]bool, len(v.Variables)),
	}
}

func (d *stepDecoder) decode(o *object, s *Step) error {
	for _, read := range [...]func(*stepDecoder, *object, *Step) error{
		(*stepDecoder).action, (*stepDecoder).arguments, (*stepDecoder).node,
		(*stepDecoder).state, (*stepDecoder).local, (*stepDecoder).clock, (*stepDecoder).via, (*stepDecoder).before,
	} {
		if err := read(d, o, s); err != nil {
			return err
		}
	}
	if d.named == nil && len(s.Whole) == 0 && s.Derived == nil && s.Before == nil {
		return errors.New(`the event says nothing: it has no "action", and no pattern but null`)
	}
	if time := o.given(timeKey); time != nil && time[0] == '"' {
		s.Time = unquote(time)
	} else {
		s.Time = string(time)
	}
	if source := o.given(sourceKey); source != nil && source[0] == '"' {
		s.Source, _ = d.sources.Decode(source, func() (string, error) { return unquote(source), nil })
	}
	s.Start, s.End = string(o.given(startKey)), string(o.given(endKey))
	if s.Action < 0 {
		for _, action := range d.named {
			s.addWay(action)
		}
	}
	return nil
}

func (d *stepDecoder) action(o *object, s *Step) (err error) {
	text := o.values[actionKey]
	if s.Action, d.named = -1, nil; text == nil {
		return nil
	}
	if d.named, err = d.actions.Decode(text, func() ([]int, error) { return d.actionsIn(text) }); len(d.named) == 1 {
		s.Action = d.named[0]
	} else if err != nil {
		// This is how the tracer ends a trace when it cannot log a value.
		i := slices.IndexFunc(o.members, func(m member) bool { return m.text == "error" && m.value[0] == '"' })
		if i >= 0 && string(text) == "null" {
			err = fmt.Errorf("the program could not log a step: %.500s", unquote(o.members[i].value))
		}
	}
	return err
}

func (d *stepDecoder) arguments(o *object, s *Step) (err error) {
	s.Args, err = d.argumentsOf(d.named, o.given(argsKey))
	return err
}

func (d *stepDecoder) argumentsOf(actions []int, text []byte) ([]*pattern.Pattern, error) {
	switch {
	case text == nil, actions == nil && string(text) == "[]":
		return nil, nil
	case text[0] != '[':
		return nil, wrongType(argsKey, "an array with one pattern for each parameter", text)
	case actions == nil:
		return nil, errors.New(`"args" needs an "action" whose arguments they are`)
	}
	d.json.ResetBytes(value.KeepSurrogates(text))
	list, err := d.patterns.Read(&d.json)
	if err != nil {
		return nil, fmt.Errorf(`in "args": %w`, err)
	}
	args := list.Elements
	if args == nil {
		args = []*pattern.Pattern{}
	}
	for _, action := range actions {
		if err == nil && action >= 0 {
			err = d.vocabulary.Actions[action].checkArity(len(args))
		}
	}
	return args, err
}

func (d *stepDecoder) node(o *object, s *Step) error {
	text := o.given(nodeKey)
	if text == nil {
		return nil
	}
	if text[0] == '"' {
		s.NodeKey = d.patterns.Key(pattern.Unquote(text))
	} else if n, err := pattern.Integer(text); isNumber(text) && err == nil {
		d.digits = strconv.AppendInt(d.digits[:0], n, 10)
		s.NodeKey = d.patterns.Key(d.digits)
	} else {
		return wrongType(nodeKey, "a string or an integer", text)
	}
	s.Node = s.NodeKey.Name()
	return nil
}

// patterns is what a "state" or a "local" says.
type patterns struct {
	parts       []Part
	definitions []definition
}

func (d *stepDecoder) state(o *object, s *Step) error {
	text := o.given(stateKey)
	if text == nil {
		return nil
	}
	said, err := d.variables(stateKey, text)
	s.State, s.Whole = said.parts, said.parts
	for _, definition := range said.definitions {
		s.Derived = append(s.Derived, Derived{Name: definition.name, Pattern: definition.pattern})
	}
	return err
}

func (d *stepDecoder) local(o *object, s *Step) error {
	text := o.given(localKey)
	if text == nil {
		return nil
	}
	if s.NodeKey == nil && text[0] == '{' {
		return errors.New(`"local" needs a "node", as it speaks of variable[node]`)
	}
	said, err := d.variables(localKey, text)
	s.Local = said.parts
	s.joinParts()
	for _, definition := range said.definitions {
		s.Derived = append(s.Derived, definition.at(s.NodeKey, isNumber(o.values[nodeKey])))
	}
	return err
}

// variables reads an object from variables and definitions to patterns.
func (d *stepDecoder) variables(k key, text []byte) (said patterns, err error) {
	if text[0] != '{' {
		return said, wrongType(k, "an object from variables to patterns", text)
	}
	clear(d.said)
	d.parts = d.parts[:0]
	d.json.ResetBytes(value.KeepSurrogates(text))
	err = eachMember(&d.json, func(key []byte) error {
		name := d.patterns.Key(key).Name()
		if d.skip != nil && d.skip(name) {
			return d.json.Skip()
		}
		variable, err := d.vocabulary.variable(name, d.patterns.Exact)
		if err != nil {
			return d.definition(k, name, &said, err)
		}
		if d.said[variable] {
			return pattern.Twice(d.vocabulary.Variables[variable])
		}
		d.said[variable] = true
		p, err := d.patterns.Read(&d.json)
		if err != nil {
			return fmt.Errorf("in %s.%s: %w", keyNames[k], name, err)
		}
		if p != nil {
			d.parts = append(d.parts, Part{variable, p})
		}
		return nil
	})
	said.parts = slices.Clone(d.parts)
	said.definitions = slices.DeleteFunc(said.definitions, func(d definition) bool { return d.pattern == nil })
	return said, err
}

func (d *stepDecoder) clock(o *object, s *Step) error {
	const want = "an object from nodes to counts, each 0 or more"
	text := o.given(vcKey)
	if text == nil {
		return nil
	}
	if text[0] != '{' {
		return wrongType(vcKey, want, text)
	}
	d.ticks = d.ticks[:0]
	d.json.ResetBytes(value.KeepSurrogates(text))
	err := eachMember(&d.json, func(name []byte) error {
		digits, _ := d.json.Raw()
		n, ok := count(digits)
		if !ok {
			return wrongType(vcKey, want, text)
		}
		d.ticks = append(d.ticks, Tick{d.patterns.Key(name).Name(), n})
		return nil
	})
	s.VC = append(make([]Tick, 0, len(d.ticks)), d.ticks...)
	slices.SortFunc(s.VC, byNode)
	for i := 1; i < len(s.VC); i++ {
		if s.VC[i].Node == s.VC[i-1].Node {
			return pattern.Twice(s.VC[i].Node)
		}
	}
	return err
}
