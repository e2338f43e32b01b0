package tracer

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Options describe a trace. All but Source go into its header.
type Options struct {
	// Version is that of the trace format: 1 if it is 0. Calls, From, [Via] and [Before] need 2.
	Version int
	// Spec is the name of the TLA+ module that judges the trace.
	Spec string
	// Constants gives values to the spec's constants. Here a slice is a set;
	// wrap it in [Tuple] for a sequence.
	Constants map[string]any
	// Hidden lists the actions that the program takes without logging them.
	Hidden []string
	// Init says what variables hold in the initial state.
	Init map[string]any
	// From starts variables with these values, and not as the spec's Init says. As in Constants, a slice is a set.
	From map[string]any
	// Meta is shown in reports. It is written by encoding/json.
	Meta any
	// Source records the Go file and line of each call of Step.
	Source bool
}

const headerStart = `{"tracecheck":`

func (l *log) writeHeader(o Options, resumed bool) {
	e := &l.enc
	e.reset()
	e.raw(headerStart)
	e.int(int64(l.version))
	if l.version != 1 && l.version != 2 {
		e.fail(fmt.Errorf("there is no version %d of the trace format", l.version))
	}
	if o.Spec != "" {
		e.raw(`,"spec":`)
		e.string(o.Spec)
	}
	e.namedValues("constants", o.Constants)
	if len(o.Hidden) > 0 {
		e.raw(`,"hidden":`)
		e.value(reflect.ValueOf(o.Hidden))
	}
	if resumed {
		e.raw(`,"resumed":true`)
	} else {
		e.namedValues("init", o.Init)
		e.namedValues("from", o.From)
	}
	if len(o.From) > 0 && l.version < 2 {
		e.fail(errors.New("the option From needs Version 2"))
	}
	if o.Meta != nil {
		meta, err := json.Marshal(o.Meta)
		e.fail(err)
		e.raw(`,"meta":`)
		e.buf = append(e.buf, meta...)
	}
	if e.err != nil {
		l.refuse(fmt.Errorf("header: %w", e.err))
		return
	}
	l.writeLine()
}

func (e *encoder) namedValues(key string, values map[string]any) {
	if len(values) == 0 {
		return
	}
	e.raw(`,"` + key + `":{`)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		e.namedValue(name, values[name])
	}
	e.end('}')
}
