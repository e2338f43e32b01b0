package symmetry

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Canonizer hashes states up to permutations within classes of atoms. It serves one goroutine.
//
// It gives each atom a colour that sums up where the atom stands in the state, with the atoms around
// it known only by their own colours so far. Each class is then renamed in the order of its colours.
type Canonizer struct {
	atoms   []value.Value // class after class
	class   []int
	index   map[value.Hash]int
	colours []uint64
	roles   []uint64 // the sum over an atom's places
	order   []int
	images  []value.Value
}

const (
	absent    = 0 // the role of an atom that stands nowhere
	maxRounds = 3
)

// NewCanonizer returns a Canonizer for disjoint classes.
func NewCanonizer(classes [][]value.Value) *Canonizer {
	c := &Canonizer{index: map[value.Hash]int{}}
	for class, atoms := range classes {
		for _, atom := range atoms {
			c.index[atom.Hash()] = len(c.atoms)
			c.order, c.atoms, c.class = append(c.order, len(c.atoms)), append(c.atoms, atom), append(c.class, class)
		}
	}
	n := len(c.atoms)
	c.colours, c.roles, c.images = make([]uint64, n), make([]uint64, n), make([]value.Value, n)
	return c
}

// Hash returns the hash of some permutation of state.
func (c *Canonizer) Hash(state []value.Value) value.Hash {
	if len(c.atoms) == 0 || !eachAtom(func(value.Value) {}, state...) {
		return value.HashAll(state)
	}
	c.colour(state)
	for distinct, round := c.sort(), 1; distinct < len(c.atoms) && round < maxRounds; round++ {
		c.recolour(state)
		before := distinct
		if distinct = c.sort(); distinct == before {
			break
		}
	}
	for place, i := range c.order {
		c.images[i] = c.atoms[place]
	}
	renamed := make([]value.Value, len(state))
	for i, v := range state {
		renamed[i] = value.Rename(v, c.image)
	}
	return value.HashAll(renamed)
}

func (c *Canonizer) image(atom value.Value) value.Value {
	if i, moves := c.index[atom.Hash()]; moves {
		return c.images[i]
	}
	return atom
}

// sort orders each class by colour, and counts the colours.
func (c *Canonizer) sort() (distinct int) {
	slices.SortFunc(c.order, func(i, j int) int {
		return cmp.Or(cmp.Compare(c.class[i], c.class[j]), cmp.Compare(c.colours[i], c.colours[j]), cmp.Compare(i, j))
	})
	for place, i := range c.order {
		if place == 0 || c.colours[i] != c.colours[c.order[place-1]] {
			distinct++
		}
	}
	return distinct
}

func (c *Canonizer) colour(state []value.Value) {
	for i, class := range c.class {
		c.colours[i] = uint64(class)
	}
	c.recolour(state)
}

func (c *Canonizer) recolour(state []value.Value) {
	clear(c.roles)
	for variable, v := range state {
		c.credit(v, uint64(variable))
	}
	for i, role := range c.roles {
		c.colours[i] = mix(c.colours[i], role)
	}
}

// credit adds to the roles of the atoms within v, which stands at a place.
func (c *Canonizer) credit(v value.Value, place uint64) {
	switch v.Kind() {
	case value.SetKind:
		for _, member := range value.Elements(v) {
			c.credit(member, mix(place, c.outline(member)))
		}
	case value.FunctionKind:
		value.EachPair(v, func(key, item value.Value) bool {
			pair := mix(place, mix(c.outline(key), c.outline(item)))
			c.credit(key, mix(pair, 1))
			c.credit(item, mix(pair, 2))
			return true
		})
	default:
		if i, moves := c.index[v.Hash()]; moves {
			// Half of the bits, so that no sum comes back to absent.
			c.roles[i] += mix(place, 0)>>32 + 1
		}
	}
}

// outline hashes v with colours in the place of atoms.
func (c *Canonizer) outline(v value.Value) (sum uint64) {
	switch v.Kind() {
	case value.SetKind:
		for _, member := range value.Elements(v) {
			sum += mix(c.outline(member), 0)
		}
	case value.FunctionKind:
		value.EachPair(v, func(key, item value.Value) bool {
			sum += mix(c.outline(key), c.outline(item))
			return true
		})
	default:
		if i, moves := c.index[v.Hash()]; moves {
			return c.colours[i]
		}
		return v.Hash().Lo
	}
	return mix(sum, uint64(v.Kind()))
}

func mix(a, b uint64) uint64 { return value.Hash{Lo: a}.Mix(value.Hash{Lo: b}).Lo }
