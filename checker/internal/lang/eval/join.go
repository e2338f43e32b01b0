package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A join finds by a hash index the members that can matter to a loop with an equality.
//
// In `\A i, j \in DOMAIN log : log[i].key = log[j].key => i = j`, only a j with the key of i can be a counterexample.
// The index maps the hash of each log[j].key to the set of those j, and is itself a view. The loop over j then goes
// through one bucket. It still evaluates its whole body, so a bucket may hold too much, but never too little.
type join struct {
	indexed  *term.Term // the loop's set, or one that holds all of its members that can matter
	index    *term.Term
	possible *term.Term // what else must hold for any member to matter
	key      *term.Term // the bucket to look in
}

// anyBucket holds the members whose own bucket could not be evaluated. All other buckets are negative.
var anyBucket = value.NewInt(0)

var (
	// indexOperator stands for the index that groups the members of an Image by what its body gives.
	indexOperator = ownOperator("index", nil)

	bucketOperator = ownOperator("bucket", func(args []value.Value) value.Value {
		if slices.ContainsFunc(args, func(v value.Value) bool { return !value.IsStored(v) }) {
			value.Fail("equal sets may differ in their hash")
		}
		return value.Int(^int64(value.HashAll(args).Lo >> 1))
	})
)

// A condition is a part of a loop's body, with the value that it must have for a member to matter.
type condition struct {
	*term.Term
	want bool
}

func (c condition) asTerm() *term.Term {
	if c.want {
		return c.Term
	}
	return term.New(term.Not, c.At, c.Term)
}

const maxConditions = 32

// conditions appends what is necessary for t to have the value want, in the order of evaluation.
func conditions(all []condition, t *term.Term, want bool) []condition {
	switch t = t.Bare(); {
	case len(all) > maxConditions: // a shared part counts each time
	case t.Op == term.Not:
		return conditions(all, t.Args[0], !want)
	case t.Op == term.And && want, t.Op == term.Or && !want:
		for _, part := range t.Args {
			all = conditions(all, part, want)
		}
	case t.Op == term.Implies && !want:
		return conditions(conditions(all, t.Args[0], true), t.Args[1], false)
	case t.Op == term.If && t.Args[2].Bare().Value == value.NewBool(!want):
		return conditions(conditions(all, t.Args[0], true), t.Args[1], want)
	case t.Op == term.If && t.Args[1].Bare().Value == value.NewBool(!want):
		return conditions(conditions(all, t.Args[0], false), t.Args[2], want)
	case t.Op == term.Exists && want, t.Op == term.ForAll && !want:
		for _, inner := range conditions(nil, t.Args[1], want) {
			if !inner.Free.Meets(t.Binds) {
				all = append(all, inner)
			}
		}
	default:
		return append(all, condition{t, want})
	}
	return all
}

// sides returns the side of a needed equality that reads a slot, and the other, which must not; or nil.
func (c condition) sides(slot int) (own, given *term.Term) {
	for side := 0; side < 2 && c.want && c.Op == term.Equal; side++ {
		if own, given = c.Args[side], c.Args[1-side]; own.Free.Has(slot) && !given.Free.Has(slot) && !given.IsConstant() {
			return own, given
		}
	}
	return nil, nil
}

// joinOf returns the join of a quantifier, a filter or a CHOOSE, or nil if it has none.
func (c *compiler) joinOf(t *term.Term) *join {
	if t.Op != term.ForAll && t.Op != term.Exists && t.Op != term.Filter && t.Op != term.Choose || !c.mayView(t) {
		return nil
	}
	// What is evaluated out of its turn must end, which a recursion might not.
	needs := slices.DeleteFunc(conditions(nil, t.Args[1], t.Op != term.ForAll), func(c condition) bool { return c.Flags&term.Recursive != 0 })
	for _, need := range needs {
		if own, given := need.sides(t.Binds[0]); own != nil {
			if j := joinOn(t, needs, own, given); j != nil {
				return j
			}
		}
	}
	return nil
}

// joinOn returns a join by the equality of own and given, and by each other that needs no index of its own; or nil if
// one index could serve only one key.
func joinOn(t *term.Term, needs []condition, own, given *term.Term) *join {
	slot, j := t.Binds[0], &join{indexed: indexedSet(t.Args[0], t.Binds[0], own, given)}
	grouping := func(bucket *term.Term) *term.Term { return rebinding(term.Image, t, j.indexed, bucket) }
	first := grouping(own)
	paths := slotPaths(first)
	isOfIndex := func(part *term.Term) bool { return covers(paths, slotPaths(grouping(part))) }
	if first.IsConstant() || !readsState(given) && isOfIndex(given) {
		return nil
	}
	var owns, givens, guards, possible []*term.Term
	var guardsUsed, possibleUsed int // those after the last equality keep no key from failing
	for _, need := range needs {
		switch own, given := need.sides(slot); {
		case own != nil && isOfIndex(own):
			owns, givens = append(owns, own), append(givens, given)
			guardsUsed, possibleUsed = len(guards), len(possible)
		case !need.Free.Has(slot):
			possible = append(possible, need.asTerm())
		case isOfIndex(need.Term):
			guards = append(guards, need.asTerm())
		}
	}
	bucket := term.New(term.If, t.At, term.New(term.And, t.At, guards[:guardsUsed]...), call(bucketOperator, owns...), term.Constant(t.At, value.False))
	j.index, j.key = call(indexOperator, grouping(bucket)), call(bucketOperator, givens...)
	j.possible = term.New(term.And, t.At, possible[:possibleUsed]...)
	return j
}

// indexedSet returns the set to index for a loop over set. `\A j \in i + 1..Len(log) : log[j] # log[i]` has another
// set for each i, but one index of DOMAIN log serves them all: for any other j, log[j] would fail.
func indexedSet(set *term.Term, slot int, own, given *term.Term) *term.Term {
	bare := set.Bare()
	if !bare.IsNative("Naturals", "..") && !set.Free.Meets(given.Free.Minus(own.Free)) {
		return set
	}
	for path := own.Bare(); path.Op == term.Apply; path = path.Args[0].Bare() {
		if key := path.Args[1].Bare(); key.Op == term.Slot && key.Index == slot && !path.Args[0].Free.Has(slot) {
			return term.New(term.Domain, set.At, path.Args[0])
		}
	}
	if bare.Op == term.Minus || bare.Op == term.Filter {
		return indexedSet(bare.Args[0], slot, own, given)
	}
	return set
}

// index compiles a call of indexOperator. Until a view pays there is no index, and its value is the empty function.
func (c *compiler) index(t *term.Term) expr {
	q := binderQuery(t.Args[0])
	q.whole, q.newAggregate, q.onFault = t, newGrouping, anyBucket
	set, index := c.value(q.source, within(t)), c.incremental(q, billed(func(*Machine, value.Value) value.Value { return value.EmptyTuple }))
	return func(m *Machine) value.Value { return index(m, set(m)) }
}

// A narrower is a compiled join.
type narrower struct {
	possible test
	key      expr
	bucket   func(m *Machine, bucket value.Value) (members value.Value) // nil if the index lacks it
}

// members returns those that can matter, or nil if there is no index. inSet is nil if the loop's own set is indexed.
func (n *narrower) members(m *Machine, inSet membership) value.Value {
	if !n.possible(m) {
		return value.EmptySet
	}
	members := n.bucket(m, anyBucket)
	if members == nil {
		return nil
	}
	members = value.Union(members, orEmpty(n.bucket(m, n.key(m))))
	if inSet == nil {
		return members
	}
	m.work += uint64(value.Breadth(members))
	return value.NewSet(slices.DeleteFunc(slices.Clone(value.Elements(members)), func(member value.Value) bool { return !inSet(m, member) }))
}

// joined returns whole, made to go through only the members that the join of t finds.
func (c *compiler) joined(t *term.Term, whole loop) loop {
	j := c.joinOf(t)
	if j == nil {
		return whole
	}
	c.uses[j.index.Key] += 2 // it is asked for two buckets
	index, small := c.value(j.index, within(t)), c.smallLoop()
	n := narrower{possible: c.test(j.possible, within(t)), key: c.value(j.key, within(t)), bucket: func(m *Machine, bucket value.Value) value.Value {
		members, _ := value.Lookup(index(m), bucket)
		return members
	}}
	return func(m *Machine, set value.Value) value.Value {
		if m.sorted || set.Kind() != value.SetKind || value.IsStored(set) && value.Breadth(set) <= small {
			return whole(m, set)
		}
		var inSet membership
		if j.indexed != t.Args[0] {
			inSet = func(_ *Machine, member value.Value) bool { return value.Has(set, member) }
		}
		var members value.Value
		if m.speculate(func() { members = n.members(m, inSet) }); members != nil {
			set = members
		}
		return whole(m, set)
	}
}
