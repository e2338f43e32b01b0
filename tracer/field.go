package tracer

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
)

// A Field is one thing that a step says: see [Args], [State], [Local], [Or], [Via] and [Before].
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
	orSection
	viaSection
	beforeSection
	sectionCount
)

// Unchanged is the action of a step that changes no variable, such as a refusal.
const Unchanged = "UNCHANGED"

// Args gives the action's arguments, one for each parameter.
func Args(values ...any) Field { return Field{section: argsSection, value: values} }

// State says what a variable of the spec holds after the step.
func State(variable string, value any) Field { return Field{stateSection, variable, value} }

// Local says what variable[node] holds after the step, for the tracer's own node.
func Local(variable string, value any) Field { return Field{localSection, variable, value} }

// Or names another action that the step may be. The arguments go with whichever it is.
func Or(action string) Field { return Field{section: orSection, name: action} }

// Via names an action that the program may have taken just before the step, any number of times, without logging it.
// If there are no args, any will do. It needs Version 2.
func Via(action string, args ...any) Field { return Field{viaSection, action, args} }

// Before says, with [State] and [Local], what held before the step and its [Via] steps. It needs Version 2.
func Before(fields ...Field) Field { return Field{section: beforeSection, value: fields} }

func counts(fields []Field) (count [sectionCount]int) {
	for i := range fields {
		count[fields[i].section]++
	}
	return count
}

// step writes the members of an event that say what happened.
func (e *encoder) step(action string, first Field, fields []Field, hasNode bool, version int) {
	count := counts(fields)
	if action != "" {
		e.actions(action, fields, count[orSection] > 0)
	}
	if first.section == argsSection {
		e.args(first)
		count[argsSection]++
	} else if first.section != 0 {
		e.fail(errors.New("StepOfCaller takes its arguments from tracer.Args"))
	}
	for i := range fields {
		switch fields[i].section {
		case argsSection:
			e.args(fields[i])
		case beforeSection:
			e.before(fields[i].value.([]Field), hasNode)
		default:
		}
	}
	if count[viaSection] > 0 {
		e.via(fields)
	}
	e.variables(fields, hasNode)
	switch {
	case count[argsSection] > 1:
		e.fail(errors.New("tracer.Args is given twice"))
	case count[beforeSection] > 1:
		e.fail(errors.New("tracer.Before is given twice"))
	case action == "" && count[orSection] > 0:
		e.fail(errors.New("tracer.Or needs a first action"))
	case action == "" && count[stateSection]+count[localSection] == 0:
		e.fail(errors.New("a step needs an action, tracer.State or tracer.Local"))
	case count[viaSection]+count[beforeSection] > 0 && version < 2:
		e.fail(errors.New("tracer.Via and tracer.Before need Version 2 in tracer.Options"))
	}
}

func (e *encoder) args(f Field) {
	e.raw(`,"args":`)
	e.labelled("args", reflect.ValueOf(f.value))
}

func (e *encoder) actions(first string, fields []Field, several bool) {
	if e.raw(`,"action":`); !several {
		e.string(first)
		return
	}
	e.raw("[")
	e.string(first)
	for i := range fields {
		if fields[i].section == orSection {
			e.raw(",")
			e.string(fields[i].name)
		}
	}
	e.raw("]")
}

func (e *encoder) via(fields []Field) {
	e.raw(`,"via":[`)
	for i := range fields {
		if fields[i].section != viaSection {
			continue
		}
		e.raw(`{"action":`)
		e.string(fields[i].name)
		if args := reflect.ValueOf(fields[i].value); args.Len() > 0 {
			e.raw(`,"args":`)
			e.labelled(fields[i].name, args)
		}
		e.raw("},")
	}
	e.end(']')
}

func (e *encoder) before(fields []Field, hasNode bool) {
	if count := counts(fields); len(fields) == 0 || count[stateSection]+count[localSection] < len(fields) {
		e.fail(errors.New("tracer.Before takes one or more of tracer.State and tracer.Local"))
		return
	}
	e.raw(`,"before":`)
	opening := len(e.buf)
	e.variables(fields, hasNode)
	e.buf[opening] = '{' // in place of the comma before the first member
	e.raw("}")
}

func (e *encoder) variables(fields []Field, hasNode bool) {
	count := counts(fields)
	if count[stateSection] > 0 {
		e.section(`,"state":{`, stateSection, fields)
	}
	if count[localSection] > 0 {
		e.section(`,"local":{`, localSection, fields)
		if !hasNode {
			e.fail(errors.New("tracer.Local needs a tracer from Node"))
		}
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
