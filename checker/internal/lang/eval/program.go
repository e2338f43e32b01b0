// Package eval compiles terms to closures and runs them.
//
// A Program holds the closures and is shared; a Machine holds all that changes, and belongs to one
// goroutine. An expression compiles to a function that returns its value. An action compiles to a
// function that gives the next state's variables their values, from left to right, and calls the
// rest of the action once for each way to do so. Initial states, successors and ENABLED are all
// that one thing.
//
// Five shortcuts make a step cost what it changes. Each can be switched off, none changes a value,
// and each may skip an evaluation error but adds none:
//   - Caching: a part is evaluated again only when a slot or variable that it reads has changed.
//   - Memo: a result is looked up by the hashes of just the pieces of state that it reads (recall.go).
//   - Views: a long loop looks again only at the members whose reads have changed (view.go), and one
//     with an equality only at the members that an index gives (join.go).
//   - Solving: \E tries only the values that an equality or the event leaves possible, and a set of functions is
//     sieved key by key (sieve.go).
//   - Direct: common forms skip their intermediate values, and a recursion over a set is a loop (drain.go).
//
// A fault travels as a panic to the Machine's entry points, which return it as an *Error.
package eval

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Shortcuts is a set of the evaluator's shortcuts.
type Shortcuts uint8

// The shortcuts, which the package comment describes.
const (
	Caching Shortcuts = 1 << iota
	Memo
	Solving
	Direct
	Views

	AllShortcuts = Caching | Memo | Solving | Direct | Views
)

// Options says how a Program is compiled, and what surrounds it.
type Options struct {
	Variables []string
	Host      *stdlib.Host
	Order     *value.Order
	Without   Shortcuts
	Profile   *Profile // nil: none is taken
	// Searching says that states come in great numbers and have much in common, as in the search of a model.
	Searching bool

	// forcedLevel is for tests. If it is set, every loop over more than two members has a view, of that level.
	forcedLevel int
	// forcedRecall is for tests. If it is set, a result is remembered whether or not that pays.
	forcedRecall bool
}

// A Program compiles the terms of one model. It is safe for concurrent use, once the Lowerer that
// it was given is no longer used by anything else.
type Program struct {
	options     Options
	machines    atomic.Uint64
	variables   atomic.Pointer[[]string] // the hidden ones too, which later terms may add to
	cachedByKey sync.Map                 // what TLCCache keeps
	spare       sync.Pool                // Machines for lazy values
	neverHalted atomic.Bool

	mu       sync.Mutex
	compiler compiler
}

// The closures that terms compile to.
type (
	expr    func(*Machine) value.Value
	test    func(*Machine) bool
	integer func(*Machine) int64
	// A step runs an action and all that follows it. It returns true to end the enumeration.
	step = test
)

type compiler struct {
	*Options
	program *Program
	lowerer *term.Lowerer

	exprs      map[*term.Term]expr
	tests      map[*term.Term]test
	uses       map[value.Hash]int
	caches     map[value.Hash]int
	constants  map[value.Hash]*atomic.Pointer[value.Value]
	tables     map[value.Hash]int
	finders    map[value.Hash]int
	expansions map[value.Hash]*term.Term
	plans      map[value.Hash]*plan
	procs      map[procKey]*procedure
	sites      map[value.Hash]*site
	costs      map[*term.Term]int
	open       []*procedure // those whose bodies are being compiled
}

// NewProgram returns a Program for the terms that lowerer makes.
func NewProgram(lowerer *term.Lowerer, options Options) *Program {
	p := &Program{options: options}
	p.compiler = compiler{
		Options: &p.options, program: p, lowerer: lowerer,
		exprs:      map[*term.Term]expr{},
		tests:      map[*term.Term]test{},
		uses:       map[value.Hash]int{},
		caches:     map[value.Hash]int{},
		constants:  map[value.Hash]*atomic.Pointer[value.Value]{},
		tables:     map[value.Hash]int{},
		finders:    map[value.Hash]int{},
		expansions: map[value.Hash]*term.Term{},
		plans:      map[value.Hash]*plan{},
		procs:      map[procKey]*procedure{},
		sites:      map[value.Hash]*site{},
		costs:      map[*term.Term]int{},
	}
	return p
}

// NewSlot returns a slot that no term uses yet.
func (p *Program) NewSlot() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.compiler.lowerer.NewSlot()
}

// Lower lowers one more expression of the model.
func (p *Program) Lower(e resolve.Expr) (*term.Term, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.compiler.lowerer.Lower(e)
}

// variableName names a variable of the model, or a hidden one.
func (p *Program) variableName(index int) string { return (*p.variables.Load())[index] }

func (c *compiler) has(s Shortcuts) bool { return c.Without&s == 0 }

// A root is a term that is compiled when it is first run, so that a short check pays only for
// the actions that it takes.
type root struct {
	Term *term.Term
	once sync.Once
	room room
}

// room is what a Machine needs to run all that has been compiled.
type room struct{ cells, tables, finders, variables int }

func (r *root) compile(p *Program, build func(*compiler)) {
	r.once.Do(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		c := &p.compiler
		variables := slices.Concat(c.Variables, c.lowerer.HiddenVariables())
		p.variables.Store(&variables)
		c.countUses(r.Term)
		build(c)
		r.room = room{c.lowerer.Slots(), len(c.tables), len(c.finders), len(variables)}
	})
}

// An Expression is a term to evaluate. It is to be run by the Machines of one Program.
type Expression struct {
	root
	code expr
}

// NewExpression prepares t for Machine.Value and Machine.Holds.
func NewExpression(t *term.Term) *Expression { return &Expression{root: root{Term: t}} }

// An Action is a term whose steps are to be listed. It is to be run by the Machines of one Program.
type Action struct {
	root
	guided bool
	code   step
	draw   *term.Term // one that a guided action makes at random, and so may miss a step by
}

// NewAction prepares t for Machine.Steps.
func NewAction(t *term.Term) *Action { return &Action{root: root{Term: t}} }

// NewGuidedAction is NewAction for steps that are to match an event. Steps that Machine.Event rules
// out may be left out, and a set that is too large to list is noted in Machine.Skipped and is no error.
func NewGuidedAction(t *term.Term) *Action {
	return &Action{root: root{Term: t}, guided: true, draw: t.FirstDraw()}
}
