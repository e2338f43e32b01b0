package resolve

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// through gives the summary of a definition as it is seen from outside some instances.
func (w *levelWalker) through(via []Hop, s summary) summary {
	for _, hop := range slices.Backward(via) {
		s = w.substitute(s, w.replacementsOf(hop.Instance), hop.Instance.Module.Name)
		if len(hop.Args) > 0 {
			s = w.substitute(s, w.substitution(hop.Instance.Params, hop.Args), hop.Instance.Name)
		}
	}
	return s
}

// replacementsOf checks that an instance replaces constants by constants and variables by state expressions.
// In a module that is constant throughout, anything may stand for a constant.
func (w *levelWalker) replacementsOf(instance *Instance) *substitution {
	if s := w.replacements[instance]; s != nil {
		return s
	}
	decls := instance.Module.parameters()
	var exprs []Expr
	for _, decl := range decls {
		exprs = append(exprs, instance.With[decl])
	}
	s := w.substitution(decls, exprs)
	own := &levelWalker{round: w.round, demands: s.demands}
	isConstant := instance.Module.isConstant()
	for i, decl := range decls {
		if decl.Kind == Variable {
			own.limit(s.by[decl].dependence, limit{highest: StateLevel}, exprs[i].Span(), "what stands for the variable "+decl.Name)
		} else if !isConstant {
			own.limit(s.by[decl].dependence, limit{highest: ConstantLevel}, exprs[i].Span(), "what stands for the constant "+display(decl.Name))
		}
	}
	s.demands = own.demands
	if w.replacements == nil {
		w.replacements = map[*Instance]*substitution{}
	}
	w.replacements[instance] = s
	return s
}

func (m *Module) isConstant() bool {
	return len(m.Variables) == 0 && !slices.ContainsFunc(m.exports, func(name string) bool {
		d, ok := m.Scope[name].Symbol.(*Definition)
		return ok && d.Level > ConstantLevel
	})
}

// instance checks an instance against every definition that it offers, used or not.
func (w *levelWalker) instance(instance *Instance) {
	module := instance.Module
	w.replacementsOf(instance)
	for _, constant := range module.Constants {
		if call, ok := instance.With[constant].(*Call); ok && constant.Arity > 0 && looksAtOtherStates(call.Target) {
			source.Fail(call.At, "an operator that primes a parameter, or uses one in a temporal formula, cannot stand for the constant %s", display(constant.Name))
		}
	}
	for _, name := range module.exports {
		entry := module.Scope[name]
		if d, ok := entry.Symbol.(*Definition); ok && d.Native == nil {
			via := []Hop{{Instance: instance}}
			for _, inner := range entry.Via {
				via = append(via, Hop{Instance: inner})
			}
			w.through(via, w.summarize(d))
		}
	}
}

func looksAtOtherStates(operator Symbol) bool {
	d, ok := operator.(*Definition)
	return ok && slices.ContainsFunc(d.summary.limits, func(l declLimit) bool { return l.shifted && slices.Contains(d.Params, l.decl) })
}
