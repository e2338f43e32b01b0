package liveness

import (
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Vertex is a state and the steps from it. Beside those that are linked, it has a stuttering step.
type Vertex struct {
	state  eval.State
	parent *Vertex // from which it was first reached; nil for an initial state
	next   []*Vertex
	// reached has, by step, the successor where that only counts as the next vertex's state. It may be short.
	reached []eval.State
	level   int32

	number    int32 // from 1, once a Checker has met it
	firstStep int32 // the number of its stuttering step, which the others follow
	numbered  int32 // how many steps have numbers
}

// NewVertex returns a vertex for a state, which it keeps.
func NewVertex(state eval.State, parent *Vertex) *Vertex {
	v := &Vertex{state: state, parent: parent, level: 1}
	if parent != nil {
		v.level = parent.level + 1
	}
	return v
}

// Link adds a step to the state of a vertex. Only one goroutine may add to v, and not during a check.
func (v *Vertex) Link(to *Vertex) {
	if to != v {
		v.next = append(v.next, to)
	}
}

// LinkAs adds a step to a state that counts as that of a vertex, by a VIEW or a SYMMETRY.
func (v *Vertex) LinkAs(to *Vertex, state eval.State) {
	if value.HashAll(state) == value.HashAll(to.state) {
		v.Link(to)
		return
	}
	v.reached = append(v.reached, make([]eval.State, len(v.next)-len(v.reached))...)
	v.next, v.reached = append(v.next, to), append(v.reached, slices.Clone(state))
}

func (v *Vertex) path() (states []eval.State) {
	for ; v != nil; v = v.parent {
		states = append(states, v.state)
	}
	slices.Reverse(states)
	return states
}

// A step is the one with that index in from.next, or the stuttering step.
type step struct {
	from  *Vertex
	index int32
}

const stuttering = -1

func (s step) to() *Vertex {
	if s.index == stuttering {
		return s.from
	}
	return s.from.next[s.index]
}

func (s step) successor() eval.State {
	if s.index != stuttering && int(s.index) < len(s.from.reached) && s.from.reached[s.index] != nil {
		return s.from.reached[s.index]
	}
	return s.to().state
}

// An atom is a predicate on states or on steps.
type atom struct {
	temporal.Instance
	id         int
	isAction   bool
	ofProperty bool
	// had has two bits for each state or step, by its number: whether the atom was false there, and whether true.
	// An atom that watches the search is evaluated several times, and each value that it had counts.
	had []uint64
}

const hadFalse, hadTrue = 1, 2

func bitOf(truth bool) uint64 {
	if truth {
		return hadTrue
	}
	return hadFalse
}

// facts evaluates atoms, and remembers their values.
type facts struct {
	halt          *atomic.Bool
	states, steps *eval.Machine
	atoms         map[value.Hash]*atom
	watchers      []*atom // the atoms on states that read how far the search has come
	vertices      []*Vertex
	stepCount     int32
}

func (fs *facts) atomOf(f temporal.Instance) *atom {
	key := f.TestKey()
	if fs.atoms == nil {
		fs.atoms = map[value.Hash]*atom{}
	}
	if fs.atoms[key] == nil {
		a := &atom{Instance: f, id: len(fs.atoms), isAction: f.IsAction()}
		if fs.atoms[key] = a; !a.isAction && f.Source.Flags&term.Changing != 0 {
			fs.watchers = append(fs.watchers, a)
		}
	}
	return fs.atoms[key]
}

func (fs *facts) poll() {
	if fs.halt.Load() {
		panic(&Fault{Err: &eval.Error{Interrupted: true}})
	}
}

// meet numbers a vertex and its steps.
func (fs *facts) meet(v *Vertex) {
	if v.number == 0 {
		fs.vertices = append(fs.vertices, v)
		v.number = int32(len(fs.vertices))
	}
	if count := int32(len(v.next)) + 1; v.numbered != count {
		v.firstStep, v.numbered = fs.stepCount, count
		fs.stepCount += count
	}
}

// holds evaluates a formula that is not temporal, on a step from a vertex that was met.
func (fs *facts) holds(f *formula, s step, want bool) bool {
	if f.op == literal {
		return fs.has(f.atom, s, f.want == want)
	}
	needsAll := f.op == and == want
	for _, part := range f.parts {
		if fs.holds(part, s, want) != needsAll {
			return !needsAll
		}
	}
	return needsAll
}

func (fs *facts) has(a *atom, s step, want bool) bool {
	word, shift := a.place(s)
	if *word>>shift&(hadFalse|hadTrue) == 0 {
		fs.evaluate(a, s)
	}
	return *word>>shift&bitOf(want) != 0
}

func (a *atom) place(s step) (word *uint64, shift int32) {
	number := s.from.number
	if a.isAction {
		number = s.from.firstStep + 1 + s.index
	}
	if more := int(number/32) + 1 - len(a.had); more > 0 {
		a.had = append(a.had, make([]uint64, more)...)
	}
	return &a.had[number/32], number % 32 * 2
}

func (fs *facts) evaluate(a *atom, s step) {
	machine, next := fs.states, eval.State(nil)
	if a.isAction {
		machine, next = fs.steps, s.successor()
	}
	machine.Level = int(s.from.level)
	holds, err := a.Holds(machine, s.from.state, next)
	if err != nil {
		path := s.from.path()
		if a.isAction && s.index != stuttering {
			path = append(path, next)
		}
		panic(&Fault{a.Property, path, err})
	}
	word, shift := a.place(s)
	*word |= bitOf(holds != a.Negated) << shift
}

// forget makes room for another graph.
func (fs *facts) forget() {
	fs.vertices, fs.stepCount = fs.vertices[:0], 0
	for _, a := range fs.atoms {
		clear(a.had)
	}
}

// WatchesSearch reports whether a formula reads the search's progress or its registers. If so, Observe must be called
// for each initial vertex when it is in the queue, and for each vertex when its successors are.
func (c *Checker) WatchesSearch() bool { return len(c.watchers) > 0 }

// Observe evaluates what watches the search when TLC does: the properties in a vertex and its successors, and the
// specification in a vertex that is expanded. Trace specs rely on that to ask for the queue's length.
func (c *Checker) Observe(from *Vertex, expanded bool) (fault *Fault) {
	defer catch(&fault)
	for i, v := range slices.Concat([]*Vertex{from}, from.next) {
		c.meet(v)
		for _, a := range c.watchers {
			if i == 0 && expanded || a.ofProperty {
				c.evaluate(a, step{v, stuttering})
			}
		}
	}
	return nil
}
