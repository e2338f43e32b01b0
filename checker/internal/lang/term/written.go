package term

import "github.com/tracecheck/tracecheck/checker/internal/lang/resolve"

// Written is a call as it stood before it was written out, for those who turn terms back into TLA+.
type Written struct {
	Symbol resolve.Symbol
	Via    []*resolve.Instance // from the root module to the symbol
	// Args are as they were before any prime. One that is an operator, or that the body never uses, is nil.
	Args []*Term
	// Body is what the call was written out to. A copy of the call may have another.
	Body *Term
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
