package resolve

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
)

// Module is a module whose names are all resolved. Within one load, a module is one *Module,
// whether it is extended or instantiated, and so is each of its symbols.
type Module struct {
	Name string
	File *source.File // nil for a built-in module
	// Nested is set for a module inside another.
	Nested bool
	// Unicode is the first token that releases of TLC up to 1.7 cannot read, or no place.
	Unicode source.Span

	// These hold the extended modules' too, each once, in the order of declaration.
	Constants, Variables []*Decl
	Assumptions          []*Assumption

	// Warnings are about its own text.
	Warnings []*source.Error

	// Scope holds every name that is visible at the end of the module, the LOCAL ones too.
	// Operators go by their canonical spelling: `\cup`, `#`, `-.` for the prefix minus.
	Scope map[string]Entry

	moduleFacts
}

// Entry is what a name stands for: a symbol, reached through these nameless INSTANCEs, outermost first.
type Entry struct {
	Via    []*Instance
	Symbol Symbol
}

// Symbol is a *Decl, a *Definition or an *Instance.
type Symbol interface{ symbol() }

func (*Decl) symbol()       {}
func (*Definition) symbol() {}
func (*Instance) symbol()   {}

// DeclKind says what introduced a name that has no definition.
type DeclKind uint8

// The kinds of Decl.
const (
	Constant DeclKind = iota
	Variable
	Parameter
	BoundVariable
)

// Decl is a name without a definition.
type Decl struct {
	Name  string
	At    source.Span
	Kind  DeclKind
	Arity int
}

// Is reports whether the two are one. So are variables of one name that two extended modules declare.
func (d *Decl) Is(other *Decl) bool {
	return d == other || d.Kind == Variable && other.Kind == Variable && d.Name == other.Name
}

// Definition is an operator: of a module, of a LET, a LAMBDA, a named theorem or assumption,
// or a subexpression that was selected by name (`Init!2`).
type Definition struct {
	Name   string
	Module string
	At     source.Span
	Params []*Decl
	Body   Expr             // nil if Native is set
	Native *stdlib.Operator // Params is then empty: the operator has its own

	// Nested is false only at the top of a module. A nested definition may use the names bound around it.
	Nested bool
	// Recursive is set if the operator is declared RECURSIVE, or if it is a function that mentions itself.
	Recursive bool
	// Function is set for `f[x \in S] == e`. Body is then the *Binder of `[x \in S |-> e]`.
	Function bool
	// Level is that of the body if the parameters, the constants and the names bound around it are constant.
	// As in SANY, every native operator is constant, also TLCGet.
	Level Level

	definitionFacts
}

// Instance is `Name(Params) == INSTANCE Module WITH ...`; Name is empty for a bare INSTANCE.
type Instance struct {
	Name   string
	At     source.Span
	Params []*Decl
	Module *Module
	// With has an entry for every constant and variable of Module, the implicit ones too.
	With map[*Decl]Expr
	// Nested is set for an instance in a LET.
	Nested bool
}

// Assumption is an ASSUME at the top of a module. An AXIOM is none: nothing checks it.
type Assumption struct {
	Name string // may be empty
	Body Expr
}

// Expr is a resolved expression: a pointer to one of the types below. Parentheses and labels are gone.
type Expr interface{ Span() source.Span }

// Node gives an expression its place.
type Node struct{ At source.Span }

// Span is the whole text of the expression.
func (n Node) Span() source.Span { return n.At }

// Number is an integer literal.
type Number struct {
	Node
	Value int64
}

// String is a string literal, with its escapes undone.
type String struct {
	Node
	Value string
}

// Unevaluable is legal TLA+ that has no value here, such as 1.5, an integer past 64 bits or ASSUME/PROVE.
type Unevaluable struct {
	Node
	What string // completes "cannot evaluate ..."
}

// Call uses a *Decl or a *Definition, with or without arguments. `+`, `..` and the other operators
// of standard modules are Calls too. An operator passed as an argument (or substituted for an operator
// constant) is a Call without Args; a LAMBDA is such a Call of a Nested definition that no Let lists,
// and a built-in operator in that place is wrapped in a LAMBDA.
type Call struct {
	Node
	Via    []Hop // the instances on the way to Target, named or not, outermost first
	Target Symbol
	Args   []Expr
}

// Hop is one step `I(Args)!` into an instance.
type Hop struct {
	Instance *Instance
	Args     []Expr
}

// Op is an operator or a bracketed form that is part of the language.
type Op uint8

// The Args of a Builtin stand in the order of the source, unless a comment says otherwise.
const (
	True Op = iota
	False
	Booleans
	Strings
	And // any number of Args: a list, or a chain of infix operators
	Or
	Not
	Implies
	Equivalent
	Equal
	NotEqual
	In
	NotIn
	SubsetEq
	Union
	Intersect
	Minus
	PowerSet
	BigUnion
	Domain
	Product // A \X B \X C has three Args
	SetOf
	Tuple
	FunctionSet
	Apply // function, argument: f[a, b] has a Tuple, r.k has a String
	If
	Case // guard, value, guard, value ...; an odd last one is OTHER
	Prime
	Unchanged
	Enabled
	Compose    // \cdot
	OrStutter  // [A]_v: A, v
	AndChange  // <<A>>_v: A, v
	Always     // []
	Eventually // <>
	LeadsTo    // ~>
	Guarantees // -+->
	WeakFair   // WF_v(A): v, A
	StrongFair // SF_v(A): v, A
)

// Builtin applies an Op.
type Builtin struct {
	Node
	Op   Op
	Args []Expr
}

// Record is `[a |-> x, b |-> y]`, or `[a : S, b : T]` if IsSet.
type Record struct {
	Node
	IsSet  bool
	Names  []string
	Values []Expr
}

// BinderKind says which construct binds variables.
type BinderKind uint8

// The kinds of Binder.
const (
	ForAll BinderKind = iota
	Exists
	Choose
	Filter   // {x \in S : Body}
	Image    // {Body : x \in S}
	Function // [x \in S |-> Body]
	TemporalForAll
	TemporalExists
)

// Binder binds variables in Body. `x, y \in S` is two Bounds that share their Set.
type Binder struct {
	Node
	Kind   BinderKind
	Bounds []Bound
	Body   Expr
}

// Bound is `x \in Set` or, if IsTuple, `<<x, y>> \in Set`. Set is nil if there is none.
type Bound struct {
	Vars    []*Decl
	IsTuple bool
	Set     Expr
}

// Except is `[Base EXCEPT !path = value, ...]`.
type Except struct {
	Node
	Base    Expr
	Updates []Update
}

// Update is one `!path = Value`. Path has keys as Apply has them. `@` in Value is a Call of Old.
type Update struct {
	Path  []Expr
	Old   *Decl
	Value Expr
}

// Let is `LET Definitions IN Body`. Its instances are reached through the Hops of Calls.
type Let struct {
	Node
	Definitions []*Definition
	Body        Expr
}
