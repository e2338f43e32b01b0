package term

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Limits on writing a spec's definitions out.
const (
	maxNesting = 20_000
	maxTerms   = 2_000_000
)

// A Lowerer lowers the expressions of one model. It is not safe for concurrent use.
type Lowerer struct {
	// FilesChange says that the spec may write files or run commands, so that it matters when it reads one.
	FilesChange bool

	variables map[string]int
	overrides Overrides
	root      *scope

	instances   map[instanceKey]*scope
	definitions map[definitionKey]*Term
	onces       map[onceKey]*Term
	procs       map[definitionKey][]*procedure
	finished    map[int]bool                 // for the Frame of each Proc, whether its body is complete
	underWay    map[*resolve.Definition]int  // how many Procs of each are being lowered
	loops       map[int]int                  // for the slot of a binder, the loop of the scope around it
	circular    map[*resolve.Definition]bool // recursive by way of an override
	byName      []value.Hash                 // the keys of the arguments that are written out in the Procs under way
	large       map[*resolve.Definition]bool

	hiding  *hiding
	hidings map[hiding]*hiding
	hidden  []hiddenVariable

	primed      map[*Term]*Term
	primedProcs map[*Proc]*Proc
	primedSlots Set // those that were used under a prime

	slots, nesting, terms, primes int
}

// NewLowerer prepares to lower expressions of a module with these variables.
func NewLowerer(variables []*resolve.Decl, overrides Overrides) *Lowerer {
	l := &Lowerer{
		variables:   map[string]int{},
		overrides:   overrides,
		root:        &scope{},
		instances:   map[instanceKey]*scope{},
		definitions: map[definitionKey]*Term{},
		onces:       map[onceKey]*Term{},
		procs:       map[definitionKey][]*procedure{},
		finished:    map[int]bool{},
		underWay:    map[*resolve.Definition]int{},
		loops:       map[int]int{},
		circular:    recursiveByOverride(overrides),
		large:       map[*resolve.Definition]bool{},
		hidings:     map[hiding]*hiding{},
		primed:      map[*Term]*Term{},
		primedProcs: map[*Proc]*Proc{},
	}
	l.root.module = l.root
	for i, variable := range variables {
		l.variables[variable.Name] = i
	}
	return l
}

// Lower lowers an expression of the module. What cannot be evaluated becomes a Fail term, which is
// an error only if it is reached; the error returned is for a spec past the limits.
func (l *Lowerer) Lower(e resolve.Expr) (t *Term, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *source.Error:
			err = fault
		default:
			panic(fault)
		}
	}()
	l.nesting, l.terms, l.hiding, l.byName = 0, 0, nil, nil
	return l.lower(e, l.root), nil
}

// NewSlot reserves a slot.
func (l *Lowerer) NewSlot() int {
	l.slots++
	return l.slots - 1
}

// Slots is the number of slots reserved so far.
func (l *Lowerer) Slots() int { return l.slots }

func fail(at source.Span, format string, args ...any) *Term {
	return (&Term{Op: Fail, At: at, Name: fmt.Sprintf(format, args...)}).summarise()
}

func (l *Lowerer) lower(e resolve.Expr, in *scope) *Term {
	l.nesting++
	l.terms++
	if l.nesting > maxNesting {
		panic(source.Errorf(e.Span(), "expressions and calls are nested more than %d deep here: "+
			"does an override use what it replaces, or a recursive operator pass itself a new LAMBDA?", maxNesting))
	}
	if l.terms > maxTerms {
		panic(source.Errorf(e.Span(), "with its definitions written out, this formula has more than %d parts", maxTerms))
	}
	t := l.lowerByKind(e, in)
	l.nesting--
	return t
}

func (l *Lowerer) lowerByKind(e resolve.Expr, in *scope) *Term {
	switch e := e.(type) {
	case *resolve.Number:
		return Constant(e.At, value.NewInt(e.Value))
	case *resolve.String:
		return Constant(e.At, value.NewString(e.Value))
	case *resolve.Unevaluable:
		return fail(e.At, "cannot evaluate %s", e.What)
	case *resolve.Call:
		args := make([]*argument, len(e.Args))
		for i, arg := range e.Args {
			args[i] = &argument{expr: arg, in: in}
		}
		return l.call(e.At, e, in, args)
	case *application:
		return l.call(e.at, e.operator, in, e.args)
	case *resolve.Builtin:
		return l.builtin(e, in)
	case *resolve.Record:
		t := &Term{Op: Record, At: e.At, Fields: e.Names, Args: l.lowerAll(e.Values, in)}
		if e.IsSet {
			t.Op = RecordSet
		}
		return t.summarise()
	case *resolve.Binder:
		return l.binder(e, in, func(in *scope) *Term { return l.lower(e.Body, in) })
	case *resolve.Except:
		return l.except(e, in)
	case *resolve.Let:
		inner := in.extend()
		inner.let = e
		return l.lower(e.Body, inner)
	}
	return fail(e.Span(), "cannot evaluate this expression")
}

func (l *Lowerer) lowerAll(exprs []resolve.Expr, in *scope) []*Term {
	terms := make([]*Term, len(exprs))
	for i, e := range exprs {
		terms[i] = l.lower(e, in)
	}
	return terms
}

// except lowers several updates to one Except around the other.
func (l *Lowerer) except(e *resolve.Except, in *scope) *Term {
	t := l.lower(e.Base, in)
	for _, update := range e.Updates {
		args := append([]*Term{t}, l.lowerAll(update.Path, in)...)
		old := l.slot(Slot, e.At)
		args = append(args, l.lower(update.Value, in.bind(update.Old, &argument{slot: old})))
		t = (&Term{Op: Except, At: e.At, Args: args, Binds: Set{old.Index}}).summarise()
	}
	return t
}

func (l *Lowerer) slot(op Op, at source.Span) *Term {
	return (&Term{Op: op, At: at, Index: l.NewSlot()}).summarise()
}
