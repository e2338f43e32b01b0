package term

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Overrides gives what a model puts in place of constants and definitions: an expression of the
// root module, a *Literal or a *Table. An operator is named by a Call without Args.
type Overrides map[Overridden]resolve.Expr

// Overridden names a constant or a definition. An instance of a module that has parameters makes
// definitions of its own, which are overridden apart from the module's.
type Overridden struct {
	symbol   resolve.Symbol
	instance *resolve.Instance
	always   bool
	spared   source.Span // a call that is not overridden
}

// OverridingAlways names the symbol however it is reached, as `Name <- [Module] With` does.
func OverridingAlways(symbol resolve.Symbol) Overridden {
	return Overridden{symbol: symbol, always: true}
}

func (o Overrides) of(c *resolve.Call) resolve.Expr {
	if o[Overridden{symbol: c.Target, spared: c.At}] == c {
		return nil
	}
	if override := o[Overriding(c.Via, c.Target)]; override != nil {
		return override
	}
	return o[OverridingAlways(c.Target)]
}

// Overriding names the symbol that is reached through these instances.
func Overriding(path []resolve.Hop, symbol resolve.Symbol) Overridden {
	if len(path) == 0 || len(path[len(path)-1].Instance.With) == 0 {
		return Overridden{symbol: symbol}
	}
	return Overridden{symbol: symbol, instance: path[len(path)-1].Instance}
}

// A Literal is a value that a model gives.
type Literal struct {
	resolve.Node
	Value value.Value
}

// A Table is an operator that a model gives as `Op(a, b) = c`, a row at a time.
type Table struct {
	resolve.Node
	Name string
	Rows []Row
}

// A Row gives an operator's result for a tuple of arguments.
type Row struct{ Args, Result value.Value }

func (t *Table) apply(at source.Span, args []*Term) *Term {
	var arms []*Term
	given := New(Tuple, at, args...)
	for _, row := range t.Rows {
		arms = append(arms, New(Equal, at, given, Constant(at, row.Args)), Constant(at, row.Result))
	}
	return New(Case, at, append(arms, fail(at, "the .cfg gives %s no value for these arguments", t.Name))...)
}
