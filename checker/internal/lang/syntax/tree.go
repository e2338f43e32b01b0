package syntax

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// Name is an identifier, or an operator in its canonical spelling.
type Name struct {
	Text string
	At   source.Span
}

// Module is a parsed module, without its proofs.
type Module struct {
	Name    Name
	Extends []Name
	Units   []Unit

	// The rest is set only for the outermost module.

	// Words has the names and strings in the order of the text, each once.
	Words []Word
	// At is the whole module.
	At source.Span
	// Algorithm reaches from the start of a PlusCal algorithm to the end of its comment, or is no place.
	Algorithm source.Span
	// Unicode is the first token with a character past Latin-1, or the first symbol past ASCII, or no place.
	Unicode source.Span
}

// Word is a name, or a string literal with its escapes undone.
type Word struct {
	Text     string
	IsString bool
}

// Unit is a *Module, *Declaration, *Definition, *Instance or *Statement.
type Unit interface{ unit() }

func (*Module) unit()      {}
func (*Declaration) unit() {}
func (*Definition) unit()  {}
func (*Instance) unit()    {}
func (*Statement) unit()   {}

// DeclarationKind is the keyword of a Declaration.
type DeclarationKind uint8

// The kinds of Declaration.
const (
	Constants DeclarationKind = iota
	Variables
	Recursive
)

// Declaration introduces names without defining them.
type Declaration struct {
	Kind  DeclarationKind
	Names []Signature
}

// Signature is a name with the number of its arguments: `x`, `F(_, _)`, `_ + _`.
type Signature struct {
	Name
	Arity int
}

// Definition is `Name(Params) == Body`. For `f[x \in S] == e`, Body is the Binder of `[x \in S |-> e]`.
type Definition struct {
	Name       Name
	At         source.Span
	Params     []Signature
	Body       Expr
	IsFunction bool
	IsLocal    bool
}

// Instance is `Name(Params) == INSTANCE Module WITH ...`; Name is empty for a bare INSTANCE.
type Instance struct {
	Name    Name
	At      source.Span
	Params  []Signature
	Module  Name
	With    []Substitution
	IsLocal bool
}

// Substitution is `Name <- Value`.
type Substitution struct {
	Name  Name
	Value Expr
}

// StatementKind is the keyword of a Statement.
type StatementKind uint8

// The kinds of Statement.
const (
	Assumption StatementKind = iota
	Axiom
	Theorem
)

// Statement is an assumption or a theorem; its Name may be empty.
type Statement struct {
	Kind StatementKind
	Name Name
	At   source.Span
	Body Expr
}

// Expr is a pointer to one of the types below.
type Expr interface{ Span() source.Span }

type node struct{ at source.Span }

// Span is the whole text of the expression.
func (n node) Span() source.Span { return n.at }

// Number is an integer as written, in any base, or a decimal fraction.
type Number struct {
	node
	Text string
}

// String is a string literal with its escapes undone, or the field in `r.field`.
type String struct {
	node
	Value string
}

// Reference is a name with its arguments, or several joined by `!`.
type Reference struct {
	node
	Path []Selector
}

// Selector is one part of a Reference. Besides a name it may be a number, `<<`, `>>`, `:` or `@`,
// or have no name and only arguments.
type Selector struct {
	Name
	Args []Expr
}

// Operation applies a prefix, infix or postfix operator. An aligned list has an argument
// for each item, and `A \X B \X C` has three.
type Operation struct {
	node
	Operator Name
	Args     []Expr
	IsList   bool
}

// FormKind says which construct a Form is.
type FormKind uint8

// The kinds of Form.
const (
	Parentheses FormKind = iota
	SetOf
	Tuple
	FunctionSet
	Apply // the function, then its arguments
	If
	Case // guard, value, guard, value ...; an odd last one is OTHER
	OrStutter
	AndChange
	WeakFair
	StrongFair
)

// Form is a construct that only holds expressions. They stand in the order of the text.
type Form struct {
	node
	Kind FormKind
	Args []Expr
}

// Operands are the Args as a subexpression name counts them: each arm of a CASE is one pair,
// and several arguments of a function are one tuple.
func (f *Form) Operands() []Expr {
	tuple := func(parts []Expr) Expr {
		return &Form{node: join(parts[0].Span(), parts[len(parts)-1].Span()), Kind: Tuple, Args: parts}
	}
	switch {
	case f.Kind == Apply && len(f.Args) > 2:
		return []Expr{f.Args[0], tuple(f.Args[1:])}
	case f.Kind == Case:
		var arms []Expr
		for arm := range slices.Chunk(f.Args, 2) {
			// OTHER has its value in both places, so that `!2` finds it.
			arms = append(arms, tuple([]Expr{arm[0], arm[len(arm)-1]}))
		}
		return arms
	}
	return f.Args
}

// Record is `[a |-> x]`, or `[a : S]` if IsSet.
type Record struct {
	node
	IsSet  bool
	Names  []Name
	Values []Expr
}

// BinderKind says which construct a Binder is.
type BinderKind uint8

// The kinds of Binder.
const (
	ForAll BinderKind = iota
	Exists
	Choose
	Filter
	Image
	Function
	TemporalForAll
	TemporalExists
	Lambda
)

// Binder binds names in Body.
type Binder struct {
	node
	Kind   BinderKind
	Bounds []Bound
	Body   Expr
}

// Bound is `x, y \in Set` or, if IsTuple, `<<x, y>> \in Set`. Set is nil if there is none.
type Bound struct {
	Names   []Name
	IsTuple bool
	Set     Expr
}

// Except is `[Base EXCEPT !path = value, ...]`.
type Except struct {
	node
	Base    Expr
	Updates []Update
}

// Update is one `!path = Value`. Each key of the path has one or more arguments.
type Update struct {
	Path  [][]Expr
	Value Expr
}

// Let is `LET Units IN Body`.
type Let struct {
	node
	Units []Unit
	Body  Expr
}

// Label is `Name(Params) :: Body`.
type Label struct {
	node
	Name   Name
	Params []Name
	Body   Expr
}

// Sequent is `ASSUME Hypotheses PROVE Goal`.
type Sequent struct {
	node
	Hypotheses []Hypothesis
	Goal       Expr
}

// Hypothesis is an expression, or a NEW name with the set that it lies in, if there is one.
type Hypothesis struct {
	New  *Signature
	Expr Expr
}
