package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
)

// Written is a call as it stood before it was written out, for those who turn terms back into TLA+.
type Written struct {
	Symbol resolve.Symbol
	Via    []*resolve.Instance // from the root module to the symbol
	// Args are as they were before any prime. One that is an operator, or that the body never uses, is nil.
	Args []*Term
	// Body is what the call was written out to. A copy of the call may have another. It is nil if the call no longer means what was written.
	Body *Term
}

// Is reports whether the call is of a symbol, reached through these instances.
func (w *Written) Is(symbol resolve.Symbol, via []*resolve.Instance) bool {
	substituting := func(via []*resolve.Instance) []*resolve.Instance {
		return slices.DeleteFunc(slices.Clone(via), changesNothing)
	}
	return w.Symbol == symbol && slices.Equal(substituting(w.Via), substituting(via))
}

// changesNothing reports whether an instance has no name, and gives each parameter its namesake.
func changesNothing(instance *resolve.Instance) bool {
	for parameter, with := range instance.With {
		if call, ok := with.(*resolve.Call); !ok || len(call.Args) > 0 || nameOf(call.Target) != parameter.Name {
			return false
		}
	}
	return instance.Name == ""
}

func nameOf(symbol resolve.Symbol) string {
	if definition, ok := symbol.(*resolve.Definition); ok {
		return definition.Name
	}
	return symbol.(*resolve.Decl).Name
}

func (l *Lowerer) written(call *Term, symbol resolve.Symbol, home *scope, args []*argument) *Written {
	w := &Written{Symbol: symbol, Via: home.module.instances, Body: call.Args[0]}
	for _, arg := range args {
		if arg.expr == nil && arg.width == 0 {
			w.Args = append(w.Args, arg.slot)
		} else if arg.lowered != nil && arg.hiding != l.hiding {
			w.Args = append(w.Args, l.use(arg, call.At))
		} else {
			w.Args = append(w.Args, arg.lowered)
		}
	}
	return w
}

// Parameters names the Actuals of a call.
func (t *Term) Parameters() (names []string) {
	if definition, ok := t.Written.Symbol.(*resolve.Definition); ok {
		for _, parameter := range definition.Params {
			names = append(names, parameter.Name)
		}
	}
	return names
}
