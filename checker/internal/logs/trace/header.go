package trace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// Version is the newest version of the format that this package reads.
const Version = 2

// Header is what a trace says of itself. Its Line is 0 if the file has none.
type Header struct {
	Place
	Spec      string
	Constants []Binding // each gives a whole value: Pattern.Constant does not fail
	Hidden    []string
	Init      []Binding
	From      []Binding       // whole values, as the Constants are
	Meta      json.RawMessage // nil if absent

	version  int
	resumed  bool
	itf      *firstState // nil but for ITF
	aliased  bool        // Init may have names that are no variables
	hiddenAt Place
	suspects []suspect
}

// Binding is a name and its pattern in a header.
type Binding struct {
	Place
	Name    string
	Pattern *pattern.Pattern
}

// suspect is a key that is a typo of "constants" if its value names one.
type suspect struct {
	Place
	member
}

func parseHeader(o *object, at Place, notes *record.Notes) (h *Header, err error) {
	version, ok := count(o.values[versionKey])
	switch {
	case !ok || version == 0:
		return nil, wrongType(versionKey, fmt.Sprintf("the version of the format, from 1 to %d", Version), o.values[versionKey])
	case version > Version:
		return nil, fmt.Errorf("the trace has format version %d, newer than the %d that this checker knows; update tracecheck", version, Version)
	case o.isEvent():
		return nil, errors.New(`an object cannot be both a header ("tracecheck") and an event ("action", "state" or "local")`)
	}
	if int(version) > max(o.version, 1) {
		o = o.inVersion(int(version))
	}
	if err := o.sortKeys(notes); err != nil {
		return nil, err
	}
	h = &Header{Place: at, hiddenAt: at, version: int(version), Meta: bytes.Clone(o.given(metaKey))}
	for _, field := range []struct {
		key  key
		into any
		want string
	}{
		{specKey, &h.Spec, "the name of a module"},
		{hiddenKey, &h.Hidden, "an array of names of actions"},
		{resumedKey, &h.resumed, "true or false"},
	} {
		if text := o.given(field.key); text != nil && json.Unmarshal(text, field.into) != nil {
			return nil, wrongType(field.key, field.want, text)
		}
	}
	if strings.ContainsAny(h.Spec, `/\`) {
		return nil, fmt.Errorf("%w; give a path with --spec", wrongType(specKey, "the name of a module", o.values[specKey]))
	}
	for _, m := range o.members {
		switch o.nearMiss(m) {
		case constantsKey:
			h.suspects = append(h.suspects, suspect{at, member{m.spelling, bytes.Clone(m.value)}})
		case fromKey:
			return nil, m.typo(fromKey)
		}
	}
	var parser pattern.Parser
	if h.Init, err = bindings(&parser, initKey, o.given(initKey), at, nil); err != nil {
		return nil, err
	}
	if h.Constants, err = bindings(&parser, constantsKey, o.given(constantsKey), at, nil); err != nil {
		return nil, err
	}
	if h.From, err = bindings(&parser, fromKey, o.given(fromKey), at, nil); err != nil {
		return nil, err
	}
	return h, cmp.Or(checkWhole(constantsKey, h.Constants), checkWhole(fromKey, h.From))
}

// bindings reads an object from names to patterns, leaving out the names that skip accepts.
func bindings(parser *pattern.Parser, k key, text []byte, at Place, skip func(string) bool) (all []Binding, err error) {
	if text == nil {
		return nil, nil
	}
	if text[0] != '{' {
		return nil, wrongType(k, "an object from names to values", text)
	}
	d, seen := jx.DecodeBytes(value.KeepSurrogates(text)), map[string]bool{}
	err = eachMember(d, func(key []byte) error {
		name := string(key)
		if skip != nil && skip(name) {
			return d.Skip()
		}
		if seen[name] {
			return pattern.Twice(name)
		}
		seen[name] = true
		p, err := parser.Read(d)
		if err != nil {
			return fmt.Errorf("in %s[%q]: %w", keyNames[k], record.Show(key), err)
		}
		all = append(all, Binding{at, name, p})
		return nil
	})
	return all, err
}

func checkWhole(k key, constants []Binding) error {
	for _, c := range constants {
		if _, err := c.plain(); err != nil {
			return fmt.Errorf("in %s[%q]: %w", keyNames[k], pattern.Abridge(c.Name), err)
		}
	}
	return nil
}

// plain is a constant's value in a model without model values.
func (b Binding) plain() (value.Value, error) {
	return b.Pattern.Constant(func(string) bool { return false })
}

// CheckConstants refuses a constant that is not among names, and a misspelt "constants". Call it before the header's
// constants are used, so that a typo is not reported as a constant without a value.
func (h *Header) CheckConstants(names []string) error {
	for _, s := range h.suspects {
		if namesAny(s.value, names) {
			return s.wrap(s.typo(constantsKey))
		}
	}
	for _, c := range h.Constants {
		if !slices.Contains(names, c.Name) {
			return c.wrap(Unknown("constant", c.Name, names))
		}
	}
	return nil
}

// Resolve checks every name in the header. It returns what the header says of the initial state, as a step without
// an action, and the hidden actions, by index.
func (h *Header) Resolve(v *Vocabulary) (initial *Step, hidden []int, err error) {
	if err := h.CheckConstants(v.Constants); err != nil {
		return nil, nil, err
	}
	for _, name := range h.Hidden {
		actions, err := v.Hidden(name)
		if err != nil {
			return nil, nil, h.hiddenAt.errorf(`in "hidden": %w`, err)
		}
		hidden = append(hidden, actions...)
	}
	initial = &Step{File: h.File, Action: -1}
	names := map[int]string{}
	given := h.Init
	if h.itf != nil {
		first, err := h.itf.bindings(v)
		if err != nil {
			return nil, nil, err
		}
		given = append(first, given...)
	}
	for _, b := range given {
		variable, err := v.variable(b.Name, h.itf != nil)
		if err != nil && h.aliased {
			continue
		}
		if other := names[variable]; err == nil && other != "" && other != b.Name {
			err = fmt.Errorf("both %s and %s would be the spec's variable %s", other, b.Name, v.Variables[variable])
		}
		if err != nil {
			return nil, nil, b.wrap(err)
		}
		if names[variable] = b.Name; b.Pattern != nil {
			initial.State = join(initial.State, Part{variable, b.Pattern})
		}
	}
	initial.Whole = initial.State
	return initial, hidden, nil
}

// Agree joins the headers of the logs of one run. Where two give the spec, a constant or the hidden actions, they
// must give the same. Each may say its own part of the initial state. The place and Meta are the first that there are.
func Agree(headers []*Header) (*Header, error) {
	all := &Header{}
	var specAt Place
	for _, h := range headers {
		if all.Line == 0 && (h.Line > 0 || all.File == "") {
			all.Place = h.Place
		}
		if all.Meta == nil {
			all.Meta = h.Meta
		}
		if all.Spec == "" {
			all.Spec, specAt = h.Spec, h.Place
		} else if h.Spec != "" && h.Spec != all.Spec {
			return nil, disagree("the spec", h.Place, fmt.Sprintf("%q", h.Spec), specAt, fmt.Sprintf("%q", all.Spec))
		}
		if all.Hidden == nil {
			all.Hidden, all.hiddenAt = h.Hidden, h.hiddenAt
		} else if h.Hidden != nil && !slices.Equal(asSet(h.Hidden), asSet(all.Hidden)) {
			return nil, disagree("the hidden actions", h.Place, fmt.Sprintf("%q", h.Hidden), all.hiddenAt, fmt.Sprintf("%q", all.Hidden))
		}
		if err := cmp.Or(addWhole(&all.Constants, "the constant", h.Constants), addWhole(&all.From, "the start of", h.From)); err != nil {
			return nil, err
		}
		all.Init, all.itf = append(all.Init, h.Init...), cmp.Or(all.itf, h.itf)
		all.aliased = all.aliased || h.aliased
		all.suspects = append(all.suspects, h.suspects...)
	}
	return all, nil
}

// addWhole adds whole values to a list, which may have the same already.
func addWhole(list *[]Binding, noun string, constants []Binding) error {
	known := make(map[string]Binding, len(*list))
	for _, c := range *list {
		known[c.Name] = c
	}
	for _, c := range constants {
		first, ok := known[c.Name]
		if !ok {
			*list = append(*list, c)
			continue
		}
		a, _ := c.plain()
		if b, _ := first.plain(); !value.Same(a, b) {
			what := fmt.Sprintf("%s %q", noun, pattern.Abridge(c.Name))
			return disagree(what, c.Place, c.Pattern.String(), first.Place, first.Pattern.String())
		}
	}
	return nil
}

// continues checks that h, a later header of a file, goes on with the run that first began.
func (h *Header) continues(first *Header) error {
	if !h.resumed {
		return h.errorf(`a header without "resumed":true comes after the start of the trace; ` +
			"two runs in one file cannot be checked as one")
	}
	h.From = nil // the start is long past
	both, err := Agree([]*Header{first, h})
	if err == nil && (len(both.Constants) > len(first.Constants) || len(both.Hidden) > len(first.Hidden)) {
		return h.errorf("a resumed header cannot add constants or hidden actions to those that the trace started with")
	}
	return err
}

func disagree(what string, here Place, this string, there Place, that string) error {
	return here.errorf("headers disagree on %s: %s here, %s at %s", what, pattern.Abridge(this), pattern.Abridge(that), there)
}

func asSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
