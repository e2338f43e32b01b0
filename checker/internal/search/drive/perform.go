package drive

import (
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/tracer"
)

// A Fault is a function of the program that did not return, or returned an error.
type Fault struct {
	In   string // the action, or Start or Stop
	Kind FaultKind
	Err  error
}

// A FaultKind says what a function did.
type FaultKind string

// The kinds of Fault.
const (
	Failed   FaultKind = "returned an error"
	Panicked FaultKind = "panicked"
	Hung     FaultKind = "did not return"
	Exited   FaultKind = "ended its goroutine"
)

func (f *Fault) String() string { return fmt.Sprintf("%s %s: %v", f.In, f.Kind, f.Err) }

// guarded runs a function of the program on a goroutine of its own, which is left behind if it hangs.
func (d *Driver) guarded(name string, function func() error) *Fault {
	ended := make(chan *Fault, 1)
	go func() {
		fault := &Fault{name, Exited, errors.New("to fail a run, return an error in place of calling t.Fatal")}
		defer func() {
			if cause := recover(); cause != nil {
				fault = &Fault{name, Panicked, fmt.Errorf("%v\n%s", cause, programStack())}
			}
			ended <- fault
		}()
		if err := function(); err != nil {
			fault = &Fault{name, Failed, err}
		} else {
			fault = nil
		}
	}()
	select {
	case fault := <-ended:
		return fault
	case <-time.After(d.program.Patience):
		return &Fault{name, Hung, fmt.Errorf("the spec enables it, but it still ran after %v", d.program.Patience)}
	}
}

// programStack is the frames between a panic and the driver.
func programStack() string {
	_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
	stack, _, _ = strings.Cut(stack, "\nreflect.Value.call(")
	lines := strings.SplitN(stack, "\n", 3)
	return lines[len(lines)-1]
}

// fits says why a function cannot perform an action with so many parameters.
func fits(f reflect.Value, action string, arity int) error {
	switch {
	case f.Kind() != reflect.Func || f.IsNil():
		return fmt.Errorf("what is given for %s is no function", action)
	case f.Type().NumIn() > arity || f.Type().IsVariadic():
		return fmt.Errorf("the function for %s is a %s, with more parameters than the action's %d", action, f.Type(), arity)
	}
	return nil
}

// prepare converts a call's arguments to what a function takes. Of its results only a last error counts.
func (d *Driver) prepare(f reflect.Value, c Call) (perform func() error, err error) {
	args := make([]reflect.Value, len(c.Args))
	for i, arg := range c.Args {
		args[i] = reflect.New(f.Type().In(i)).Elem()
		if err := convert(d.spec.Model.Order, arg, args[i]); err != nil {
			return nil, fmt.Errorf("argument %d: %w", i+1, err)
		}
	}
	return func() (err error) {
		if results := f.Call(args); len(results) > 0 {
			err, _ = results[len(results)-1].Interface().(error)
		}
		return err
	}, nil
}

// plainArguments gives all of a call's arguments as the tracer takes them.
func (d *Driver) plainArguments(c Call) []any {
	_, args := c.Step()
	plain := make([]any, len(args))
	for i, arg := range args {
		if convert(d.spec.Model.Order, arg, reflect.ValueOf(&plain[i]).Elem()) != nil {
			plain[i] = tracer.Any
		}
	}
	return plain
}
