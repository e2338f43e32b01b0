package step

import (
	"math"
	"math/rand/v2"
)

// A Steering chooses the steps of one random walk, so that many walks reach what a uniform choice all but never does.
//
//   - It chooses among kinds of step, not among steps. A kind is an action with the branches that it takes, so an action
//     with many arguments is no likelier than one with none.
//   - A kind with a branch that the walks have seldom taken is likelier.
//   - Each walk makes some actions rare (swarm testing): a walk in which nodes seldom crash gets further than others.
type Steering struct {
	random  *rand.Rand
	taken   []int
	leaning map[string]float64 // by action
}

// NewSteering starts a walk. taken has a count for each of Model.Branches, and is shared by all walks.
func NewSteering(random *rand.Rand, taken []int) *Steering {
	return &Steering{random: random, taken: taken, leaning: map[string]float64{}}
}

// Took counts the branches of a step.
func (s *Steering) Took(branches []int) {
	for _, branch := range branches {
		s.taken[branch]++
	}
}

// Choose returns the index of one of count steps. Each has an appeal, above 0 and at most 1.
func (s *Steering) Choose(count int, step func(int) (label Label, appeal float64)) int {
	type kind struct {
		weight, best, total float64
		chosen              int
	}
	var kinds []*kind
	byBranches := map[uint64]*kind{}
	for i := range count {
		label, appeal := step(i)
		var key uint64
		for _, branch := range label.Branches {
			key = key*1_000_003 + uint64(branch) + 1
		}
		k := byBranches[key]
		if k == nil {
			k = &kind{weight: s.weight(label)}
			kinds, byBranches[key] = append(kinds, k), k
		}
		if k.best, k.total = max(k.best, appeal), k.total+appeal; s.random.Float64()*k.total < appeal {
			k.chosen = i
		}
	}
	chosen, total := 0, 0.0
	for _, k := range kinds {
		if total += k.weight * k.best; s.random.Float64()*total < k.weight*k.best {
			chosen = k.chosen
		}
	}
	return chosen
}

func (s *Steering) weight(label Label) float64 {
	if label.Call == nil {
		return 1
	}
	leaning, known := s.leaning[label.Call.Name]
	if !known {
		leaning = [...]float64{1, 1, 0.2, 0.02}[s.random.IntN(4)]
		s.leaning[label.Call.Name] = leaning
	}
	rarest := math.MaxInt
	for _, branch := range label.Branches {
		rarest = min(rarest, s.taken[branch])
	}
	return leaning / (float64(rarest) + 1)
}
