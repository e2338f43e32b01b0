package generate

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

const diveDepth = 120

// dive walks on from an initial state or the way to some branch, and returns how many steps it spent.
func (s *branchSearch) dive() (steps int, err error) {
	at := s.initial[s.random.IntN(len(s.initial))]
	if w := s.ways[s.random.IntN(len(s.ways))]; w.merit > fallback && w.end.level < 2*diveDepth {
		at = w.end
	}
	steering, seen := step.NewSteering(s.random, s.taken), map[value.Hash]bool{}
	for steps = 1; steps < diveDepth; steps++ {
		moves, err := s.moves(at)
		if err != nil {
			return steps, err
		}
		for _, m := range moves {
			if err := s.consider(m, dived); err != nil {
				return steps, err
			}
		}
		moves = slices.DeleteFunc(moves, func(m move) bool { return m.outside || m.repeat || seen[m.hash] })
		if len(moves) == 0 {
			break
		}
		chosen := moves[steering.Choose(len(moves), func(i int) (step.Label, float64) { return moves[i].Label, 1 })]
		if safe, err := s.isSafe(chosen.Step); !safe {
			return steps, err
		}
		steering.Took(chosen.Branches)
		at, seen[chosen.hash] = chosen.Step, true
	}
	return steps, nil
}

// maxShortening bounds the steps that are replayed to shorten one way.
const maxShortening = 20_000

// shorten leaves out the steps of a dive without which the others can still be taken, and still take the branch.
func (s *branchSearch) shorten(end *Step, branch int) (*Step, error) {
	budget := maxShortening
	for previous := math.MaxInt; end.level < previous; {
		previous = end.level
		for i := end.level - 2; i > 0 && budget > 0; i = min(i, end.level-1) - 1 {
			path := end.path()
			budget -= len(path) - i
			shorter, err := s.replay(path[i-1], path[i+1:], branch)
			if err != nil {
				return end, err
			} else if shorter != nil {
				end = shorter
			}
		}
	}
	return end, nil
}

// replay takes, from a step on, those of some calls that are enabled. It ends at the first step that takes a branch,
// and returns nil if none does.
func (s *branchSearch) replay(at *Step, calls []*Step, branch int) (*Step, error) {
	moves, err := s.moves(at)
	for ; err == nil; calls = calls[1:] {
		moves = slices.DeleteFunc(moves, func(m move) bool { return m.outside || m.repeat })
		i := slices.IndexFunc(moves, func(m move) bool { return slices.Contains(m.Branches, branch) })
		arrived := i >= 0
		if len(calls) == 0 {
			break
		} else if want := calls[0].Hash(); !arrived {
			i = slices.IndexFunc(moves, func(m move) bool { return m.Hash() == want })
		}
		if i < 0 {
			continue
		}
		if safe, err := s.isSafe(moves[i].Step); !safe {
			return nil, err
		} else if arrived {
			return moves[i].Step, nil
		}
		moves, err = s.moves(moves[i].Step)
	}
	return nil, err
}
