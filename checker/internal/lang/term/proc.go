package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A procedure is a Proc, and what is needed to tell whether another call can use it.
type procedure struct {
	*Proc
	operators []operator // for each parameter, what is written out in its body, if anything
	calls     []*Term    // those from within
}

// recursiveFunction lowers `f[x \in S] == e` to `[x \in S |-> F(x)]`, where the Proc F is e.
func (l *Lowerer) recursiveFunction(def *resolve.Definition, home *scope) *Term {
	function := def.Body.(*resolve.Binder)
	return l.binder(function, home, func(in *scope) *Term {
		var params []*resolve.Decl
		var args []*argument
		for _, bound := range function.Bounds {
			for _, name := range bound.Vars {
				params, args = append(params, name), append(args, in.lookup(name))
			}
		}
		return l.invoke(function.At, def, home, params, args, function.Body)
	})
}

func (l *Lowerer) invoke(at source.Span, def *resolve.Definition, home *scope,
	params []*resolve.Decl, args []*argument, body resolve.Expr,
) *Term {
	call := &Term{Op: Invoke, At: at}
	operators := make([]operator, len(params))
	for i, param := range params {
		switch {
		case param.Arity > 0:
			operators[i] = l.identify(args[i])
		case !def.Function && l.isByName(l.use(args[i], at)):
			operators[i].key = l.use(args[i], at).Key
		default:
			call.Args = append(call.Args, l.use(args[i], at))
		}
	}

	key := definitionKey{def, home, l.hiding}
	known := slices.IndexFunc(l.procs[key], func(p *procedure) bool {
		return slices.Equal(p.operators, operators) && (p.End == 0 || !l.outlivedProc(p.outside().Free))
	})
	var p *procedure
	if known >= 0 {
		p = l.procs[key][known]
	} else {
		p = &procedure{Proc: &Proc{Name: def.Name, Frame: l.NewSlot(), Tabled: def.Function}, operators: operators}
		l.procs[key] = append(l.procs[key], p)
		l.finished[p.Frame] = false
		l.underWay[def]++
		p.Body = l.lower(body, l.bindParams(p, home, params, args))
		l.underWay[def]--
		l.finish(p)
	}
	call.Proc = p.Proc
	if p.End == 0 {
		p.calls = append(p.calls, call)
	} else if byName := l.wantedByName(call); len(byName) > 0 && (def.Recursive || l.circular[def]) && !def.Function && l.underWay[def] == 0 {
		outer := l.byName
		l.byName = slices.Concat(outer, byName)
		defer func() { l.byName = outer }()
		return l.invoke(at, def, home, params, args, body)
	} else if l.primesState(p, call) {
		return p.refusePrime(at)
	}
	return call.summarise()
}

func (l *Lowerer) bindParams(p *procedure, in *scope, params []*resolve.Decl, args []*argument) *scope {
	for i, param := range params {
		meaning := args[i]
		if p.operators[i] == (operator{}) {
			meaning = &argument{slot: l.slot(Param, param.At)}
			p.Params = append(p.Params, meaning.slot.Index)
		}
		in = in.bind(param, meaning)
	}
	return in
}

// An operator is the identity of an operator argument, or of an argument that is passed by name.
type operator struct {
	key    value.Hash
	symbol resolve.Symbol
	home   *scope
}

// identify follows an operator argument that was passed on to what it names.
func (l *Lowerer) identify(a *argument) operator {
	c := a.expr.(*resolve.Call)
	switch target := c.Target.(type) {
	case *resolve.Definition:
		return operator{symbol: target, home: l.enter(c.Via, a.in).home(target)}
	case *resolve.Decl:
		if meaning := a.in.lookup(target); meaning != nil {
			return l.identify(meaning)
		}
	}
	return operator{symbol: c.Target}
}

// finish completes a Proc. Its calls from within were summarised before its body was known, so
// every term on the way to one now learns what the body depends on.
func (l *Lowerer) finish(p *procedure) {
	if slices.ContainsFunc(p.calls, func(call *Term) bool { return l.primesState(p, call) }) {
		p.Body = p.refusePrime(p.Body.At)
	}
	p.End = l.slots
	l.finished[p.Frame] = true
	outside := p.outside()
	widened := map[*Term]bool{}
	var widen func(*Term) bool
	widen = func(t *Term) bool {
		if widened[t] || !t.Free.Has(p.Frame) {
			return false
		}
		widened[t] = true
		t.include(outside)
		for _, actual := range t.Actuals {
			actual.Walk(widen)
		}
		return true
	}
	p.Body.Walk(widen)
}

// primesState reports whether the body may prime an argument whose value a prime would change.
// That needs the argument by name, and a Proc has it by value.
func (l *Lowerer) primesState(p *procedure, call *Term) bool {
	for i, arg := range call.Args {
		if l.primedSlots.Has(p.Params[i]) {
			l.primedSlots = l.primedSlots.Union(arg.Free)
			if len(arg.Reads) > 0 {
				return true
			}
		}
	}
	return false
}

func (p *procedure) refusePrime(at source.Span) *Term {
	return fail(at, "not supported: the recursive operator %s primes a parameter, and passes itself a new argument that reads a variable", p.Name)
}

// outlivedProc reports whether a term with these free slots was made inside a Proc that is now complete, and calls it from
// within. It then cannot be shared with another place.
func (l *Lowerer) outlivedProc(free Set) bool {
	return slices.ContainsFunc(free, func(slot int) bool { return l.finished[slot] })
}
