package pluscal

import (
	"errors"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// checkExpressions parses each expression alone, so that a fault is described without the translation around it.
func (a *algorithm) checkExpressions() {
	for _, v := range a.variables {
		v.value.check("")
	}
	for _, u := range a.units() {
		u.id.check("")
		for _, v := range slices.Concat(u.params, u.variables) {
			v.value.check("")
		}
		for s := range everyStatement(u.body) {
			for _, e := range s.operands() {
				e.check("")
			}
			for _, part := range s.updates {
				part.path.check(part.variable.text)
			}
		}
	}
}

// check fails unless the expression is one of TLA+ when it follows the prefix.
func (e expression) check(prefix string) {
	if len(e) == 0 {
		return
	}
	alone := writer{blamed: e.span()}
	alone.write(prefix)
	alone.expression(e, func(name string) { alone.write(name) })
	_, _, err := syntax.ParseExpression("", alone.text.String())
	if fault, ok := errors.AsType[*source.Error](err); ok {
		at := alone.origin(stretch{fault.At.Start, fault.At.End}).At
		if fault.At.Start == alone.text.Len() {
			at = e.span().After()
		}
		source.Fail(at, "%s", strings.ReplaceAll(fault.Message, "the input", "the expression"))
	}
}
