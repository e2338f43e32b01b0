package model

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Evaluate writes out the value of a constant expression that stands at the end of a module.
func Evaluate(loader *resolve.Loader, in *resolve.Module, host *stdlib.Host, text string) (string, error) {
	e, err := loader.Expression(in, "expression", text)
	if err != nil {
		return "", err
	}
	lowerer := term.NewLowerer(in.Variables, nil)
	lowerer.FilesChange = host.ChangesFiles()
	t, err := lowerer.Lower(e)
	if err != nil {
		return "", err
	}
	if len(t.Reads)+len(t.Primed) > 0 {
		return "", source.Errorf(e.Span(), "this is not constant: it depends on a variable")
	}
	order := value.NewOrder(loader.Strings())
	machine := eval.NewProgram(lowerer, eval.Options{Host: host, Order: order}).NewMachine(nil)
	result, err := machine.Value(eval.NewExpression(t), nil, nil)
	if err != nil {
		return "", err
	}
	var written string
	if fault := value.Try(func() { written = order.Format(result) }); fault != nil {
		return "", source.Errorf(e.Span(), "%s", fault.Message)
	}
	return written, nil
}
