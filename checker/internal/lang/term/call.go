package term

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// largeExpansion is the size past which an operator is called and no longer written out, so that
// definitions which use one another many times do not grow exponentially.
const largeExpansion = 5000

type definitionKey struct {
	def    *resolve.Definition
	home   *scope
	hiding *hiding
}

// call lowers the operator that c names, applied to args.
func (l *Lowerer) call(at source.Span, c *resolve.Call, in *scope, args []*argument) *Term {
	override := l.overrides.of(c)
	switch target := c.Target.(type) {
	case *resolve.Decl:
		meaning := in.lookup(target)
		if meaning != nil && meaning.variableOf != nil {
			if variable := l.standing(at, target, meaning); variable != nil {
				return variable
			}
		}
		given := meaning == nil && override != nil
		if given {
			meaning = &argument{expr: override, in: l.root}
		}
		if meaning != nil {
			t := &Term{Op: Argument, At: at, Name: target.Name, Args: []*Term{l.substitute(at, meaning, args)}}
			if given {
				t.Written = l.written(t, target, l.root, args)
			}
			return t.summarise()
		}
		index, isVariable := l.variables[target.Name]
		if !isVariable || target.Kind != resolve.Variable {
			return fail(at, "the constant %s has no value", target.Name)
		}
		return (&Term{Op: Var, At: at, Index: index, Name: target.Name}).summarise()
	case *resolve.Definition:
		home := l.enter(c.Via, in).home(target)
		var body *Term
		switch {
		case override != nil:
			body = l.substitute(at, &argument{expr: override, in: l.root}, args)
		case target.Native != nil:
			return l.native(at, target.Native, args)
		default:
			body = l.expand(at, target, home, args)
			if len(args) == 0 && !target.Nested && !target.Recursive && body.Flags&Acting != 0 && body.FirstDraw() != nil {
				// Unlike a LET, such a definition draws anew at each use.
				anew := home.extend()
				anew.loop = in.loop
				body = l.lower(target.Body, anew)
			}
		}
		t := &Term{Op: Call, At: at, Name: home.prefix + target.Name, Defined: target.At, Args: []*Term{body}}
		if body.IsAction() || body.Flags&Recursive != 0 {
			t.Actuals = l.actuals(at, target, args)
		}
		t.Written = l.written(t, target, home, args)
		return t.summarise()
	}
	return fail(at, "an instance has no value")
}

// substitute lowers what a name stands for, applied to args.
func (l *Lowerer) substitute(at source.Span, meaning *argument, args []*argument) *Term {
	if len(args) == 0 {
		return l.use(meaning, at)
	}
	switch operator := meaning.expr.(type) {
	case *resolve.Call:
		return l.lower(&application{operator.Node, at, operator, args}, meaning.in)
	case *Table:
		values := make([]*Term, len(args))
		for i, arg := range args {
			values[i] = l.use(arg, at)
		}
		return operator.apply(at, values)
	}
	return l.use(meaning, at) // a .cfg may give an operator one value for all arguments
}

// An application is an operator argument with arguments of its own. It goes through lower so
// that an override which uses itself meets the limit on nesting.
type application struct {
	resolve.Node
	at       source.Span
	operator *resolve.Call
	args     []*argument
}

func (l *Lowerer) actuals(at source.Span, def *resolve.Definition, args []*argument) []*Term {
	actuals := make([]*Term, len(args))
	for i, arg := range args {
		if i < len(def.Params) && def.Params[i].Arity > 0 {
			actuals[i] = fail(at, "the argument %s of %s is an operator: an event must give null for it", def.Params[i].Name, def.Name)
		} else {
			actuals[i] = l.use(arg, at)
		}
	}
	return actuals
}

// expand lowers the body of a definition.
func (l *Lowerer) expand(at source.Span, def *resolve.Definition, home *scope, args []*argument) *Term {
	switch {
	case def.Recursive && def.Function:
		return l.recursiveFunction(def, home)
	case def.Recursive || l.circular[def] || l.large[def] && l.areValues(at, def, args):
		return l.invoke(at, def, home, def.Params, args, def.Body)
	case len(args) == 0:
		return l.parameterless(def, home)
	}
	in := home
	for i, param := range def.Params {
		in = in.bind(param, args[i])
	}
	terms, primes := l.terms, l.primes
	body := l.lower(def.Body, in)
	if l.terms-terms > largeExpansion && l.primes == primes && !body.IsAction() && body.Flags&Temporal == 0 {
		l.large[def] = true
	}
	return body
}

// areValues reports whether args mean the same if they are evaluated before the call.
func (l *Lowerer) areValues(at source.Span, def *resolve.Definition, args []*argument) bool {
	for i, arg := range args {
		if def.Params[i].Arity > 0 {
			continue
		}
		if t := l.use(arg, at); t.IsAction() || t.Flags&(Impure|Temporal) != 0 {
			return false
		}
	}
	return true
}

func (l *Lowerer) parameterless(def *resolve.Definition, home *scope) *Term {
	key := definitionKey{def, home, l.hiding}
	if body := l.definitions[key]; body != nil && !l.outlivedProc(body.Free) {
		return body
	}
	body := l.lower(def.Body, home)
	if l.actsAsConstant(body) && (body.Flags&Acting != 0 || !def.Nested) {
		body = l.once(onceKey{def.Body, home}, def.At, body)
	}
	l.definitions[key] = body
	return body
}

// actsAsConstant reports whether t is constant but for side effects, the draws of its LETs included.
func (l *Lowerer) actsAsConstant(t *Term) bool {
	return New(Once, t.At, t).IsConstant() && (t.Flags&Acting != 0 || len(l.onces) > 0 && t.FirstDraw() != nil)
}

type onceKey struct {
	expr resolve.Expr
	home *scope
}

// once makes the side effects of a constant expression happen once, whatever is hidden where it is used.
func (l *Lowerer) once(key onceKey, at source.Span, body *Term) *Term {
	if l.onces[key] == nil {
		// The number tells apart two definitions with the same text, which draw two random values.
		l.onces[key] = (&Term{Op: Once, At: at, Index: l.NewSlot(), Args: []*Term{body}}).summarise()
	}
	return l.onces[key]
}

func (l *Lowerer) native(at source.Span, operator *stdlib.Operator, args []*argument) *Term {
	if operator.Module == "TLCExt" && operator.Name == "TLCDefer" {
		return Constant(at, value.True) // TLC evaluates the argument only in a simulation
	}
	if l.FilesChange {
		operator = operator.AmidWrites()
	}
	t := &Term{Op: Native, At: at, Operator: operator}
	for i, arg := range args {
		if operator.Draws() {
			t.Index = max(t.Index, arg.loop())
		}
		if operator.Params[i] == 0 {
			t.Args = append(t.Args, l.use(arg, at))
			continue
		}
		lambda := &Term{Op: Lambda, At: at}
		params := make([]*argument, operator.Params[i])
		for j := range params {
			params[j] = &argument{slot: l.slot(Slot, at)}
			lambda.Binds = append(lambda.Binds, params[j].slot.Index)
		}
		lambda.Args = []*Term{l.substitute(at, arg, params)}
		t.Args = append(t.Args, lambda.summarise())
	}
	if t.summarise(); t.IsNative("TLC", "TLCEval") && args[0].in.bindsNothing() && l.actsAsConstant(t) {
		return l.once(onceKey{args[0].expr, args[0].in.module}, at, t) // this is how a spec asks for one draw in the whole run
	}
	return t
}
