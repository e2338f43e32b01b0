package generate

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// join makes tests of the ways. The longest comes first, as it takes most other branches in passing.
func (s *branchSearch) join() (err error) {
	var found []int
	for branch, w := range s.ways {
		switch {
		case !s.Wanted[branch]:
		case w.merit == none:
			s.Missed = append(s.Missed, branch)
		default:
			if found = append(found, branch); w.merit == dived {
				if s.ways[branch].end, err = s.shorten(w.end, branch); err != nil && !isInterruption(err) {
					return err
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(s.ways[b].end.level, s.ways[a].end.level) })
	due := make([]bool, len(s.ways))
	for _, branch := range found {
		due[branch] = true
	}
	for _, branch := range found {
		if !due[branch] {
			continue
		}
		var test Test
		for end := s.ways[branch].end; end != nil; {
			steps := end.path()
			for _, taken := range steps[len(test.Steps):] {
				for _, b := range taken.Branches {
					if due[b] {
						due[b], test.Reaches = false, append(test.Reaches, b)
					}
				}
			}
			if test.Steps = steps; s.Shortest || s.ways[branch].merit == fallback {
				break
			}
			if end, err = s.onward(end, due); isInterruption(err) {
				break
			} else if err != nil {
				return err
			}
		}
		s.Tests = append(s.Tests, test)
	}
	return nil
}

// nearby is how many states are searched for a way to go on.
const nearby = 300

// onward looks for a way from the end of a test to a branch that is due, no longer than a new test would be.
func (s *branchSearch) onward(from *Step, due []bool) (*Step, error) {
	if !slices.Contains(due, true) {
		return nil, nil
	}
	seen, queue := map[value.Hash]bool{}, []*Step{from}
	for i := 0; i < min(len(queue), nearby) && queue[i].level <= maxLength; i++ {
		moves, err := s.moves(queue[i])
		if err != nil {
			return nil, err
		}
		for _, m := range moves {
			saves := func(b int) bool { return due[b] && m.level-from.level < s.ways[b].end.level }
			if !m.outside && !m.repeat && slices.ContainsFunc(m.Branches, saves) {
				if safe, err := s.isSafe(m.Step); safe || err != nil {
					return m.Step, err
				}
			} else if isNew, err := s.admit(m, seen); err != nil {
				return nil, err
			} else if isNew {
				queue = append(queue, m.Step)
			}
		}
	}
	return nil, nil
}
