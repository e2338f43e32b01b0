package resolve

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// argument resolves what is passed for a parameter of this arity: a value if that is 0, else an operator.
func (r resolver) argument(tree syntax.Expr, arity int) Expr {
	if arity == 0 {
		return r.expression(tree)
	}
	switch t := tree.(type) {
	case *syntax.Reference:
		return r.reference(t.Span(), t.Path, arity)
	case *syntax.Binder:
		if t.Kind == syntax.Lambda {
			lambda := r.lambda(t)
			requireOperator(syntax.Name{Text: "this LAMBDA", At: t.Span()}, shapeOf(lambda), arity)
			return &Call{Node: Node{t.Span()}, Target: lambda}
		}
	}
	panic(source.Errorf(tree.Span(), "an operator of %s is expected here: give its name, or a LAMBDA", count(arity, "argument")))
}

// arguments resolves the arguments of one selector. If arity is not 0, there must be none,
// and the selector must name an operator that takes so many.
func (r resolver) arguments(selector syntax.Selector, shape []int, arity int) []Expr {
	if arity > 0 {
		if len(selector.Args) > 0 {
			source.Fail(selector.At, "an operator of %s is expected here: give its name alone, or a LAMBDA", count(arity, "argument"))
		}
		requireOperator(selector.Name, shape, arity)
		return nil
	}
	if len(selector.Args) != len(shape) {
		source.Fail(selector.At, "%s takes %s, but is given %d", display(selector.Text), count(len(shape), "argument"), len(selector.Args))
	}
	var args []Expr
	for i, arg := range selector.Args {
		args = append(args, r.argument(arg, shape[i]))
	}
	return args
}

func requireOperator(name syntax.Name, shape []int, arity int) {
	if len(shape) != arity {
		source.Fail(name.At, "an operator of %s is expected here, but %s takes %s", count(arity, "argument"), display(name.Text), count(len(shape), "argument"))
	}
	if slices.Max(shape) > 0 {
		source.Fail(name.At, "%s takes an operator itself, so it cannot be passed as one", display(name.Text))
	}
}

// reference resolves `I(a)!J!Op(b)!1`: instances, then a name, then the selectors of a subexpression.
func (r resolver) reference(at source.Span, path []syntax.Selector, arity int) Expr {
	if p, ok := primitives[path[0].Text]; ok && len(path) == 1 {
		return r.primitive(at, p, path[0], arity)
	}
	call := &Call{Node: Node{at}}
	wrapper := r.wrapper(at) // for `I!Op` as an operator, which takes the arguments of I too
	for entry := r.first(path[0].Name); ; path = path[1:] {
		for _, instance := range entry.Via {
			call.Via = append(call.Via, Hop{Instance: instance})
		}
		instance, ok := entry.Symbol.(*Instance)
		if !ok {
			call.Target = entry.Symbol
			break
		}
		if len(path) == 1 {
			source.Fail(path[0].At, "%s is an instance of module %s: name one of its definitions, as in %[1]s!Name", instance.Name, instance.Module.Name)
		}
		hop, shape := Hop{Instance: instance}, shapeOf(instance)
		if arity > 0 && len(path[0].Args) == 0 {
			hop.Args = wrapper.passOn(shape)
		} else {
			hop.Args = r.arguments(path[0], shape, 0)
		}
		call.Via = append(call.Via, hop)
		entry = member(instance, path[1].Name)
	}
	selector := path[0]
	if len(path) > 1 {
		call.Target, selector = selectPart(call.Target, path)
	}
	if d, ok := call.Target.(*Definition); ok && d.Body == nil && d.Native == nil {
		d.usedEarly = true
	}
	if len(wrapper.params) == 0 {
		call.Args = r.arguments(selector, shapeOf(call.Target), arity)
		return call
	}
	call.Args = wrapper.passOn(shapeOf(call.Target))
	operator := wrapper.around(call)
	selector.Text = at.Text()
	r.arguments(selector, shapeOf(operator.Target), arity)
	return operator
}

func (r resolver) first(name syntax.Name) Entry {
	if name.Text != "@" {
		return r.lookup(name)
	}
	if r.old == nil {
		source.Fail(name.At, "`@` may stand only in the new value of an EXCEPT")
	}
	return Entry{Symbol: r.old}
}

func member(instance *Instance, name syntax.Name) Entry {
	module := instance.Module
	entry, ok := module.offers(name.Text)
	if ok {
		return entry
	}
	advice := source.Suggest(name.Text, module.exports)
	if module.exported[name.Text] {
		advice = "; an instance has no constants or variables, only what is substituted for them"
	} else if entry.Symbol != nil {
		advice = "; it is LOCAL there"
	}
	panic(source.Errorf(name.At, "module %s offers no definition %s%s", module.Name, display(name.Text), advice))
}

// primitive resolves an operator of the language that is written as a name.
func (r resolver) primitive(at source.Span, p primitive, selector syntax.Selector, arity int) Expr {
	builtin := &Builtin{Node{at}, p.op, r.arguments(selector, make([]int, p.arity), arity)}
	if arity == 0 {
		return builtin
	}
	wrapper := r.wrapper(at)
	builtin.Args = wrapper.passOn(make([]int, arity))
	return wrapper.around(builtin)
}

// wrapper builds a LAMBDA that only passes its arguments on, for what cannot be an operator argument itself.
type wrapper struct {
	at     source.Span
	module string
	params []*Decl
}

func (r resolver) wrapper(at source.Span) wrapper { return wrapper{at: at, module: r.module.Name} }

// passOn adds parameters, and returns their uses.
func (w *wrapper) passOn(shape []int) []Expr {
	var uses []Expr
	for _, arity := range shape {
		param := &Decl{Name: fmt.Sprint("operand", len(w.params)+1), At: w.at, Kind: Parameter, Arity: arity}
		w.params = append(w.params, param)
		uses = append(uses, &Call{Node: Node{w.at}, Target: param})
	}
	return uses
}

func (w *wrapper) around(body Expr) *Call {
	lambda := &Definition{Name: "LAMBDA", Module: w.module, At: w.at, Params: w.params, Body: body, Nested: true}
	return &Call{Node: Node{w.at}, Target: lambda}
}
