package trace

import (
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// Event is one logged step at its place in a file. It stays valid for as long as it is held.
type Event struct {
	*Step
	Line int
	Seq  int64 // -1 if absent
	// Original is the record that a map made the event of, as the log has it; "" without a map.
	Original string

	// Set by Merge.
	Log   int32   // index in Run.Logs
	Rank  int32   // index in Run.Order
	Needs []int32 // by log: how many of its events come before this one, directly or not; for its own log, its index
}

// Step is what an event says. It is read-only, as it shares its parts with other steps.
type Step struct {
	File   string
	Action int                // index in Vocabulary.Actions; -1 if absent, or if there are Ways
	Args   []*pattern.Pattern // nil if absent
	State  []Part
	Local  []Part // each on variable[node]
	Whole  []Part // State and Local together, as one pattern on each variable

	// Ways is set for a list of actions, and for UNCHANGED. The step is any one of these. Each has one Action or is
	// Unchanged, and says all else as this step does.
	Ways      []*Step
	Unchanged bool      // only in one of Ways: no variable changes
	Via       []*Step   // each an Action and its Args; any of them may come, repeatedly, just before the step
	Before    *Step     // what is said of the state before the step and its Via
	Derived   []Derived // what is said of definitions, in the state after the step

	Start, End string // as JSON; "" if absent

	Node    string           // an integer is given by its digits
	NodeKey *pattern.Pattern // the keys that Node may name; nil if there is no node
	VC      []Tick           // sorted by node; nil if absent
	Time    string
	Source  string // where in the program the step was logged

	text string // the JSON object
}

// Part is what is said of one variable.
type Part struct {
	Variable int              // index in Vocabulary.Variables
	Pattern  *pattern.Pattern // never nil
}

// Derived is what is said of a definition of the spec.
type Derived struct {
	Name string
	// Node is set if the pattern is on Name(node). It holds what the node may stand for, the likeliest first.
	Node    []value.Value
	Pattern *pattern.Pattern // never nil
}

// IsPlain reports whether Action, Args and Whole tell all that the step asks of a behaviour.
func (s *Step) IsPlain() bool {
	return s.Ways == nil && !s.Unchanged && s.Via == nil && s.Before == nil && s.Derived == nil
}

// Alternatives returns the Ways, or the step itself if it has none.
func (s *Step) Alternatives() []*Step {
	if s.Ways == nil {
		return []*Step{s}
	}
	return s.Ways
}

// Tick is an entry of a vector clock.
type Tick struct {
	Node  string
	Count int64
}

// Matches reports whether a state, indexed as Vocabulary.Variables, fits all that is said of its variables.
func (s *Step) Matches(state []value.Value) bool {
	for _, part := range s.Whole {
		if !part.Pattern.Match(state[part.Variable]) {
			return false
		}
	}
	return true
}

// Says is the pattern on a whole variable; nil if nothing is said of it.
func (s *Step) Says(variable int) *pattern.Pattern {
	for _, part := range s.Whole {
		if part.Variable == variable {
			return part.Pattern
		}
	}
	return nil
}

// Mentions calls visit for every string in the step's patterns.
func (s *Step) Mentions(visit func(name string)) {
	for _, arg := range s.Args {
		arg.Mentions(visit)
	}
	for _, part := range s.Whole {
		part.Pattern.Mentions(visit)
	}
	for _, d := range s.Derived {
		if d.Pattern.Mentions(visit); d.Node != nil {
			visit(s.Node)
		}
	}
	for _, via := range s.Via {
		via.Mentions(visit)
	}
	if s.Before != nil {
		s.Before.Mentions(visit)
	}
}

// addWay adds a copy of the step, with an action or, for -1, as UNCHANGED. All else must have been set.
func (s *Step) addWay(action int) {
	way := *s
	way.Ways, way.Action, way.Unchanged = nil, action, action < 0
	if way.Unchanged {
		way.Args = nil
	}
	s.Ways = append(s.Ways, &way)
}

func (e *Event) place() Place { return Place{e.File, e.Line} }

// Text is the event's JSON object, without a logger's prefix.
func (e *Event) Text() string { return e.text }

func byNode(a, b Tick) int { return strings.Compare(a.Node, b.Node) }

// joinParts sets Whole.
func (s *Step) joinParts() {
	if s.Whole = s.State; len(s.Local) == 0 {
		return
	}
	s.Whole = append(make([]Part, 0, len(s.State)+len(s.Local)), s.State...)
	for _, part := range s.Local {
		s.Whole = join(s.Whole, Part{part.Variable, pattern.At(s.NodeKey, part.Pattern)})
	}
}

// join adds part to parts, which it may change, keeping one pattern for each variable.
func join(parts []Part, part Part) []Part {
	for i := range parts {
		if parts[i].Variable == part.Variable {
			parts[i].Pattern = pattern.Both(parts[i].Pattern, part.Pattern)
			return parts
		}
	}
	return append(parts, part)
}
