package fanin

import (
	"fmt"
	"reflect"

	"github.com/tracecheck/tracecheck/tracer"
)

// Header returns the header for a trace of the program: the spec Fanin, with the
// reduced graph as its constants. The spec knows no [Func], and no values but
// booleans, integers, strings and slices of them; any other is an error.
func (p *Program) Header() (tracer.Options, error) {
	components := map[string]any{}
	for _, n := range p.nodes {
		if n.kind == "" {
			return tracer.Options{}, fmt.Errorf("cannot trace %s: the spec does not know what a Func does", n.name)
		}
		holds, err := constant(n.holds)
		if err != nil {
			return tracer.Options{}, fmt.Errorf("cannot trace %s: %w", n.name, err)
		}
		components[n.name] = tracer.Record("kind", n.kind, "holds", holds)
	}
	connections := make([]tracer.Pattern, len(p.wires))
	for i, w := range p.wires {
		connections[i] = tracer.Tuple([]tracer.Pattern{tracer.Tuple(w.from.pair()), tracer.Tuple(w.to.pair())})
	}
	return tracer.Options{Spec: "Fanin", Constants: map[string]any{"Component": components, "Connection": connections}}, nil
}

// pair is the port as the spec writes it.
func (p port) pair() [2]string { return [2]string{p.owner, p.name} }

// constant marks slices as sequences, since a header would read them as sets.
func constant(value any) (any, error) {
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.Bool || v.Kind() == reflect.String || v.CanInt() || v.CanUint() {
		return value, nil
	}
	if v.Kind() != reflect.Slice {
		return nil, wrongType(value, "a boolean, an integer, a string or a slice")
	}
	var items []any
	err := forEach(value, func(item any) error {
		item, err := constant(item)
		items = append(items, item)
		return err
	})
	return tracer.Tuple(items), err
}
