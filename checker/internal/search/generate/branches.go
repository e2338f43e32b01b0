package generate

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A merit ranks the ways to a branch.
type merit uint8

const (
	none     merit = iota
	fallback       // its last step is a repeat, or leaves the constraints
	dived
	shortest
)

// A way ends with a step that takes a branch.
type way struct {
	end   *Step
	merit merit
}

type branchSearch struct {
	space
	Options
	ways   []way // by branch
	open   int   // wanted branches whose way is not yet the shortest
	random *rand.Rand
	taken  []int // by branch, in dives
}

// Branches looks for tests that take the wanted branches. An error is a fault in evaluating the spec.
func Branches(ctx context.Context, m *model.Model, o Options) (*Result, error) {
	count := len(m.Branches())
	if o.Wanted == nil {
		o.Wanted = slices.Repeat([]bool{true}, count)
	}
	if m.NextOnlyChooses() {
		o.Wanted = append([]bool{false}, o.Wanted[1:]...)
	}
	s := &branchSearch{Options: o, ways: make([]way, count), taken: make([]int, count), random: rand.New(rand.NewPCG(o.Seed, 0))}
	for _, wanted := range o.Wanted {
		if wanted {
			s.open++
		}
	}
	if err := s.init(m, true); err != nil {
		return nil, err
	}
	if err := s.searching(ctx, s.breadthFirst); err != nil {
		return nil, err
	}
	return &s.Result, s.join()
}

// Dives start once the search has expanded this many states, and then take a step for each that it expands.
const statesBeforeDives = 2000

func (s *branchSearch) breadthFirst() error {
	seen, queue := map[value.Hash]bool{}, []*Step{nil}
	for expanded, dived := 0, statesBeforeDives; len(queue) > 0 && s.open > 0; expanded++ {
		if s.States >= cmp.Or(s.MaxStates, DefaultMaxStates) {
			return s.diveUntil(dived, s.States/4)
		}
		moves, err := s.moves(queue[0])
		if err != nil {
			return err
		}
		for _, m := range moves {
			if err := s.consider(m, shortest); err != nil {
				return err
			}
			if isNew, err := s.admit(m, seen); err != nil {
				return err
			} else if isNew {
				s.States, queue = s.States+1, append(queue, m.Step)
			}
		}
		if queue = queue[1:]; dived < expanded && s.lacksAWay() {
			steps, err := s.dive()
			if dived += steps; err != nil {
				return err
			}
		}
	}
	return nil
}

// diveUntil goes on diving after the breadth-first search has run out of states.
func (s *branchSearch) diveUntil(dived, limit int) error {
	for dived -= statesBeforeDives; dived < limit && s.lacksAWay(); {
		steps, err := s.dive()
		if dived += steps; err != nil {
			return err
		}
	}
	return ErrOutOfStates
}

// admit reports whether a search is to go on from a move, and then adds it to seen.
func (s *space) admit(m move, seen map[value.Hash]bool) (bool, error) {
	if m.outside || m.repeat {
		return false, nil
	}
	key, err := s.key(m)
	if err != nil || seen[key] {
		return false, err
	}
	safe, err := s.isSafe(m.Step)
	if safe {
		seen[key] = true
	}
	return safe, err
}

// consider keeps a move as the way to each of its branches that has no better one.
func (s *branchSearch) consider(m move, merit merit) error {
	if m.repeat || m.outside {
		merit = fallback
	}
	checked := false
	for _, branch := range m.Branches {
		old := s.ways[branch]
		if merit < old.merit || merit == old.merit && m.level >= old.end.level {
			continue
		}
		if !checked {
			if safe, err := s.isSafe(m.Step); !safe {
				return err
			}
			checked = true
		}
		if s.ways[branch] = (way{m.Step, merit}); merit == shortest && s.Wanted[branch] {
			s.open--
		}
	}
	return nil
}

func (s *branchSearch) lacksAWay() bool {
	for branch, w := range s.ways {
		if s.Wanted[branch] && w.merit == none {
			return true
		}
	}
	return false
}
