// Package tlcfiles writes the files that TLC's flags ask for, in TLC's formats: a counterexample (this file), the
// graph of states (graph.go) and the behaviours of a simulation (simulated.go). It also reads a counterexample back
// (replay.go).
package tlcfiles

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A counterexample is a behaviour with its value, for a file that holds the module name.
type counterexample struct {
	*explore.Behaviour
	name         string
	graph        value.Value
	nodes, edges []value.Value
}

var traceWriters = map[string]func(*counterexample) []byte{
	"json": func(c *counterexample) []byte {
		// Tuples in place of the sets keep the states in their order.
		return stdlib.JSON(c.Order, c.withNames(twoFields("action", value.NewTuple(c.edges), "state", value.NewTuple(c.nodes))))
	},
	"tlc":       func(c *counterexample) []byte { return c.Host.Binary(c.withNames(c.graph), true) },
	"tla":       func(c *counterexample) []byte { return c.definition("CounterExample", c.graph) },
	"tlcplain":  func(c *counterexample) []byte { return c.definition("Trace", stdlib.ToTrace(c.graph)) },
	"tlcaction": (*counterexample).actionConstraint,
	"dot":       (*counterexample).dot,
}

// TraceFormats lists those that WriteTrace knows.
func TraceFormats() []string { return slices.Sorted(maps.Keys(traceWriters)) }

// WriteTrace is -dumpTrace.
func WriteTrace(format, path string, b *explore.Behaviour) error {
	c := &counterexample{Behaviour: b, name: moduleName(path)}
	var data []byte
	if fault := value.Try(func() {
		c.graph, c.nodes, c.edges = b.CounterExample()
		data = traceWriters[format](c)
	}); fault != nil {
		return fault
	}
	if b.Halted() {
		return errors.New("stopped before its steps were named")
	}
	return save(path, data)
}

func moduleName(path string) string { return strings.TrimSuffix(filepath.Base(path), ".tla") }

func create(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return os.Create(path)
}

func save(path string, data []byte) error {
	file, err := create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func twoFields(name string, v value.Value, otherName string, other value.Value) value.Value {
	return value.NewFunction([]value.Value{value.NewString(name), value.NewString(otherName)}, []value.Value{v, other})
}

func (c *counterexample) withNames(graph value.Value) value.Value {
	names := value.EmptySet
	for _, node := range c.nodes {
		names = value.Union(names, value.Domain(value.At(node, 2)))
	}
	return twoFields("counterexample", graph, "vars", names)
}

func (c *counterexample) definition(name string, v value.Value) []byte {
	return fmt.Appendf(nil, "---- MODULE %s ----\nLOCAL INSTANCE TLC\nLOCAL INSTANCE Integers\n\n%s ==\n  %s\n\n====\n",
		c.name, name, c.Order.Format(v))
}

// actionConstraint is a module by which a model takes the same actions in the same order.
func (c *counterexample) actionConstraint() []byte {
	var modules []string
	var steps strings.Builder
	for i := 1; i <= len(c.edges); i++ {
		call := "TRUE"
		if a := c.Action(i); a != nil && a.Call != nil && len(a.Args) == len(a.Call.Actuals) {
			call, modules = a.Signature(c.Order), append(modules, step.Locate(a.At).Module)
		}
		fmt.Fprintf(&steps, "  \\/ %d = _idx /\\ %s\n", i, call)
	}
	slices.Sort(modules)
	if modules = slices.Compact(modules); len(modules) == 0 {
		modules = []string{c.Module.Name}
	}
	return fmt.Appendf(nil, "---- MODULE %s ----\nEXTENDS %s\n\n_length == %d\n\n_next(_idx) ==\n  \\/ FALSE\n%s\n"+
		"_actionConstraint == _next(LET T == INSTANCE TLC IN T!TLCGet(\"level\"))\n====\n",
		c.name, strings.Join(modules, ", "), len(c.edges), steps.String())
}

func (c *counterexample) dot() []byte {
	text := []byte("digraph CounterExample {\n")
	for i := range c.Path {
		fields, _ := c.Fields(i) // the variables stand in for a faulty ALIAS
		text = fmt.Appendf(text, "%d [label=%s];\n", i+1, quoted(stateText(c.Order, fields)))
	}
	for _, edge := range c.edges {
		number := func(end int) int64 { return value.AsInt(value.At(value.At(edge, end), 1)) }
		name := value.AsString(value.Apply(value.At(edge, 2), value.NewString("name")))
		text = fmt.Appendf(text, "%d -> %d [label=%s];\n", number(1), number(3), quoted(name))
	}
	return append(text, "}\n"...)
}

// stateText is a state as a formula, with a line for each field.
func stateText(order *value.Order, fields []explore.Field) string {
	lines := make([]string, len(fields))
	for i, f := range fields {
		if lines[i] = f.Name + " = " + order.Format(f.Value); len(fields) > 1 {
			lines[i] = `/\ ` + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}
