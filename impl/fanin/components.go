package fanin

import (
	"context"
	"fmt"
	"reflect"
	"slices"
)

// A primitive is a component with code of its own.
type primitive struct {
	inputs, outputs []string
	body            func(context.Context, *Ports) error

	// What the spec is told of it. The kind is empty for a Func.
	kind  string
	holds []any
}

func (p *primitive) ports() (inputs, outputs []string) { return p.inputs, p.outputs }

// Func is a component of your own. Each node made of it calls body once. An error
// from body ends the run; body must return when ctx ends or a port gives an error.
func Func(inputs, outputs []string, body func(ctx context.Context, ports *Ports) error) Component {
	return &primitive{inputs: slices.Clone(inputs), outputs: slices.Clone(outputs), body: body}
}

// reacting makes a component that calls react for each value on its input "in".
func reacting(kind string, outputs []string, react func(*Ports, any) error) *primitive {
	body := func(_ context.Context, ports *Ports) error {
		for {
			value, err := ports.Receive("in")
			if err != nil {
				return err
			}
			if err := react(ports, value); err != nil {
				return err
			}
		}
	}
	return &primitive{kind: kind, inputs: []string{"in"}, outputs: outputs, body: body}
}

// Emit sends the values on "out", one after another. It has no input.
func Emit(values ...any) Component {
	values = slices.Clone(values)
	body := func(_ context.Context, ports *Ports) error {
		return forEach(values, func(value any) error { return ports.Send("out", value) })
	}
	return &primitive{kind: "emit", holds: values, outputs: []string{"out"}, body: body}
}

// Pass sends on "out" what it gets on "in".
func Pass() Component {
	return reacting("pass", []string{"out"}, func(ports *Ports, value any) error {
		return ports.Send("out", value)
	})
}

// Println prints each value that it gets on "in", and then sends it on "out".
func Println() Component {
	return reacting("println", []string{"out"}, func(ports *Ports, value any) error {
		if err := ports.println(value); err != nil {
			return err
		}
		return ports.Send("out", value)
	})
}

// If gets booleans on "in". It sends true on "then", and false on "else".
func If() Component {
	return reacting("if", []string{"then", "else"}, func(ports *Ports, value any) error {
		switch value {
		case true:
			return ports.Send("then", value)
		case false:
			return ports.Send("else", value)
		}
		return wrongType(value, "a bool")
	})
}

// Lock holds a value back, and sends it on "out" each time anything comes on "in".
func Lock(value any) Component {
	lock := reacting("lock", []string{"out"}, func(ports *Ports, _ any) error {
		return ports.Send("out", value)
	})
	lock.holds = []any{value}
	return lock
}

// Countdown gets ints on "in". For a positive n it sends n-1 on "again", and it
// sends any other on "out". Connect "again" to "in" to make a loop.
func Countdown() Component {
	return reacting("countdown", []string{"again", "out"}, func(ports *Ports, value any) error {
		n, ok := value.(int)
		switch {
		case !ok:
			return wrongType(value, "an int")
		case n > 0:
			return ports.Send("again", n-1)
		}
		return ports.Send("out", n)
	})
}

// Iterate gets slices on "in", and sends their elements on "item" as fast as
// they are taken.
func Iterate() Component {
	return reacting("iterate", []string{"item"}, func(ports *Ports, list any) error {
		return forEach(list, func(item any) error { return ports.Send("item", item) })
	})
}

// For gets slices on "in" and gives their elements to body, one at a time: the
// next goes to body's "in" only when body has answered the last with one message
// on its "out". After the last answer, For sends the slice on "out".
func For(body Component) Component {
	items := reacting("step", []string{"item", "out"}, func(ports *Ports, list any) error {
		err := forEach(list, func(item any) error {
			if err := ports.Send("item", item); err != nil {
				return err
			}
			_, err := ports.Receive("next")
			return err
		})
		if err != nil {
			return err
		}
		return ports.Send("out", list)
	})
	items.inputs = append(items.inputs, "next")
	return &Graph{
		Inputs:  []string{"in"},
		Outputs: []string{"out"},
		Nodes:   map[string]Component{"items": items, "body": body},
		Connections: []Connection{
			{"in", "items.in"},
			{"items.item", "body.in"},
			{"body.out", "items.next"},
			{"items.out", "out"},
		},
	}
}

func forEach(list any, do func(item any) error) error {
	items := reflect.ValueOf(list)
	if items.Kind() != reflect.Slice {
		return wrongType(list, "a slice")
	}
	for i := range items.Len() {
		if err := do(items.Index(i).Interface()); err != nil {
			return err
		}
	}
	return nil
}

func wrongType(value any, want string) error {
	return fmt.Errorf("got %v (%T), but needs %s", value, value, want)
}
