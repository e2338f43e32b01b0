package symmetry

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A leastImage finds the renaming of a state that stands for all its renamings.
type leastImage[Image any] struct {
	whole   []int // the group, by the numbers of its permutations
	image   func(v value.Value, permutation int) Image
	compare func(a, b Image) int

	images []Image
	tied   []int
}

func newLeastImage[Image any](group []permutation, image func(value.Value, int) Image, compare func(a, b Image) int) *leastImage[Image] {
	l := &leastImage[Image]{image: image, compare: compare}
	for i := range group {
		l.whole = append(l.whole, i)
	}
	return l
}

// of returns an image of each variable, which the next call overwrites. A variable is renamed only by the permutations
// that tie on those before it.
func (l *leastImage[Image]) of(state eval.State) []Image {
	l.images, l.tied = l.images[:0], slices.Grow(l.tied[:0], len(l.whole))
	group := l.whole
	for _, v := range state {
		var least Image
		tied := l.tied[:0]
		for i, permutation := range group {
			image, order := l.image(v, permutation), -1
			if i > 0 {
				order = l.compare(image, least)
			}
			if order < 0 {
				least, tied = image, tied[:0]
			}
			if order <= 0 {
				tied = append(tied, permutation)
			}
		}
		l.images, group = append(l.images, least), tied
	}
	return l.images
}

// LeastState gives the state that TLC chooses. It matters which one, if a VIEW is then taken of it.
func (group Group) LeastState(order *value.Order) func(eval.State) eval.State {
	return newLeastImage(group, func(v value.Value, i int) value.Value { return value.Rename(v, group[i]) }, order.Compare).of
}

// LeastHashes sorts states into the same classes as LeastState, and builds no value.
func (group Group) LeastHashes() func(eval.State) []value.Hash {
	h := &imageHasher{group: group}
	return newLeastImage(group, h.hash, func(a, b value.Hash) int { return cmp.Or(cmp.Compare(a.Hi, b.Hi), cmp.Compare(a.Lo, b.Lo)) }).of
}

// An imageHasher hashes what a permutation makes of a value. It remembers recent parts, since a state shares most of
// its parts with those just before it.
type imageHasher struct {
	group  []permutation
	recent [1 << 16]struct{ of, image value.Hash }
}

func (h *imageHasher) hash(v value.Value, permutation int) value.Hash {
	if v.Kind() < value.FunctionKind {
		return h.group[permutation](v).Hash()
	}
	of := v.Hash()
	of.Lo += uint64(permutation)
	entry := &h.recent[of.Lo%uint64(len(h.recent))]
	if entry.of != of {
		entry.of, entry.image = of, h.hashOfParts(v, permutation)
	}
	return entry.image
}

// hashOfParts sums over members or pairs, since renaming changes their order.
func (h *imageHasher) hashOfParts(v value.Value, permutation int) value.Hash {
	sum := value.Hash{Lo: uint64(v.Kind())}
	add := func(part value.Hash) { sum.Lo, sum.Hi = sum.Lo+part.Lo, sum.Hi+part.Hi }
	switch {
	case v.Kind() == value.SetKind && value.Listable(v):
		for _, member := range value.Elements(v) {
			add(h.hash(member, permutation).Mix(value.Hash{}))
		}
	case v.Kind() == value.FunctionKind && value.Listable(value.Domain(v)):
		value.EachPair(v, func(key, result value.Value) bool {
			add(h.hash(key, permutation).Mix(h.hash(result, permutation)))
			return true
		})
	default:
		return v.Hash() // value.Rename leaves these alone too
	}
	return sum.Mix(value.Hash{})
}
