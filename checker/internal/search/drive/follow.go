package drive

import (
	"bytes"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

const (
	maxFrontier = 64      // states that are kept of those that the log leaves open
	maxListed   = 20_000  // steps that are listed from one state
	maxHeld     = 100_000 // options in Driver.listings
)

// follow matches the events that the program has logged since the last time.
func (s *session) follow() {
	text := s.written.bytes()[s.read:]
	s.read += len(text)
	for line := range bytes.Lines(text) {
		if s.Lost {
			break
		}
		e, err := s.events.Event(line)
		if s.Lost = err != nil; s.Lost {
			break
		}
		s.logged, s.Events, s.enabled = append(s.logged, e), s.Events+1, nil
		s.frontier, err = s.after(e)
		s.Lost = err != nil || len(s.frontier) == 0 // the check meets the same fault, and says where
	}
}

// after lists the points to which an event leads, after as few hidden steps as let it fit.
func (s *session) after(e *trace.Event) (found []*match.Point, err error) {
	seen := map[value.Hash]bool{}
	err = s.byHiddenSteps(func(from []*match.Point) (bool, error) {
		for _, at := range from {
			next, err := s.points.After(at, e)
			if err == nil {
				found, err = s.safeAmong(found, next, seen)
			}
			if err != nil {
				return false, err
			}
		}
		return found != nil, nil
	})
	return found, err
}

// byHiddenSteps visits the frontier, then what is one hidden step further, and so on, until it is done.
func (s *session) byHiddenSteps(visit func([]*match.Point) (done bool, _ error)) error {
	seen := map[value.Hash]bool{}
	for layer, hidden := s.frontier, 0; len(layer) > 0; hidden++ {
		if done, err := visit(layer); done || err != nil || hidden == s.points.MaxHidden {
			return err
		}
		var further []*match.Point
		for _, at := range layer {
			next, err := s.points.AfterHidden(at)
			if slices.Reverse(next); err == nil {
				further, err = s.safeAmong(further, next, seen)
			}
			if err != nil {
				return err
			}
		}
		layer = further
	}
	return nil
}

// safeAmong appends the candidates, the last first, that keep the invariants and properties and were not seen.
func (s *session) safeAmong(kept, candidates []*match.Point, seen map[value.Hash]bool) ([]*match.Point, error) {
	for _, at := range slices.Backward(candidates) {
		if len(kept) == maxFrontier {
			break
		}
		safe, _, err := s.points.Check(at)
		if err != nil {
			return nil, err
		}
		if hash := hashOf(at.State); safe && !seen[hash] {
			if kept = append(kept, at); seen != nil {
				seen[hash] = true
			}
		}
	}
	return kept, nil
}

// An option is a call that the spec enables, by one of its ways.
type option struct {
	Call
	stutters bool
}

// options lists the calls that are enabled in every state that the log leaves open, so that the program is never
// asked for what it may not do. Only if there is none, it takes the program to have made hidden steps.
func (s *session) options() ([]option, error) {
	if s.enabled != nil {
		return s.enabled, nil
	}
	err := s.byHiddenSteps(func(points []*match.Point) (done bool, err error) {
		s.enabled, err = s.optionsAt(points[0])
		for _, at := range points[1:] {
			if err != nil || len(s.enabled) == 0 {
				break
			}
			var others []option
			others, err = s.optionsAt(at)
			there := map[value.Hash]bool{}
			for _, o := range others {
				there[o.hash] = true
			}
			s.enabled = slices.DeleteFunc(s.enabled, func(o option) bool { return !there[o.hash] })
		}
		return len(s.enabled) > 0, err
	})
	if err != nil {
		return nil, err
	}
	return s.enabled, nil
}

func (s *session) optionsAt(at *match.Point) (options []option, err error) {
	listed, here := 0, hashOf(at.State)
	key := listing{s.naming, here, at.Level}
	if known, found := s.listings[key]; found {
		return slices.Clone(known), nil
	}
	err = s.lister.Labelled(s.naming, at.State, at.Level, func(label step.Label, next eval.State) (stop bool) {
		if label.Call != nil {
			c := Call{Label: label, arity: len(label.Args)}
			c.Args = c.Args[:s.functions[c.Call.Name].Type().NumIn()]
			c.hash = c.Hash()
			options = append(options, option{c, hashOf(next) == here})
		}
		listed++
		return listed == maxListed
	})
	if s.listings != nil && err == nil && here != (value.Hash{}) {
		if s.held += len(options); s.held > maxHeld {
			s.listings, s.held = map[listing][]option{}, 0
		}
		s.listings[key] = slices.Clone(options)
	}
	return options, err
}

// A listing is what decides the options at a point.
type listing struct {
	naming *step.Naming
	state  value.Hash
	level  int
}

// hashOf is zero for a state that has no hash, such as one that is nested too deeply.
func hashOf(state eval.State) (hash value.Hash) {
	_ = value.Try(func() { hash = value.HashAll(state) })
	return hash
}
