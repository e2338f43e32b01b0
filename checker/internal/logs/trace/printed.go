package trace

import (
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// PrintedValue reads back a value that TLC or this program has printed. A name in it is a model value.
func PrintedValue(e syntax.Expr) (v value.Value, err error) {
	var r printedReader
	if fault := value.Try(func() { v = r.value(e) }); fault != nil {
		return nil, source.Errorf(r.at, "%s", fault.Message)
	}
	return v, nil
}

type printedReader struct{ at source.Span }

func (r *printedReader) values(list []syntax.Expr) []value.Value {
	values := make([]value.Value, len(list))
	for i, e := range list {
		values[i] = r.value(e)
	}
	return values
}

func (r *printedReader) value(e syntax.Expr) value.Value {
	r.at = e.Span()
	if n, err := strconv.ParseInt(e.Span().Text(), 10, 64); err == nil {
		return value.NewInt(n)
	}
	switch e := e.(type) {
	case *syntax.String:
		return value.NewString(e.Value)
	case *syntax.Reference:
		switch name := e.Path[0].Text; {
		case len(e.Path) > 1 || len(e.Path[0].Args) > 0:
		case name == "TRUE" || name == "FALSE":
			return value.NewBool(name == "TRUE")
		default:
			return value.NewModelValue(name)
		}
	case *syntax.Record:
		var keys []value.Value
		for _, name := range e.Names {
			keys = append(keys, value.NewString(name.Text))
		}
		if !e.IsSet {
			return value.NewFunction(keys, r.values(e.Values))
		}
	case *syntax.Form:
		switch e.Kind { //nolint:exhaustive // no value is printed in another form
		case syntax.Parentheses:
			return r.value(e.Args[0])
		case syntax.SetOf:
			return value.NewSet(r.values(e.Args))
		case syntax.Tuple:
			return value.NewTuple(r.values(e.Args))
		}
	case *syntax.Operation:
		switch e.Operator.Text {
		case "..":
			return value.Interval(value.AsInt(r.value(e.Args[0])), value.AsInt(r.value(e.Args[1])))
		case ":>":
			return value.NewFunction(r.values(e.Args[:1]), r.values(e.Args[1:]))
		case "@@":
			merged := value.EmptyTuple
			for _, f := range slices.Backward(r.values(e.Args)) {
				value.EachPair(f, func(key, v value.Value) bool {
					merged = value.Put(merged, key, v)
					return true
				})
			}
			return merged
		}
	}
	value.Fail("this is not a value as TLC prints one")
	return nil
}
