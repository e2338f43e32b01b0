package syntax

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// builder turns ANTLR's parse tree into ours.
type builder struct{ file *source.File }

func (b builder) at(t antlr.Token) source.Span { return t.(*token).span(b.file) }

func (b builder) span(ctx antlr.ParserRuleContext) source.Span {
	return join(b.at(ctx.GetStart()), b.at(ctx.GetStop())).at
}

func (b builder) name(t antlr.Token) Name { return Name{Text: canonical(t.GetText()), At: b.at(t)} }

// terminal gives the empty Name for a token that is absent.
func (b builder) terminal(t antlr.TerminalNode) Name {
	if t == nil {
		return Name{}
	}
	return b.name(t.GetSymbol())
}

func (b builder) names(ctx g.INamesContext) []Name {
	if ctx == nil {
		return nil
	}
	return each(ctx.AllNAME(), b.terminal)
}

func each[From, To any](items []From, build func(From) To) []To {
	built := make([]To, len(items))
	for i, item := range items {
		built[i] = build(item)
	}
	return built
}

func (b builder) module(ctx g.IModuleContext) *Module {
	module := &Module{Name: b.terminal(ctx.NAME()), Extends: b.names(ctx.Names())}
	for _, child := range ctx.AllUnit() {
		if unit := b.unit(child); unit != nil {
			module.Units = append(module.Units, unit)
		}
	}
	return module
}

// unit returns nil for what has no meaning outside proofs.
func (b builder) unit(unit g.IUnitContext) Unit {
	switch ctx := unit.(type) {
	case *g.SeparatorContext:
		if ctx.Module() != nil {
			return b.module(ctx.Module())
		}
	case *g.DeclarationContext:
		if ctx.RECURSIVE() != nil {
			return &Declaration{Kind: Recursive, Names: b.signatures(ctx.Signatures())}
		}
		return &Declaration{Kind: Constants, Names: b.signatures(ctx.Signatures())}
	case *g.VariablesContext:
		return &Declaration{Kind: Variables, Names: each(b.names(ctx.Names()), plainSignature)}
	case *g.DefiningContext:
		if ctx.Instance() != nil {
			return b.instance(ctx.Instance(), ctx.LOCAL() != nil)
		}
		return b.definition(ctx.Definition(), ctx.LOCAL() != nil)
	case *g.AssumptionContext:
		kind := Assumption
		if ctx.GetKeyword().GetText() == "AXIOM" {
			kind = Axiom
		}
		return &Statement{Kind: kind, Name: b.terminal(ctx.NAME()), At: b.span(ctx), Body: b.expression(ctx.Expression())}
	case *g.TheoremContext:
		body := b.statement(ctx.Statement())
		b.checkProof(ctx.AllProofPart())
		return &Statement{Kind: Theorem, Name: b.terminal(ctx.NAME()), At: join(b.span(ctx), body.Span()).at, Body: body}
	}
	return nil
}

func (b builder) letPart(ctx g.ILetPartContext) Unit {
	if ctx.RECURSIVE() != nil {
		return &Declaration{Kind: Recursive, Names: b.signatures(ctx.Signatures())}
	}
	return b.definition(ctx.Definition(), false)
}

func plainSignature(name Name) Signature { return Signature{Name: name} }

func (b builder) signatures(ctx g.ISignaturesContext) []Signature {
	if ctx == nil {
		return nil
	}
	return each(ctx.AllSignature(), b.signature)
}

func (b builder) signature(ctx g.ISignatureContext) Signature {
	return Signature{Name: b.name(ctx.GetName()), Arity: len(ctx.AllUNDERSCORE())}
}

// definition returns a *Definition, or an *Instance that has a name.
func (b builder) definition(ctx g.IDefinitionContext, isLocal bool) Unit {
	left := ctx.LeftSide()
	name, params := b.name(left.GetStart()), b.signatures(left.Signatures())
	if operator := left.GetOperator(); operator != nil {
		name, params = b.name(operator), each(each(left.AllNAME(), b.terminal), plainSignature)
	}
	if ctx.Instance() != nil {
		if left.Bindings() != nil {
			source.Fail(b.span(left), "an instance takes its parameters in parentheses")
		}
		instance := b.instance(ctx.Instance(), isLocal)
		instance.Name, instance.At, instance.Params = name, b.span(ctx), params
		return instance
	}
	definition := &Definition{Name: name, At: b.span(ctx), Params: params, IsLocal: isLocal, IsFunction: left.Bindings() != nil}
	if definition.IsFunction {
		bounds := b.boundsWithSets(left.Bindings().AllBinding()...)
		definition.Body = &Binder{node: node{definition.At}, Kind: Function, Bounds: bounds, Body: b.expression(ctx.Expression())}
	} else {
		definition.Body = b.expression(ctx.Expression())
	}
	return definition
}

func (b builder) instance(ctx g.IInstanceContext, isLocal bool) *Instance {
	with := each(ctx.AllSubstitution(), func(s g.ISubstitutionContext) Substitution {
		return Substitution{Name: b.name(s.GetName()), Value: b.expression(s.Expression())}
	})
	return &Instance{At: b.span(ctx), Module: b.terminal(ctx.NAME()), With: with, IsLocal: isLocal}
}

func (b builder) statement(ctx g.IStatementContext) Expr {
	sequent := ctx.Sequent()
	if sequent == nil {
		return b.expression(ctx.Expression())
	}
	return &Sequent{node: node{b.span(ctx)}, Hypotheses: each(sequent.AllHypothesis(), b.hypothesis), Goal: b.expression(sequent.Expression())}
}

func (b builder) hypothesis(ctx g.IHypothesisContext) Hypothesis {
	if ctx.Statement() != nil {
		return Hypothesis{Expr: b.statement(ctx.Statement())}
	}
	hypothesis := Hypothesis{New: new(b.signature(ctx.Signature()))}
	if set := ctx.Expression(); set != nil {
		hypothesis.Expr = b.expression(set)
	}
	return hypothesis
}
