package footprint

import "github.com/tracecheck/tracecheck/checker/internal/lang/term"

// isKnown reports whether the read and write sets account for a kind of term. A step that uses any other may touch
// anything, so that all its orders are tried.
func isKnown(op term.Op) bool {
	//exhaustive:enforce
	switch op {
	case term.Const, term.Var, term.NextVar, term.Slot, term.Param, term.Fail,
		term.Call, term.Argument, term.Once, term.Invoke, term.Native, term.Lambda,
		term.And, term.Or, term.Not, term.Implies, term.Equivalent, term.Equal, term.In, term.If, term.Case,
		term.Booleans, term.Strings, term.SetOf, term.SubsetEq, term.Union, term.Intersect, term.Minus,
		term.PowerSet, term.BigUnion, term.Product, term.FunctionSet, term.RecordSet,
		term.Tuple, term.Record, term.Apply, term.Item, term.Domain, term.Except,
		term.ForAll, term.Exists, term.Choose, term.Filter, term.Image, term.Function,
		term.Keep, term.Enabled, term.Shift, term.Compose, term.Logged, term.Mark, term.Note:
		return true
	case term.Mapped, term.Always, term.Eventually, term.WeakFair, term.StrongFair, term.LeadsTo, term.OtherTemporal:
	}
	return false
}
