package syntax

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

func (b builder) expressions(ctx g.IExpressionsContext) []Expr {
	if ctx == nil {
		return nil
	}
	return each(ctx.AllExpression(), b.expression)
}

func (b builder) prefix(prefix g.IPrefixContext) pending {
	at := node{b.span(prefix)}
	switch ctx := prefix.(type) {
	case *g.IfContext:
		return pending{expr: &Form{node: at, Kind: If, Args: each(ctx.AllExpression(), b.expression)}}
	case *g.CaseContext:
		return pending{expr: &Form{node: at, Kind: Case, Args: []Expr{b.expression(ctx.Expression())}}}
	case *g.LetContext:
		return pending{expr: &Let{node: at, Units: each(ctx.AllLetPart(), b.letPart)}}
	case *g.QuantifierContext:
		return pending{expr: b.quantifier(ctx)}
	case *g.LambdaContext:
		return pending{expr: &Binder{node: at, Kind: Lambda, Bounds: []Bound{{Names: b.names(ctx.Names())}}}}
	case *g.LabelContext:
		return pending{expr: &Label{node: at, Name: b.name(ctx.GetStart()), Params: b.names(ctx.Names())}}
	}
	name := b.name(prefix.GetStart())
	if name.Text == "-" {
		name.Text = "-."
	}
	return pending{operators[name.Text], &Operation{node: at, Operator: name}}
}

func (b builder) primary(ctx g.IPrimaryContext) Expr {
	at := node{b.span(ctx)}
	switch ctx.GetStart().GetTokenType() {
	case g.TLAParserNAME, g.TLAParserSYMBOL, g.TLAParserSTEP_NAME:
		return b.reference(at, ctx)
	case g.TLAParserSTRING:
		return &String{node: at, Value: unquote(ctx.GetText())}
	case g.TLAParserNUMBER, g.TLAParserDECIMAL, g.TLAParserDOT:
		return &Number{node: at, Text: ctx.GetText()}
	}
	return b.compound(at, ctx.Compound())
}

func (b builder) compound(at node, compound g.ICompoundContext) Expr {
	form := func(kind FormKind, args ...Expr) Expr { return &Form{node: at, Kind: kind, Args: args} }
	switch ctx := compound.(type) {
	case *g.ParenthesesContext:
		return form(Parentheses, b.expression(ctx.Expression()))
	case *g.ListContext:
		return &Operation{node: at, Operator: b.name(ctx.GetStart()), Args: each(ctx.AllExpression(), b.expression), IsList: true}
	case *g.SetContext:
		members := b.expressions(ctx.Expressions())
		if ctx.Bindings() == nil {
			return form(SetOf, members...)
		}
		if len(members) > 1 {
			source.Fail(members[1].Span(), "only one expression may stand before the `:` of a set")
		}
		return &Binder{node: at, Kind: Image, Bounds: b.boundsWithSets(ctx.Bindings().AllBinding()...), Body: members[0]}
	case *g.FilterContext:
		return &Binder{node: at, Kind: Filter, Bounds: b.boundsWithSets(ctx.Binding()), Body: b.expression(ctx.Expression())}
	case *g.TupleContext:
		members := b.expressions(ctx.Expressions())
		if ctx.Primary() == nil {
			return form(Tuple, members...)
		}
		if len(members) != 1 {
			source.Fail(at.at, "`<<A>>_v` takes one action")
		}
		return form(AndChange, members[0], b.primary(ctx.Primary()))
	case *g.FunctionContext:
		return &Binder{node: at, Kind: Function, Bounds: b.boundsWithSets(ctx.Bindings().AllBinding()...), Body: b.expression(ctx.Expression())}
	case *g.FairnessContext:
		kind := WeakFair
		if ctx.GetStart().GetText() == "SF_" {
			kind = StrongFair
		}
		return form(kind, b.primary(ctx.Primary()), b.expression(ctx.Expression()))
	}
	return b.bracketed(at, compound.(*g.BracketsContext).Bracketed())
}

func (b builder) reference(at node, ctx g.IPrimaryContext) Expr {
	path := []Selector{{Name: b.name(ctx.GetStart())}}
	for _, child := range ctx.GetChildren() {
		switch part := child.(type) {
		case *g.ArgumentsContext:
			path[0].Args = b.expressions(part.Expressions())
		case *g.SelectorContext:
			path = append(path, b.selector(part))
		}
	}
	return &Reference{node: at, Path: path}
}

func (b builder) selector(ctx *g.SelectorContext) Selector {
	var selector Selector
	if args := ctx.Arguments(); args != nil {
		selector.At, selector.Args = b.span(args), b.expressions(args.Expressions())
	}
	if name := ctx.GetName(); name != nil {
		selector.Name = b.name(name)
	}
	return selector
}

func (b builder) bracketed(at node, ctx g.IBracketedContext) Expr {
	args := each(ctx.AllExpression(), b.expression)
	switch {
	case ctx.FIELD() != nil:
		names := append([]Name{b.terminal(ctx.FIELD())}, each(ctx.AllNAME(), b.terminal)...)
		return &Record{node: at, IsSet: ctx.COLON(0) != nil, Names: names, Values: args}
	case ctx.EXCEPT() != nil:
		return &Except{node: at, Base: args[0], Updates: each(ctx.AllUpdate(), b.update)}
	case ctx.ARROW() != nil:
		return &Form{node: at, Kind: FunctionSet, Args: args}
	}
	return &Form{node: at, Kind: OrStutter, Args: append(args, b.primary(ctx.Primary()))}
}

func (b builder) update(ctx g.IUpdateContext) Update {
	return Update{Path: each(ctx.AllKey(), b.key), Value: b.expression(ctx.Expression())}
}

func (b builder) key(ctx g.IKeyContext) []Expr {
	if field := ctx.NAME(); field != nil {
		return []Expr{&String{node: node{b.at(field.GetSymbol())}, Value: field.GetText()}}
	}
	return b.expressions(ctx.Expressions())
}

var quantifiers = map[string]BinderKind{`\A`: ForAll, `\E`: Exists, `\AA`: TemporalForAll, `\EE`: TemporalExists, "CHOOSE": Choose}

func (b builder) quantifier(ctx *g.QuantifierContext) *Binder {
	keyword, bindings := b.name(ctx.GetStart()), ctx.Bindings().AllBinding()
	binder := &Binder{node: node{keyword.At}, Kind: quantifiers[keyword.Text], Bounds: b.bounds(bindings)}
	first := binder.Bounds[0]
	switch {
	case binder.Kind == Choose:
		if len(bindings) > 1 {
			source.Fail(b.span(bindings[1]), "CHOOSE binds one name, or one tuple such as <<x, y>>")
		}
	case first.Set != nil && (binder.Kind == TemporalForAll || binder.Kind == TemporalExists):
		source.Fail(first.Set.Span(), "`%s` takes no set", keyword.Text)
	case first.Set != nil || first.IsTuple || len(binder.Bounds) > 1:
		requireSets(binder.Bounds)
	}
	return binder
}

// bounds joins the names that share a set, as in `x, y \in S`.
func (b builder) bounds(bindings []g.IBindingContext) []Bound {
	var bounds []Bound
	for _, ctx := range bindings {
		last := len(bounds) - 1
		switch {
		case ctx.Names() != nil:
			bounds = append(bounds, Bound{Names: b.names(ctx.Names()), IsTuple: true})
		case last >= 0 && !bounds[last].IsTuple && bounds[last].Set == nil:
			bounds[last].Names = append(bounds[last].Names, b.terminal(ctx.NAME()))
		default:
			bounds = append(bounds, Bound{Names: []Name{b.terminal(ctx.NAME())}})
		}
		if set := ctx.Expression(); set != nil {
			bounds[len(bounds)-1].Set = b.expression(set)
		}
	}
	return bounds
}

func (b builder) boundsWithSets(bindings ...g.IBindingContext) []Bound {
	bounds := b.bounds(bindings)
	requireSets(bounds)
	return bounds
}

func requireSets(bounds []Bound) {
	for _, bound := range bounds {
		if bound.Set == nil {
			name := bound.Names[len(bound.Names)-1]
			source.Fail(name.At, "%s needs a set to range over: add `\\in` and the set", name.Text)
		}
	}
}
