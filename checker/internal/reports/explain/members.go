package explain

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

const (
	fewMembers  = 32
	manyMembers = 256     // the most that a quantifier tries
	scanned     = 1 << 18 // the most that are looked at to pick those
	// A step may cost as much as the set that it chooses from is large, so fewer members of a large set are tried:
	// as many as keep their number times the set's size within this.
	sizeTimesTries = 1 << 19
)

// clues are what the event and the constants tell about which values matter.
type clues struct {
	values []value.Value       // the event's, and the differences between its numbers and the state's
	atoms  map[value.Hash]bool // the strings and numbers among them
	names  map[value.Hash]bool // the strings alone
	keys   map[value.Hash]bool // strings that index a function, and are no fields of a record
}

func (e *explainer) gatherClues(event *trace.Step, state eval.State) {
	c := &e.clues
	c.atoms, c.names, c.keys = map[value.Hash]bool{}, map[value.Hash]bool{}, map[value.Hash]bool{}
	c.values = []value.Value{value.NewInt(1), value.NewInt(0), value.NewString("")}
	e.attempt(func() {
		for _, constant := range e.model.Constants {
			if v := e.value(constant, scope{}); v != nil && v.Kind() == value.SetKind {
				atoms(v, 1, func(atom value.Value) { c.keys[atom.Hash()] = true })
			}
		}
	})
	for _, earlier := range e.history {
		if earlier.event != nil && earlier.event.NodeKey != nil {
			c.keys[earlier.event.NodeKey.Values[0].Hash()] = true
		}
	}
	if event != nil {
		if event.NodeKey != nil {
			c.keys[event.NodeKey.Values[0].Hash()] = true
		}
		for _, arg := range append(slices.Clip(event.Args), event.NodeKey) {
			c.read(arg, nil)
		}
		for _, part := range event.Whole {
			var before value.Value
			if state != nil {
				before = state[part.Variable]
			}
			c.read(part.Pattern, before)
		}
	}
}

// read takes in a pattern. before is the value that its place had before the step, or nil.
func (c *clues) read(p *pattern.Pattern, before value.Value) {
	if p == nil || len(c.values) > manyMembers {
		return
	}
	values, _ := p.Candidates(nil)
	for _, v := range values {
		c.add(v)
		after, isNumber := v.(value.Int)
		if isNumber && p.Kind == pattern.Scalar { // a bound is often missed by one
			c.values = append(c.values, max(after-1, 0), max(after+1, 0))
		}
		if old, was := before.(value.Int); isNumber && was && old != after {
			c.values = append(c.values, max(after-old, old-after))
		}
	}
	for i, element := range p.Elements {
		var part value.Value
		switch p.Kind {
		case pattern.All:
			part = before
		case pattern.Record:
			_, part = field(before, p.Keys[i])
		}
		c.read(element, part)
	}
}

func (c *clues) add(v value.Value) {
	c.values = append(c.values, v)
	if v.Kind() < value.FunctionKind {
		c.atoms[v.Hash()] = true
		c.names[v.Hash()] = v.Kind() >= value.StringKind
	}
}

// atoms visits the strings and numbers near the top of a value.
func atoms(v value.Value, depth int, visit func(value.Value)) {
	switch {
	case v.Kind() < value.FunctionKind:
		visit(v)
	case depth == 0:
	case v.Kind() == value.SetKind && isSmall(v):
		for _, member := range value.Elements(v) {
			atoms(member, depth-1, visit)
		}
	case v.Kind() == value.FunctionKind && isSmall(value.Domain(v)):
		value.EachPair(v, func(_, part value.Value) bool {
			atoms(part, depth-1, visit)
			return true
		})
	}
}

func isSmall(set value.Value) bool {
	return value.Listable(set) && value.Cardinality(set) <= fewMembers
}

// scan yields the members of a set that can be listed, up to a limit.
func scan(set value.Value) iter.Seq[value.Value] {
	return func(yield func(value.Value) bool) {
		if !value.Listable(set) {
			return
		}
		members := value.Iterate(set)
		for range scanned {
			if member, more := members.Next(); !more || !yield(member) {
				return
			}
		}
	}
}

func (e *explainer) inOrder(set value.Value) []value.Value {
	if value.Cardinality(set) > manyMembers {
		return value.Elements(set)
	}
	return (*value.Order)(nil).Sorted(set)
}

// likeliest returns the members of a set that are worth a try, first those that share most with the event.
func (e *explainer) likeliest(set value.Value) []value.Value {
	if ranked, known := e.rankings[set.Hash()]; known {
		return ranked
	}
	var members []value.Value
	switch {
	case !value.Listable(set):
		return distinct(slices.DeleteFunc(slices.Clone(e.clues.values), func(v value.Value) bool { return !isMember(set, v) }))
	case value.Cardinality(set) <= manyMembers:
		members = e.inOrder(set)
	default:
		members = slices.Collect(scan(set))
		e.left -= len(members) / 16
	}
	shared, order := make([]int, len(members)), make([]int, len(members))
	for i, member := range members {
		order[i] = i
		atoms(member, 2, func(atom value.Value) {
			if e.clues.atoms[atom.Hash()] {
				shared[i]++
			}
		})
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(shared[b]-shared[a], a-b) })
	ranked := make([]value.Value, min(len(order), manyMembers, sizeTimesTries/max(len(order), 1)))
	for i := range ranked {
		ranked[i] = members[order[i]]
	}
	e.rankings[set.Hash()] = ranked
	return ranked
}

func distinct(values []value.Value) []value.Value {
	seen := map[value.Hash]bool{}
	return slices.DeleteFunc(values, func(v value.Value) bool {
		repeated := seen[v.Hash()]
		seen[v.Hash()] = true
		return repeated
	})
}

// matching returns the members of a \E's set that match an argument of the event which is just its variable, and the
// pattern of such an argument, if there is one.
func (w *observer) matching(t *term.Term, set value.Value) (members []value.Value, wanted *pattern.Pattern) {
	if w.event == nil || w.event.Args == nil {
		return nil, nil
	}
	for _, i := range w.argumentsOf(t) {
		if logged := w.event.Args[i]; logged != nil {
			members, wanted = append(members, w.find(t, set, logged)...), logged
		}
	}
	return distinct(members), wanted
}

func (e *explainer) argumentsOf(quantifier *term.Term) []int {
	indices, known := e.hints[quantifier]
	if !known {
		quantifier.Walk(func(t *term.Term) bool {
			if t.Op == term.Logged && t.Args[0].Bare().Op == term.Slot && t.Args[0].Bare().Index == quantifier.Binds[0] {
				indices = append(indices, t.Index)
			}
			return t.Flags&term.OfEvent != 0
		})
		e.hints[quantifier] = indices
	}
	return indices
}

// find returns members that match p of the set over which t ranges.
func (e *explainer) find(t *term.Term, set value.Value, p *pattern.Pattern) []value.Value {
	if !value.Listable(set) {
		values, _ := p.Candidates(nil)
		return slices.DeleteFunc(values, func(v value.Value) bool { return !isMember(set, v) })
	}
	if e.finders[t] == nil {
		e.finders[t] = new(pattern.Finder)
	}
	found := e.finders[t].Members(set, p, nil)
	return found[:min(len(found), manyMembers)]
}

// choices returns the values to try for a variable that t lets take any member of a set.
func (w *observer) choices(t *term.Term, set value.Value, variable int) []value.Value {
	if w.event != nil && w.event.Says(variable) != nil {
		if found := w.find(t, set, w.event.Says(variable)); len(found) > 0 {
			return found
		}
		if nearest, _ := nearestMember(set, w.event.Says(variable)); nearest != nil && !isSmall(set) {
			return []value.Value{nearest}
		}
	}
	return w.likeliest(set)
}
