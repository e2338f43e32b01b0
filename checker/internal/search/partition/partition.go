// Package partition finds the events of a history that cannot affect one another, such as calls on separate keys.
//
// The read and write sets of an action are taken from its text (access.go), so they hold in every state. With
//
//	Put(k, v) == store' = [store EXCEPT ![k] = v]
//
// the event Put("a", 1) uses store at the key "a" alone. Any use that is not understood is a use of the whole
// variable. Events are in one part if a chain of shared keys, or of variables that one of them uses whole, joins them.
// So the steps of one part, taken from any behaviour, are a behaviour by themselves: nothing else reads or writes
// what they do.
package partition

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Partition is given all events with Add. Once it is closed, it tells their parts.
type Partition struct {
	model    *model.Model
	written  []bool // by variable: whether any step may change it
	byRoute  map[model.Route][]access
	opaque   bool // some event may use anything
	elements map[value.Hash]int
	// The elements are: one for each variable as a whole, one for events that use nothing, and one for each key.
	parent []int
	keyed  []term.Set // by element: the variables that are used at this key
	used   []bool     // by element
}

// New returns a partition without events.
func New(m *model.Model) *Partition {
	p := &Partition{model: m, written: make([]bool, len(m.Variables)), byRoute: map[model.Route][]access{}, elements: map[value.Hash]int{}}
	for _, a := range accessesOf(m.Next, nil) {
		p.written[a.variable] = p.written[a.variable] || a.writes
	}
	for range len(m.Variables) + 1 {
		p.fresh()
	}
	return p
}

func (p *Partition) fresh() int {
	p.parent, p.keyed, p.used = append(p.parent, len(p.parent)), append(p.keyed, nil), append(p.used, false)
	return len(p.parent) - 1
}

func (p *Partition) root(element int) int {
	for p.parent[element] != element {
		p.parent[element] = p.parent[p.parent[element]]
		element = p.parent[element]
	}
	return element
}

func (p *Partition) accesses(step *trace.Step) []access {
	route := model.RouteOf(step)
	found, known := p.byRoute[route]
	if !known {
		found = accessesOf(p.model.Guided(route).Term, nil)
		p.byRoute[route] = found
	}
	return found
}

// Changes reports whether an event's step may change the state.
func (p *Partition) Changes(step *trace.Step) bool {
	return !step.IsPlain() || slices.ContainsFunc(p.accesses(step), func(a access) bool { return a.writes })
}

// Add joins all that an event uses.
func (p *Partition) Add(step *trace.Step) {
	if p.opaque = p.opaque || !step.IsPlain(); !p.opaque {
		p.Of(step)
	}
}

// Of returns a number that the events of one part share.
func (p *Partition) Of(step *trace.Step) int {
	part := -1
	join := func(element int) {
		if p.used[element] = true; part < 0 {
			part = p.root(element)
		}
		p.parent[p.root(element)] = part
	}
	use := func(variable int, keys ...value.Value) {
		if !p.written[variable] {
			return
		}
		if len(keys) == 0 {
			join(variable)
		}
		for _, key := range keys {
			join(p.element(variable, key))
		}
	}
	for _, a := range p.accesses(step) {
		switch {
		case a.key != nil:
			use(a.variable, a.key)
		case a.argument >= 0 && a.argument < len(step.Args):
			use(a.variable, readings(step.Args[a.argument])...)
		default:
			use(a.variable)
		}
	}
	for _, said := range step.Whole {
		eachKey(said.Pattern, func(keys []value.Value) { use(said.Variable, keys...) })
	}
	if part < 0 {
		join(len(p.written))
	}
	return part
}

// readings lists all values that p matches, or none if there is no such list.
func readings(p *pattern.Pattern) []value.Value {
	if p == nil || p.Kind != pattern.Scalar {
		return nil
	}
	return p.Values
}

// eachKey visits the readings of each key at which p tests a value, or none if it tests more than keys.
func eachKey(p *pattern.Pattern, visit func([]value.Value)) {
	if p.Kind != pattern.Record {
		visit(nil)
		return
	}
	for _, key := range p.Keys {
		visit(readings(key))
	}
}

func (p *Partition) element(variable int, key value.Value) int {
	hash := key.Hash()
	element, known := p.elements[hash]
	if !known {
		element = p.fresh()
		p.elements[hash] = element
	}
	if !p.keyed[element].Has(variable) {
		p.keyed[element] = p.keyed[element].Union(term.Set{variable})
	}
	return element
}

// Close joins each variable that is used whole with its keys, and returns the number of parts.
func (p *Partition) Close() (parts int) {
	if p.opaque {
		return 1
	}
	for element, variables := range p.keyed {
		for _, variable := range variables {
			if p.used[variable] {
				p.parent[p.root(element)] = p.root(variable)
			}
		}
	}
	for element, used := range p.used {
		if used && p.root(element) == element {
			parts++
		}
	}
	return parts
}

// Invariants returns the conjuncts of the invariants that speak of each key by itself, such as `\A k \in Key : store[k] < 9`.
// If a part breaks one by itself, it does so among the others too.
func (p *Partition) Invariants() (checks []model.Check) {
	for _, check := range p.model.Safety() {
		if check.State == nil {
			continue
		}
		if local := p.localConjuncts(check.State.Term); local != nil {
			checks = append(checks, model.Check{Name: check.Name, State: eval.NewExpression(term.New(term.And, check.State.Term.At, local...))})
		}
	}
	return checks
}

func (p *Partition) localConjuncts(t *term.Term) (local []*term.Term) {
	bare := t.Bare()
	if bare.Op == term.And {
		for _, part := range bare.Args {
			local = append(local, p.localConjuncts(part)...)
		}
		return local
	}
	if p.isLocal(bare) && !slices.ContainsFunc(bare.Reads, func(variable int) bool { return p.used[variable] }) {
		return []*term.Term{t}
	}
	return nil
}

func (p *Partition) isLocal(t *term.Term) bool {
	switch {
	case t.Op == term.In && t.Args[1].Bare().Op == term.FunctionSet, t.Op == term.SubsetEq:
		return t.Args[0].Bare().Op == term.Var && t.Args[1].IsConstant()
	case t.Op == term.ForAll:
		found := accessesOf(t.Args[1], pins{bound(t).Key: 0})
		if _, overKeys := keysOf(t.Args[0]); !overKeys && !t.Args[0].IsConstant() {
			return false
		}
		return !slices.ContainsFunc(found, func(a access) bool { return a.argument < 0 })
	}
	return false
}
