package symmetry

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Orbits sorts states into the same classes as Group.LeastState, and builds no value. It is for one goroutine.
//
// A state's key is the least hash of its images. In a large group few images are tried. Each atom is given a role:
// the hash of the state with that atom marked, and all others alike. Roles follow a renaming, so the permutations
// that put them in their least order give the same images for all states of a class. Of twins, whose swap leaves the
// state as it is, one order will do.
type Orbits struct {
	*Group
	// maps are the permutations, then a marking for each atom, and last one that marks none.
	maps  []permutation
	least leastImage[value.Hash]
	all   []int

	roles      []value.Hash
	twins      []int // for each atom, the first that is its twin, or itself
	taken      []int
	best, next []int
	// recent has the images of recent parts, since a state shares most of its parts with those just before it.
	recent [1 << 16]struct{ of, image value.Hash }
}

// identity is the number of the permutation that moves nothing.
const identity = 0

// Orbits returns a new Orbits.
func (g *Group) Orbits() *Orbits {
	o := &Orbits{Group: g, maps: slices.Clone(g.permutations), all: g.numbers(), roles: make([]value.Hash, len(g.atoms))}
	o.twins = make([]int, len(g.atoms))
	o.least = leastImage[value.Hash]{image: o.hash, compare: compareHashes}
	atoms := value.NewSet(slices.Clone(g.atoms))
	marked, unmarked := value.NewModelValue("a marked atom"), value.NewModelValue("an atom")
	for _, chosen := range append(slices.Clip(g.atoms), unmarked) {
		o.maps = append(o.maps, applying(value.Tabulate(atoms, func(atom value.Value) value.Value {
			if value.Same(atom, chosen) {
				return marked
			}
			return unmarked
		})))
	}
	return o
}

func compareHashes(a, b value.Hash) int {
	if a.Hi != b.Hi {
		return cmp.Compare(a.Hi, b.Hi)
	}
	return cmp.Compare(a.Lo, b.Lo)
}

// Key is the same for just those states that are renamings of each other.
func (o *Orbits) Key(state eval.State) value.Hash {
	tried := o.all
	if len(tried) > 2*len(o.atoms) {
		tried = o.orderingRoles(state)
	}
	var key value.Digest
	for _, image := range o.least.of(state, tried) {
		key.Add(image)
	}
	return key.Sum()
}

// IsFixed reports whether v holds no atom that the group may move.
func (o *Orbits) IsFixed(v value.Value) bool { return o.hash(v, identity) == o.hash(v, len(o.maps)-1) }

// orderingRoles returns the permutations under which the list of the atoms' roles is least.
func (o *Orbits) orderingRoles(state eval.State) []int {
	for i := range o.roles {
		var role value.Digest
		for _, v := range state {
			role.Add(o.hash(v, len(o.permutations)+i))
		}
		o.roles[i], o.twins[i] = role.Sum(), i
		for j := 0; j < i && o.twins[i] == i; j++ {
			if o.roles[j] == o.roles[i] && o.twins[j] == j && o.areTwins(state, j, i) {
				o.twins[i] = j
			}
		}
	}
	o.best = append(o.best[:0], 0) // the first of each run that is still the best
	for k := 0; o.runs[k] > 1; k++ {
		var least value.Hash
		o.next = o.next[:0]
		for _, start := range o.best {
			o.taken = o.taken[:0]
			for i := start; i < start+o.runs[k]; i += o.runs[k+1] {
				role, twin := o.roles[o.sources[i][k]], o.twins[o.sources[i][k]]
				if slices.Contains(o.taken, twin) {
					continue
				}
				o.taken = append(o.taken, twin)
				if len(o.next) == 0 || compareHashes(role, least) < 0 {
					least, o.next = role, o.next[:0]
				}
				if role == least {
					o.next = append(o.next, i)
				}
			}
		}
		o.best, o.next = o.next, o.best
	}
	return o.best
}

func (o *Orbits) areTwins(state eval.State, a, b int) bool {
	swap, ok := o.swaps[[2]int{a, b}]
	return ok && !slices.ContainsFunc(state, func(v value.Value) bool { return o.hash(v, swap) != o.hash(v, identity) })
}

// hash identifies what one of maps makes of v.
func (o *Orbits) hash(v value.Value, mapping int) value.Hash {
	switch kind := v.Kind(); {
	case kind == value.ModelKind:
		return o.maps[mapping](v).Hash()
	case kind < value.FunctionKind:
		return v.Hash()
	}
	of := v.Hash()
	of.Lo += uint64(mapping)
	entry := &o.recent[of.Lo%uint64(len(o.recent))]
	if entry.of != of {
		entry.image, entry.of = o.hashOfParts(v, mapping), of
	}
	return entry.image
}

// hashOfParts sums over members or pairs, since renaming changes their order.
func (o *Orbits) hashOfParts(v value.Value, mapping int) value.Hash {
	sum := value.Hash{Lo: uint64(v.Kind())}
	add := func(part value.Hash) { sum.Lo, sum.Hi = sum.Lo+part.Lo, sum.Hi+part.Hi }
	switch {
	case v.Kind() == value.SetKind && value.Listable(v):
		for _, member := range value.Elements(v) {
			add(o.hash(member, mapping))
		}
	case v.Kind() == value.FunctionKind && value.Listable(value.Domain(v)):
		value.EachPair(v, func(key, result value.Value) bool {
			add(o.hash(key, mapping).Mix(o.hash(result, mapping)))
			return true
		})
	default:
		return v.Hash() // value.Rename leaves these alone too
	}
	return sum.Mix(value.Hash{})
}
