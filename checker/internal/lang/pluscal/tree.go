package pluscal

import (
	"iter"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// algorithm is the tree that each pass of the translation rewrites.
type algorithm struct {
	at          source.Span
	options     options
	isFair      bool
	variables   []*variable
	definitions expression
	macros      []*unit
	procedures  []*unit
	// processes has one unit without a name or an id if the algorithm has no `process`.
	processes []*unit
}

func (a *algorithm) isMultiprocess() bool { return a.processes[0].id != nil }

// name is an identifier. Its text may be changed to make it unique, and then differs from the text at its place.
type name struct {
	text string
	at   source.Span
}

// variable is `name = value`, `name \in value` or a bare name: a declaration, a binding of `with`, or a process's head.
type variable struct {
	name
	isMember bool
	value    expression
}

// unit is a macro, a procedure or a process.
type unit struct {
	name
	params    []*variable
	variables []*variable
	body      []*statement // until it is cut into actions

	id       expression // the process's identifier, or the set of them
	isSet    bool
	fairness string // "WF", "SF" or ""

	calls   []string // the procedures that the text of the body calls, outside macros
	actions []action
	// marked has the labels with `+` or `-`, in the order of the text.
	marked []*label
}

type statementKind uint8

const (
	assignStatement statementKind = iota
	awaitStatement
	printStatement
	assertStatement
	skipStatement
	ifStatement
	eitherStatement
	whileStatement
	withStatement
	gotoStatement
	callStatement
	returnStatement
	macroStatement
)

// The values of pc that are no labels.
const (
	doneLabel  = "Done"
	errorLabel = "Error" // control has reached the end of a procedure
)

type label struct {
	name
	fairness string // "+", "-" or ""
}

// statement has only the fields that its kind needs.
type statement struct {
	kind  statementKind
	at    source.Span // without the label; of one with branches, only the head
	label *label
	// macroCall is the outermost call of a macro that the statement came from, or no place.
	macroCall source.Span

	value    expression     // the operand or the test
	updates  []update       // of an assignment
	binding  *variable      // of a `with`, which binds one name
	branches [][]*statement // `if` has two, `while` and `with` one

	callee    name // a procedure or a macro
	arguments []expression
	target    name // the label of a `goto`, or where a call returns to
	// isTailCall marks a call that a `return` follows.
	isTailCall bool
	// isImplied marks the `goto` that ends a step which has none. It gets the place of what comes before it.
	isImplied bool
}

// update is `variable path := value`.
type update struct {
	variable    name
	at          source.Span
	path, value expression
}

// everyStatement yields the statements of a list and all that are inside them, in the order of the text.
func everyStatement(list []*statement) iter.Seq[*statement] {
	return func(yield func(*statement) bool) { visit(list, yield) }
}

func visit(list []*statement, yield func(*statement) bool) bool {
	for _, s := range list {
		if !yield(s) {
			return false
		}
		for _, branch := range s.branches {
			if !visit(branch, yield) {
				return false
			}
		}
	}
	return true
}

// anyStatement tells whether a test holds for a statement of the list, or for one inside them.
func anyStatement(list []*statement, test func(*statement) bool) bool {
	return !visit(list, func(s *statement) bool { return !test(s) })
}

// operands lists the expressions of the statement itself, except for its paths. Some are empty.
func (s *statement) operands() []expression {
	all := append([]expression{s.value}, s.arguments...)
	for _, u := range s.updates {
		all = append(all, u.value)
	}
	if s.binding != nil {
		all = append(all, s.binding.value)
	}
	return all
}

func (s *statement) isLabelled() bool { return s.label != nil }

// jumps tells whether the statement itself sets pc.
func (s *statement) jumps() bool {
	return s.kind == gotoStatement || s.kind == callStatement || s.kind == returnStatement
}

func (u *unit) labels() iter.Seq[*label] {
	return func(yield func(*label) bool) {
		visit(u.body, func(s *statement) bool { return s.label == nil || yield(s.label) })
	}
}

func through(first, last source.Span) source.Span {
	first.End = last.End
	return first
}
