package generate

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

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
	ways    []way // by branch
	open    int   // wanted branches whose way is not yet the shortest
	initial []*Step
	random  *rand.Rand
	taken   []int // by branch, in dives
}

// TimeToJoin is how long Branches may go on after its context has ended.
const TimeToJoin = 3 * time.Second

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
	if err := s.init(m, o, true); err != nil {
		return nil, err
	}
	if err := s.searching(ctx, s.breadthFirst); err != nil {
		return nil, err
	}
	// Once the time is up, what was found is still worth making short.
	joining, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(TimeToJoin, cancel) })()
	return &s.Result, s.searching(joining, s.join)
}

// Dives start once the search has expanded this many states, and then take a step for each that it expands.
const statesBeforeDives = 2000

// breadthFirst goes on with the states that it has once it may keep no more.
func (s *branchSearch) breadthFirst() (outOfStates error) {
	seen, queue := map[value.Hash]bool{}, []*Step{nil}
	for expanded, dived := 0, statesBeforeDives; len(queue) > 0 && s.open > 0; expanded++ {
		moves, err := s.moves(queue[0])
		if err != nil {
			return err
		}
		for _, m := range moves {
			if err := s.consider(m, shortest); err != nil {
				return err
			}
			if s.States == s.maxStates {
				outOfStates = ErrOutOfStates
			} else if isNew, err := s.admit(m, seen); err != nil {
				return err
			} else if isNew {
				s.States, queue = s.States+1, append(queue, m.Step)
			}
		}
		if expanded == 0 {
			s.initial = queue[1:]
		}
		if queue = queue[1:]; dived < expanded && s.lacksAWay() {
			steps, err := s.dive()
			if dived += steps; err != nil {
				return err
			}
		}
	}
	return outOfStates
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
