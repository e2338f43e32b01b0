package tracer

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
)

// A Field is one thing that a step says: see [Args], [State] and [Local].
type Field struct {
	section section
	name    string
	value   any
}

type section uint8

const (
	argsSection section = iota + 1
	stateSection
	localSection
)

// Args gives the action's arguments, one for each parameter.
func Args(values ...any) Field { return Field{section: argsSection, value: values} }

// State says what a variable of the spec holds after the step.
func State(variable string, value any) Field { return Field{stateSection, variable, value} }

// Local says what variable[node] holds after the step, for the tracer's own node.
func Local(variable string, value any) Field { return Field{localSection, variable, value} }

func (e *encoder) fields(action string, fields []Field, hasNode bool) {
	var count [localSection + 1]int
	for i := range fields {
		count[fields[i].section]++
		if fields[i].section == argsSection {
			e.raw(`,"args":`)
			e.labelled("args", reflect.ValueOf(fields[i].value))
		}
	}
	if count[stateSection] > 0 {
		e.section(`,"state":{`, stateSection, fields)
	}
	if count[localSection] > 0 {
		e.section(`,"local":{`, localSection, fields)
	}
	switch {
	case count[argsSection] > 1:
		e.fail(errors.New("tracer.Args is given twice"))
	case count[localSection] > 0 && !hasNode:
		e.fail(errors.New("tracer.Local needs a tracer from Node"))
	case action == "" && count[stateSection]+count[localSection] == 0:
		e.fail(errors.New("a step needs an action, tracer.State or tracer.Local"))
	}
}

func (e *encoder) section(opening string, s section, fields []Field) {
	e.raw(opening)
	for i := range fields {
		if fields[i].section == s {
			e.namedValue(fields[i].name, fields[i].value)
		}
	}
	e.end('}')
}

func (e *encoder) namedValue(name string, value any) {
	e.key(name)
	e.labelled(name, reflect.ValueOf(value))
	e.raw(",")
}

// labelled writes v, and puts name in front of the error if that fails.
func (e *encoder) labelled(name string, v reflect.Value) {
	if e.err != nil {
		return
	}
	if e.value(v); e.err != nil {
		e.err = fmt.Errorf("%s: %w", strconv.Quote(name), e.err)
	}
}
