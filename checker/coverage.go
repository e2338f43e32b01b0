package checker

import (
	"path"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// Coverage tells how much of a spec some runs have tried.
type Coverage struct {
	Actions   []ActionCoverage   `json:"actions"`
	Variables []VariableCoverage `json:"variables"`
	// Arguments has the parameters of each action that some event named.
	Arguments []ArgumentCoverage `json:"arguments,omitempty"`
	// Alternatives are counted apart from the actions and branches.
	Alternatives []AlternativeCoverage `json:"alternatives,omitempty"`
}

// ActionCoverage counts the steps that were taken by way of one action of Next.
type ActionCoverage struct {
	Name     string           `json:"name"`
	Spec     Position         `json:"spec"` // of its definition
	Taken    int64            `json:"taken"`
	Branches []BranchCoverage `json:"branches,omitempty"`
}

// BranchCoverage counts the steps that took one way through an action: a disjunct, or an arm of IF or CASE.
type BranchCoverage struct {
	Text  string   `json:"text"` // how the branch starts
	Spec  Position `json:"spec"`
	Taken int64    `json:"taken"`
}

// AlternativeCoverage counts the steps of an action in which one disjunct of a guard was true.
type AlternativeCoverage struct {
	Action string   `json:"action"`
	Text   string   `json:"text"` // how the disjunct starts
	Spec   Position `json:"spec"`
	Taken  int64    `json:"taken"`
}

// VariableCoverage tells whether any event said something of a variable's value.
type VariableCoverage struct {
	Name   string `json:"name"`
	Pinned bool   `json:"pinned"`
}

// ArgumentCoverage tells whether any event said something of one argument of an action.
type ArgumentCoverage struct {
	Action string `json:"action"`
	Name   string `json:"name"` // of the parameter
	Pinned bool   `json:"pinned"`
}

// Add adds the counts of another run of the same spec, which may have been read from another folder.
// A nil other adds nothing.
func (c *Coverage) Add(other *Coverage) {
	if other == nil {
		return
	}
	for _, action := range other.Actions {
		sum := c.action(action.Name, action.Spec)
		sum.Taken += action.Taken
		for _, branch := range action.Branches {
			sum.branch(branch.Spec, branch.Text).Taken += branch.Taken
		}
	}
	for _, alternative := range other.Alternatives {
		c.addAlternative(alternative)
	}
	for _, variable := range other.Variables {
		sum := findOrAdd(&c.Variables, VariableCoverage{Name: variable.Name}, func(v VariableCoverage) bool { return v.Name == variable.Name })
		sum.Pinned = sum.Pinned || variable.Pinned
	}
	for _, argument := range other.Arguments {
		sum := findOrAdd(&c.Arguments, argument, func(a ArgumentCoverage) bool { return a.Action == argument.Action && a.Name == argument.Name })
		sum.Pinned = sum.Pinned || argument.Pinned
	}
}

// Count returns how many actions and branches were taken at least once, and how many there are.
func (c *Coverage) Count() (taken, total int) {
	for _, action := range c.Actions {
		taken, total = taken+int(min(action.Taken, 1)), total+1+len(action.Branches)
		for _, branch := range action.Branches {
			taken += int(min(branch.Taken, 1))
		}
	}
	return taken, total
}

// coverageOf gathers the branches that a search counted under their actions.
func coverageOf(m *model.Model, outcome match.Outcome) *Coverage {
	c := &Coverage{Actions: []ActionCoverage{}}
	latest := map[string]Position{} // an action comes before its branches
	for i, branch := range m.Branches() {
		switch at, taken := position(branch.At), outcome.Taken[i]; {
		case branch.Whole:
			latest[branch.Action] = at
			c.action(branch.Action, at).Taken += taken
		case branch.Guard:
			c.addAlternative(AlternativeCoverage{Action: branch.Action, Text: branch.Opening(), Spec: at, Taken: taken})
		default:
			c.action(branch.Action, latest[branch.Action]).branch(at, branch.Opening()).Taken += taken
		}
	}
	if m.NextOnlyChooses() {
		c.Actions = c.Actions[1:] // Next itself, which every step takes
	}
	for i, name := range m.Variables {
		c.Variables = append(c.Variables, VariableCoverage{Name: name, Pinned: outcome.Pinned[i]})
	}
	for action, parameters := range outcome.PinnedArguments {
		for i, pinned := range parameters {
			c.Arguments = append(c.Arguments, ArgumentCoverage{m.Vocabulary.Actions[action].Name, m.Parameters(action)[i], pinned})
		}
	}
	return c
}

func (c *Coverage) addAlternative(a AlternativeCoverage) {
	findOrAdd(&c.Alternatives, AlternativeCoverage{Action: a.Action, Text: a.Text, Spec: a.Spec}, func(b AlternativeCoverage) bool {
		return a.Action == b.Action && a.Text == b.Text && a.Spec.sameInModule(b.Spec)
	}).Taken += a.Taken
}

func (c *Coverage) action(name string, at Position) *ActionCoverage {
	return findOrAdd(&c.Actions, ActionCoverage{Name: name, Spec: at}, func(a ActionCoverage) bool {
		return a.Name == name && a.Spec.sameInModule(at)
	})
}

func (a *ActionCoverage) branch(at Position, text string) *BranchCoverage {
	return findOrAdd(&a.Branches, BranchCoverage{Spec: at, Text: text}, func(b BranchCoverage) bool {
		return b.Text == text && b.Spec.sameInModule(at)
	})
}

// sameInModule ignores the folder, which differs between machines.
func (p Position) sameInModule(q Position) bool {
	base := func(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }
	return p.Line == q.Line && p.Column == q.Column && base(p.File) == base(q.File)
}

func findOrAdd[T any](list *[]T, fresh T, is func(T) bool) *T {
	i := slices.IndexFunc(*list, is)
	if i < 0 {
		i, *list = len(*list), append(*list, fresh)
	}
	return &(*list)[i]
}
