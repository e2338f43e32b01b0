package trace

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// stepDecoder turns the members of events into Steps. It decodes a member whose text repeats only once.
type stepDecoder struct {
	vocabulary *Vocabulary
	patterns   pattern.Parser
	json       jx.Decoder

	actions textcache.Cache[int]
	args    textcache.Cache[[]*pattern.Pattern]
	states  textcache.Cache[[]Part]
	locals  textcache.Cache[[]Part]
	sources textcache.Cache[string]

	// Room that is used again for each event.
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
		(*stepDecoder).state, (*stepDecoder).local, (*stepDecoder).clock,
	} {
		if err := read(d, o, s); err != nil {
			return err
		}
	}
	if s.Action < 0 && len(s.Whole) == 0 {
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
	return nil
}

func (d *stepDecoder) action(o *object, s *Step) (err error) {
	text := o.values[actionKey]
	switch {
	case text == nil:
		s.Action = -1
	case text[0] == '"' && string(text) != `""`:
		s.Action, err = d.actions.Decode(text, func() (int, error) { return d.vocabulary.Action(unquote(text)) })
	default:
		err = wrongType(actionKey, "the name of an action", text)
		// This is how the tracer ends a trace when it cannot log a value.
		i := slices.IndexFunc(o.members, func(m member) bool { return m.text == "error" && m.value[0] == '"' })
		if i >= 0 && string(text) == "null" {
			err = fmt.Errorf("the program could not log a step: %.500s", unquote(o.members[i].value))
		}
	}
	return err
}

func (d *stepDecoder) arguments(o *object, s *Step) (err error) {
	text := o.given(argsKey)
	switch {
	case text == nil, s.Action < 0 && string(text) == "[]":
		return nil
	case text[0] != '[':
		return wrongType(argsKey, "an array with one pattern for each parameter", text)
	case s.Action < 0:
		return errors.New(`"args" needs an "action" whose arguments they are`)
	}
	s.Args, err = d.args.Decode(text, func() ([]*pattern.Pattern, error) {
		d.json.ResetBytes(text)
		list, err := d.patterns.Read(&d.json)
		if err != nil {
			return nil, fmt.Errorf(`in "args": %w`, err)
		}
		if list.Elements == nil {
			return []*pattern.Pattern{}, nil
		}
		return list.Elements, nil
	})
	if err != nil {
		return err
	}
	return d.vocabulary.Actions[s.Action].checkArity(len(s.Args))
}

func (d *stepDecoder) node(o *object, s *Step) error {
	text := o.given(nodeKey)
	if text == nil {
		return nil
	}
	if text[0] == '"' {
		s.NodeKey = d.patterns.Key(unquoteBytes(text))
	} else if n, err := pattern.Integer(text); isNumber(text) && err == nil {
		d.digits = strconv.AppendInt(d.digits[:0], n, 10)
		s.NodeKey = d.patterns.Key(d.digits)
	} else {
		return wrongType(nodeKey, "a string or an integer", text)
	}
	s.Node = s.NodeKey.Name()
	return nil
}

func (d *stepDecoder) state(o *object, s *Step) (err error) {
	if text := o.given(stateKey); text != nil {
		s.State, err = d.states.Decode(text, func() ([]Part, error) { return d.variables(stateKey, text, nil) })
		s.Whole = s.State
	}
	return err
}

func (d *stepDecoder) local(o *object, s *Step) (err error) {
	text := o.given(localKey)
	if text == nil {
		return nil
	}
	if s.NodeKey == nil && text[0] == '{' {
		return errors.New(`"local" needs a "node", as it speaks of variable[node]`)
	}
	s.Local, err = d.locals.Decode(text, func() ([]Part, error) { return d.variables(localKey, text, nil) })
	s.joinParts()
	return err
}

// variables reads an object from variables to patterns, leaving out the names that skip accepts.
func (d *stepDecoder) variables(k key, text []byte, skip func(name string) bool) ([]Part, error) {
	if text[0] != '{' {
		return nil, wrongType(k, "an object from variables to patterns", text)
	}
	clear(d.said)
	d.parts = d.parts[:0]
	d.json.ResetBytes(text)
	err := eachMember(&d.json, func(key []byte) error {
		name := d.patterns.Key(key).Name()
		if skip != nil && skip(name) {
			return d.json.Skip()
		}
		variable, err := d.vocabulary.variable(name, d.patterns.Exact)
		if err != nil {
			return err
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
	return slices.Clone(d.parts), err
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
	d.json.ResetBytes(text)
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
