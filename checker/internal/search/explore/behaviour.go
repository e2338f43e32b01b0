package explore

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A Behaviour is a sequence of states as it is shown to people and to the spec. A search keeps only the states, so
// its methods evaluate the spec again. It is for one goroutine.
type Behaviour struct {
	Path     []eval.State
	Stutters bool // as in Result
	Loop     int

	*narrator
	taken []*step.Action // what led to each state, if that was kept
}

// A narrator takes steps a second time, where they print nothing and change no register.
type narrator struct {
	*model.Model
	actions *actions
	steps   *step.Stepper
	halt    *atomic.Bool
	telling *Behaviour // the one whose states Trace gives
}

func (s *search) newNarrator(halt *atomic.Bool) *narrator {
	n := &narrator{Model: s.Model, actions: &s.actions, halt: halt}
	n.steps = step.NewNested(s.Model, halt).For(s.Host.Scratch(n.fact))
	return n
}

func (n *narrator) fact(key string, level int) value.Value {
	switch b := n.telling; {
	case level < 1 || level > len(b.Path):
	case key == "Trace":
		return traceValue(n.Variables, b.Path[:level], nil)
	case key == "action" && b.taken != nil:
		return actionValue(b.taken[level-1])
	case key == "action":
		// Another narrator looks for it, as this one is in the middle of a step.
		other := &narrator{Model: n.Model, actions: n.actions, halt: n.halt}
		other.steps = step.NewNested(n.Model, n.halt).For(n.Host.Scratch(other.fact))
		return actionValue((&Behaviour{Path: b.Path, narrator: other}).Action(level - 1))
	}
	return nil
}

// Behaviour returns the counterexample, which has no state if there is none. It can be asked until ctx ends.
func (r *Result) Behaviour(ctx context.Context) *Behaviour {
	b := &Behaviour{Path: r.Path, Stutters: r.Stutters, Loop: r.Loop, taken: r.taken, narrator: r.narrator}
	if r.Model != nil && b.narrator == nil {
		halt := new(atomic.Bool)
		halt.Store(ctx.Err() != nil)
		context.AfterFunc(ctx, func() { halt.Store(true) })
		b.narrator = r.search.newNarrator(halt)
	}
	return b
}

// Halted reports whether the context has ended, after which what the methods return may lack parts.
func (b *Behaviour) Halted() bool { return b.halt.Load() }

// Action returns the action that led to state i, counted from 0, or for len(Path) the one that closes the loop.
// It is nil for a step that cannot be taken again, such as a random one.
func (b *Behaviour) Action(i int) *step.Action {
	switch {
	case i < len(b.taken):
		return b.taken[i]
	case i == 0:
		return b.actions.initial
	}
	b.telling = b
	return b.steps.ActionOf(b.actions.ofNext(), b.Path[i-1], b.state(i), i)
}

// Label is Action with the arguments that only the state fixes, such as a message that was received.
func (b *Behaviour) Label(i int) step.Label {
	if i < len(b.taken) && b.taken[i].Call != nil && len(b.taken[i].Args) > 0 {
		return b.taken[i].Label
	}
	b.telling = b
	label := b.steps.LabelOf(b.Path[i-1], b.state(i), i)
	if label.Call == nil && i < len(b.taken) {
		return b.taken[i].Label
	}
	return label
}

// state follows the loop past the last state. Without one the behaviour stays there.
func (b *Behaviour) state(i int) eval.State {
	if i == len(b.Path) && b.Loop > 0 {
		return b.Path[b.Loop-1]
	}
	return b.Path[min(i, len(b.Path)-1)]
}

// A Field is a variable, or a field of the ALIAS.
type Field struct {
	Name  string
	Value value.Value
}

// Variables returns the variables of a state.
func Variables(m *model.Model, state eval.State) []Field {
	fields := make([]Field, len(state))
	for i, name := range m.Variables {
		fields[i] = Field{name, state[i]}
	}
	return fields
}

// Fields returns what is shown of state i: its ALIAS, or else its variables. The error says why not the ALIAS.
func (b *Behaviour) Fields(i int) (fields []Field, err error) {
	if b.Bounds.Alias == nil {
		return Variables(b.Model, b.Path[i]), nil
	}
	b.telling = b
	record, err := b.steps.Value(b.Bounds.Alias, b.Path[i], b.state(i+1), i+1)
	if err == nil {
		if value.Try(func() {
			for _, name := range b.Order.Sorted(value.Domain(record)) {
				fields = append(fields, Field{value.AsString(name), value.Apply(record, name)})
			}
		}) == nil {
			return fields, nil
		}
		err = fmt.Errorf("it is %s, not a record", value.Describe(record))
	}
	return Variables(b.Model, b.Path[i]), err
}

// CounterExample is the value of that operator of TLCExt: a graph, whose nodes are the states with their numbers.
// It also returns the nodes and the edges in their order.
func (b *Behaviour) CounterExample() (graph value.Value, nodes, edges []value.Value) {
	for i := range b.Path {
		fields, _ := b.Fields(i) // the variables stand in for a faulty ALIAS
		nodes = append(nodes, value.NewTuple([]value.Value{value.NewInt(int64(i + 1)), record(fields...)}))
		if i > 0 {
			edges = append(edges, value.NewTuple([]value.Value{nodes[i-1], actionValue(b.Action(i)), nodes[i]}))
		}
	}
	if last := len(nodes); last > 0 && (b.Loop > 0 || b.Stutters) {
		var closing *step.Action
		back := last
		if b.Loop > 0 {
			closing, back = b.Action(last), b.Loop
		}
		edges = append(edges, value.NewTuple([]value.Value{nodes[last-1], actionValue(closing), nodes[back-1]}))
	}
	return record(Field{"action", value.NewSet(slices.Clone(edges))}, Field{"state", value.NewSet(slices.Clone(nodes))}), nodes, edges
}
