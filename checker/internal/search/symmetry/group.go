package symmetry

import (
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

// A Group is all that some permutations generate, the identity first. Any goroutine may use it.
type Group []permutation

// Generate returns the group of the members of a SYMMETRY set. It may call value.Fail.
func Generate(given []value.Value) Group {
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
	group := make([]permutation, len(members))
	for i, member := range members {
		group[i] = applying(member)
	}
	return group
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
