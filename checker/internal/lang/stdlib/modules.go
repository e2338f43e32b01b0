// Package stdlib holds the standard modules of TLA+ and the Community Modules, written in Go.
//
// A module is a list of operators, a file each, built when it is first looked up. An operator gets its arguments
// evaluated, and reaches files, commands and the running search only through a Host. Where a definition leaves the
// result to CHOOSE, as folds do, the operator follows TLC's order of values. An operator on a large value shares
// what it does not change, and one whose result can grow faster than its arguments counts before it builds.
package stdlib

import (
	"maps"
	"slices"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

var modules = map[string]func() *Module{
	"Bags":             lazily(bagsModule),
	"BagsExt":          lazily(bagsExtModule),
	"Bitwise":          lazily(bitwiseModule),
	"CSV":              lazily(csvModule),
	"Combinatorics":    lazily(combinatoricsModule),
	"DyadicRationals":  lazily(dyadicRationalsModule),
	"FiniteSets":       lazily(finiteSetsModule),
	"FiniteSetsExt":    lazily(finiteSetsExtModule),
	"Folds":            lazily(foldsModule),
	"Functions":        lazily(functionsModule),
	"GraphViz":         lazily(graphVizModule),
	"Graphs":           lazily(graphsModule),
	"IOUtils":          lazily(ioUtilsModule),
	"Integers":         lazily(integersModule),
	"Json":             lazily(jsonModule),
	"Naturals":         lazily(naturalsModule),
	"Randomization":    lazily(randomizationModule),
	"Relation":         lazily(relationModule),
	"SVG":              lazily(svgModule),
	"Sequences":        lazily(sequencesModule),
	"SequencesExt":     lazily(sequencesExtModule),
	"Statistics":       lazily(statisticsModule),
	"TLC":              lazily(tlcModule),
	"TLCExt":           lazily(tlcExtModule),
	"UndirectedGraphs": lazily(undirectedGraphsModule),
	"_Possible":        lazily(possibleModule),
	"VectorClocks":     lazily(vectorClocksModule),
}

// Lookup returns the built-in module of that name, the same one each time, or nil.
func Lookup(name string) *Module {
	if get, ok := modules[name]; ok {
		return get()
	}
	return nil
}

// Names lists the built-in modules in alphabetical order.
func Names() []string { return slices.Sorted(maps.Keys(modules)) }

func lazily(build func() *Module) func() *Module {
	return sync.OnceValue(func() *Module {
		m := build()
		for _, op := range m.Operators {
			op.Module = m.Name
		}
		return m
	})
}

type call = func(env Env, args []value.Value, ops []Callback) value.Value

func operator(name string, params []int, c call) *Operator {
	return &Operator{Name: name, Params: params, Call: c}
}

// plain is the Params of an operator that takes n values.
func plain(n int) []int { return make([]int, n) }

func constant(name string, v value.Value) *Operator {
	return operator(name, nil, func(Env, []value.Value, []Callback) value.Value { return v })
}

func unary(name string, f func(a value.Value) value.Value) *Operator {
	return operator(name, plain(1), func(_ Env, args []value.Value, _ []Callback) value.Value {
		return f(args[0])
	})
}

func binary(name string, f func(a, b value.Value) value.Value) *Operator {
	return operator(name, plain(2), func(_ Env, args []value.Value, _ []Callback) value.Value {
		return f(args[0], args[1])
	})
}

func ternary(name string, f func(a, b, c value.Value) value.Value) *Operator {
	return operator(name, plain(3), func(_ Env, args []value.Value, _ []Callback) value.Value {
		return f(args[0], args[1], args[2])
	})
}

func predicate(name string, f func(a value.Value) bool) *Operator {
	return unary(name, func(a value.Value) value.Value { return value.NewBool(f(a)) })
}

func binaryPredicate(name string, f func(a, b value.Value) bool) *Operator {
	return binary(name, func(a, b value.Value) value.Value { return value.NewBool(f(a, b)) })
}

// withTest makes an operator of a value and a test of one parameter, such as SelectSeq.
func withTest(name string, f func(a value.Value, test func(value.Value) bool) value.Value) *Operator {
	return operator(name, []int{0, 1}, func(_ Env, args []value.Value, ops []Callback) value.Value {
		return f(args[0], asTest(ops[0]))
	})
}

// unsupported lets a spec that mentions the operator load; a call fails, and says what to do instead.
func unsupported(name string, arity int, advice string) *Operator {
	return operator(name, plain(arity), func(Env, []value.Value, []Callback) value.Value {
		value.Fail("%s is not supported: %s", name, advice)
		return nil
	})
}

func (op *Operator) with(effect Effect) *Operator {
	op.Effect = effect
	return op
}

// overriding marks the operators that TLC, too, computes natively whatever a file of the module's name says.
func overriding(ops ...*Operator) []*Operator {
	for _, op := range ops {
		op.Overrides = true
	}
	return ops
}
