package symmetry

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A leastImage finds the renaming of a state that stands for all its renamings.
type leastImage[Image any] struct {
	image   func(v value.Value, permutation int) Image
	compare func(a, b Image) int

	images []Image
	tied   []int
}

// numbers returns those of all permutations.
func (g *Group) numbers() []int {
	all := make([]int, len(g.permutations))
	for i := range all {
		all[i] = i
	}
	return all
}

// of returns an image of each variable under one of some permutations, which the next call overwrites. A variable is
// renamed only by those that tie on the variables before it.
func (l *leastImage[Image]) of(state eval.State, group []int) []Image {
	l.images, l.tied = l.images[:0], slices.Grow(l.tied[:0], len(group))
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
func (g *Group) LeastState(order *value.Order) func(eval.State) eval.State {
	all, least := g.numbers(), &leastImage[value.Value]{
		image: func(v value.Value, i int) value.Value { return value.Rename(v, g.permutations[i]) }, compare: order.Compare,
	}
	return func(state eval.State) eval.State { return least.of(state, all) }
}
