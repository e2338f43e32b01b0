// Package term lowers resolved expressions to terms, the form that is compiled and analysed.
//
// TLA+ passes arguments by name, so lowering writes every call out in place. That settles, once,
// what an interpreter settles at each step: operator arguments, LET, INSTANCE substitutions and a
// model's overrides are gone, a prime stands only on a variable, and a bound name is a numbered
// slot. Equal expansions are shared, so terms form a graph without cycles; a recursive operator
// becomes a Proc. Each term knows which slots and variables it depends on, and that is all that
// the evaluator's shortcuts need.
package term

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Op says what a term computes. Args stand in the order of the source unless a comment gives them.
type Op uint8

// The kinds of term.
const (
	Const   Op = iota // Value
	Var               // variable Index, in this state
	NextVar           // variable Index, in the next state
	Slot              // the value bound to slot Index
	Param             // the same for a parameter of a Proc, which may hold a failure instead
	Fail              // the error Name

	Call     // the body of operator Name, whose arguments are Actuals
	Argument // what parameter Name stands for
	Once     // a constant definition with side effects, which happen once
	Invoke   // Proc with Args
	Native   // Operator with Args; an operator argument is a Lambda. A random one draws anew for each value of the slots below Index
	Lambda   // the body, with parameters Binds

	And
	Or
	Not
	Implies
	Equivalent
	Equal
	In
	If
	Case // guard, value, guard, value ...; an odd last one is OTHER

	Booleans
	Strings
	SetOf
	SubsetEq
	Union
	Intersect
	Minus
	PowerSet
	BigUnion
	Product
	FunctionSet
	RecordSet // with Fields

	Tuple
	Record // with Fields
	Apply
	Item // item Index of a tuple that must have Width items
	Domain
	Except // the function, the keys of one path, the new value; Binds holds @

	ForAll // the set and the body; Binds holds the variable. So too the next five.
	Exists
	Choose
	Filter
	Image
	Function

	Keep    // UNCHANGED of the variables Reads
	Enabled // ENABLED
	Shift   // its argument with the next state as this one: a primed ENABLED
	Compose // \cdot
	Mapped  // the action Inner, which speaks of the variables Hidden; only under Enabled or Compose

	Logged // whether the event's argument Index matches; see Via
	Mark   // true, and notes that branch Index was taken, if its condition holds or it has none; see Marked
	Note   // true, and notes the values of Args under the number Index

	Always
	Eventually
	WeakFair // the action A, the subscript's UNCHANGED v, and ENABLED <<A>>_v
	StrongFair
	LeadsTo
	OtherTemporal // -+->, \AA and \EE
)

// Flags are what a term does besides computing its value.
type Flags uint8

// A term has the flags of all its parts.
const (
	Acting    Flags = 1 << iota // prints, asserts or draws random numbers: never moved or cached
	Changing                    // reads the search's progress or a register: never moved or cached
	OfEvent                     // reads the event: never cached
	Marking                     // holds a Mark or a Note
	Recursive                   // invokes a Proc
	Temporal                    // holds a temporal operator
	Watched                     // is the evaluator's own, and notes what it reads for a view

	Impure = Acting | Changing
)

// A Term is an expression or an action. It does not change once lowering has returned it.
type Term struct {
	Op   Op
	At   source.Span
	Args []*Term

	Value    value.Value
	Index    int
	Width    int
	Name     string
	Fields   []string
	Binds    Set
	Operator *stdlib.Operator
	Proc     *Proc
	// Inner and Hidden are set on a Mapped. Its Args, if it has any, are the values of Hidden in this state.
	// Inner is no part of Args, so that a walk meets only the model's variables.
	Inner  *Term
	Hidden Set
	// Defined is where the operator of a Call is defined.
	Defined source.Span
	// Written is set on a Call, and on the Argument of a constant that the model gives.
	Written *Written
	// Actuals is set only on a call of an action, and is not part of the term's meaning.
	Actuals []*Term
	// Shifted is set on a Native or a Call under a prime. Such a Call is no action of Next.
	Shifted bool
	// Tolerant is set on a Logged that holds if its argument cannot be evaluated.
	Tolerant bool
	// Boxed is set on the Or that stands for [A]_v. Its Args are A and UNCHANGED v.
	Boxed bool

	Summary
}

// A Proc is an operator that is called and not written out: a recursive or a very large one.
// Its arguments are evaluated first, and a failure in one is raised only if the body uses it.
type Proc struct {
	Name   string
	Params Set
	Body   *Term
	// Frame is a slot that is bound anew by each call. The slots Frame..End-1 are the Proc's own.
	Frame, End int
	// Tabled is set for a recursive function, whose results are worth remembering.
	Tabled bool
}

// New makes a term from its parts.
func New(op Op, at source.Span, args ...*Term) *Term {
	return (&Term{Op: op, At: at, Args: args}).summarise()
}

// Constant makes a term for a value that can be hashed.
func Constant(at source.Span, v value.Value) *Term {
	return (&Term{Op: Const, At: at, Value: v}).summarise()
}

// With returns a term like t that has other parts.
func (t *Term) With(args ...*Term) *Term {
	changed := *t
	changed.Args = args
	return changed.summarise()
}

// Bare returns what t stands for, past the names by which it was reached.
func (t *Term) Bare() *Term {
	for t.Op == Call || t.Op == Argument {
		t = t.Args[0]
	}
	return t
}

// IsAction reports whether t speaks of the next state.
func (t *Term) IsAction() bool { return len(t.Primed) > 0 }

// IsConstant reports whether t has one value throughout a run.
func (t *Term) IsConstant() bool {
	return len(t.Free) == 0 && len(t.Reads) == 0 && len(t.Primed) == 0 && t.Flags&^Recursive == 0
}

// IsNative reports whether t applies the built-in operator of that name.
func (t *Term) IsNative(module, name string) bool {
	return t.Op == Native && t.Operator.Name == name && t.Operator.Module == module
}

// Walk calls visit once for each term that t reaches, the bodies of Procs too, parents first.
// It leaves out the parts of a term for which visit returns false.
func (t *Term) Walk(visit func(*Term) bool) {
	seen := map[*Term]bool{}
	var walk func(*Term)
	walk = func(t *Term) {
		if seen[t] {
			return
		}
		seen[t] = true
		if !visit(t) {
			return
		}
		for _, part := range t.Args {
			walk(part)
		}
		if t.Op == Invoke && t.Proc.Body != nil {
			walk(t.Proc.Body)
		}
	}
	walk(t)
}

// CallsTo returns the calls through which t reaches target, outermost first. Where a part is
// shared, it gives the first way there.
func (t *Term) CallsTo(target *Term) []*Term {
	seen := map[*Term]bool{}
	var calls []*Term
	var find func(*Term) bool
	find = func(t *Term) bool {
		if t == target || seen[t] {
			return t == target
		}
		seen[t] = true
		depth := len(calls)
		if t.Op == Call {
			calls = append(calls, t)
		}
		for _, part := range t.Args {
			if find(part) {
				return true
			}
		}
		if t.Op == Invoke && find(t.Proc.Body) || t.Op == Mapped && find(t.Inner) {
			return true
		}
		calls = calls[:depth]
		return false
	}
	find(t)
	return calls
}
