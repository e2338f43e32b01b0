package symmetry

import (
	"slices"
	"sort"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxPermutations bounds a symmetry group, since every state is renamed by all of it. It is 9!.
const maxPermutations = 362_880

// A permutation renames a model value, and leaves any other atom alone.
type permutation func(value.Value) value.Value

func applying(function value.Value) permutation {
	return func(atom value.Value) value.Value {
		if atom.Kind() == value.ModelKind {
			if image, moved := value.Lookup(function, atom); moved {
				return image
			}
		}
		return atom
	}
}

// A Group is all that some permutations generate. Any goroutine may use it.
type Group struct {
	atoms        []value.Value // those that it may move
	permutations []permutation
	// sources gives, for each permutation, the index of the atom that it turns into each of atoms. These lists ascend,
	// so the permutations that agree on the first k atoms stand together, in runs of the length runs[k].
	sources [][]int32
	runs    []int
	swaps   map[[2]int]int // the permutations that move just two atoms, by those in ascending order
}

// Generate returns the group of the members of a SYMMETRY set. It may call value.Fail.
func Generate(given []value.Value) *Group {
	atoms := value.EmptySet
	for _, function := range given {
		atoms = value.Union(atoms, permuted(function))
	}
	identity := value.Tabulate(atoms, func(atom value.Value) value.Value { return atom })
	members, known := []value.Value{identity}, map[value.Hash]bool{identity.Hash(): true}
	// Few of the given ones are needed: each that is not yet generated at least doubles the group.
	var generators []permutation
	for _, function := range given {
		if known[value.Tabulate(atoms, applying(function)).Hash()] {
			continue
		}
		generators = append(generators, applying(function))
		for i := 0; i < len(members); i++ {
			for _, then := range generators {
				product := value.Tabulate(atoms, func(atom value.Value) value.Value { return then(value.Apply(members[i], atom)) })
				if !known[product.Hash()] {
					members, known[product.Hash()] = append(members, product), true
				}
			}
			if len(members) > maxPermutations {
				value.Fail("the set generates more than %d permutations", maxPermutations)
			}
		}
	}
	return groupOf(value.Elements(atoms), members)
}

func groupOf(atoms, members []value.Value) *Group {
	g, places := &Group{atoms: atoms, swaps: map[[2]int]int{}}, map[value.Hash]int{}
	for i, atom := range atoms {
		places[atom.Hash()] = i
	}
	type entry struct {
		permutation
		sources []int32
	}
	entries := make([]entry, len(members))
	for i, member := range members {
		entries[i] = entry{applying(member), make([]int32, len(atoms))}
		for source, atom := range atoms {
			entries[i].sources[places[value.Apply(member, atom).Hash()]] = int32(source)
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return slices.Compare(a.sources, b.sources) })
	for i, e := range entries {
		var moved []int
		for atom, source := range e.sources {
			if atom != int(source) {
				moved = append(moved, atom)
			}
		}
		if len(moved) == 2 {
			g.swaps[[2]int(moved)] = i
		}
		g.permutations, g.sources = append(g.permutations, e.permutation), append(g.sources, e.sources)
	}
	for k := range len(atoms) + 1 {
		g.runs = append(g.runs, sort.Search(len(entries), func(i int) bool { return !slices.Equal(g.sources[i][:k], g.sources[0][:k]) }))
	}
	return g
}

// permuted returns the model values that a function permutes, and fails if it does anything else.
func permuted(function value.Value) value.Value {
	if function.Kind() == value.FunctionKind {
		atoms, images := value.Domain(function), value.EmptySet
		value.EachPair(function, func(_, image value.Value) bool {
			if image.Kind() == value.ModelKind {
				images = value.Add(images, image)
			}
			return true
		})
		if value.Same(atoms, images) {
			return atoms
		}
	}
	value.Fail("%s is not a permutation of model values", value.Describe(function))
	return nil
}
