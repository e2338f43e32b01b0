package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// Vocabulary is the names that a spec gives a trace. Its functions are called from other goroutines.
type Vocabulary struct {
	Variables []string
	Constants []string
	Actions   []Action

	// IsOperator, if set, tells whether the spec defines a name at all. It only improves a message.
	IsOperator func(name string) bool
	// Definition, if set, gives the number of parameters of a definition that a pattern may be on. It gives -1 if
	// the spec defines no such name, and an error if that is not computed from one state.
	Definition func(name string) (parameters int, err error)
	// Owners gives the set of the PlusCal processes that each have a variable, or nil if it is no such variable.
	Owners func(variable int) value.Value
	// VariantsAreFunctions tells that the spec has its own module Variants, in which a variant is tag :> value.
	VariantsAreFunctions bool
	// IsModelValue, if set, tells the names of all model values. Patterns then try fewer readings of a string.
	IsModelValue func(name string) bool
}

// Action is an action of Next.
type Action struct {
	Name    string
	Arities []int // several if different operators go by this name
	// Rivals, if set, says where two of them are defined that take as many arguments.
	Rivals string
	// Choices, if set, gives the most `with` choices of PlusCal that one step makes.
	Choices func() int
	// OnlyControl marks the steps of an earlier action of this name that assign only pc and the call stack.
	OnlyControl bool
}

// ControlSteps is the name under which all actions with OnlyControl are hidden.
const ControlSteps = "pc"

// Hidden returns the actions that a name hides.
func (v *Vocabulary) Hidden(name string) (actions []int, err error) {
	if name != ControlSteps || !slices.Contains(v.Variables, name) {
		action, err := v.Action(name)
		return []int{action}, err
	}
	for i, action := range v.Actions {
		if action.OnlyControl {
			actions = append(actions, i)
		}
	}
	return actions, nil
}

// ChoicesAmong tells how many of an event's arguments are `with` choices. These follow the action's own.
func (a *Action) ChoicesAmong(given int) int {
	if len(a.Arities) != 1 || given <= a.Arities[0] || a.Choices == nil || given-a.Arities[0] > a.Choices() {
		return 0
	}
	return given - a.Arities[0]
}

// Action returns the index of the action with this name, or an error that says why there is none.
func (v *Vocabulary) Action(name string) (int, error) {
	if i := v.actionIndex(name); i >= 0 {
		if rivals := v.Actions[i].Rivals; rivals != "" {
			return 0, fmt.Errorf("%s is ambiguous: Next has two actions of that name, defined %s; rename one, or name the action around it", name, rivals)
		}
		return i, nil
	}
	var names []string
	for _, action := range v.Actions {
		if !action.OnlyControl {
			names = append(names, action.Name)
		}
	}
	if v.IsOperator != nil && v.IsOperator(name) {
		return 0, fmt.Errorf("%s is an operator of the spec, but no action of Next%s", name, listing("action", names))
	}
	return 0, Unknown("action", name, names)
}

// NameOf gives the action of a step, or its several joined by "or". It is empty if the step names none.
func (v *Vocabulary) NameOf(s *Step) string {
	switch {
	case s.Unchanged:
		return unchanged
	case s.Action >= 0:
		return v.Actions[s.Action].Name
	}
	names := make([]string, len(s.Ways))
	for i, way := range s.Ways {
		names[i] = v.NameOf(way)
	}
	return strings.Join(names, " or ")
}

func (v *Vocabulary) actionIndex(name string) int {
	return slices.IndexFunc(v.Actions, func(a Action) bool { return a.Name == name })
}

// variable finds a variable by name. In ITF, Quint's m::x may stand for m_x or x.
func (v *Vocabulary) variable(name string, itf bool) (int, error) {
	if i := slices.Index(v.Variables, name); i >= 0 {
		return i, nil
	}
	if modules := strings.Split(name, "::"); itf {
		for from := range modules {
			if i := slices.Index(v.Variables, strings.Join(modules[from:], "_")); i >= 0 {
				return i, nil
			}
		}
	}
	return 0, Unknown("variable", name, v.Variables)
}

func (a *Action) checkArity(given int) error {
	if slices.Contains(a.Arities, given) || a.ChoicesAmong(given) > 0 {
		return nil
	}
	counts := make([]string, len(a.Arities))
	for i, n := range a.Arities {
		counts[i] = strconv.Itoa(n)
	}
	takes := strings.Join(counts, " or ") + " arguments"
	if takes == "1 arguments" {
		takes = "1 argument"
	}
	if len(a.Arities) == 1 && a.Choices != nil && a.Choices() > 0 {
		takes += fmt.Sprintf(", and then up to %d for its `with` choices", a.Choices())
	}
	return fmt.Errorf(`%s takes %s, but "args" has %d`, a.Name, takes, given)
}

// Unknown is the error for a name that the spec lacks.
func Unknown(noun, name string, known []string) error {
	hint := source.Suggest(name, known)
	if hint == "" {
		hint = listing(noun, known)
	}
	return fmt.Errorf("the spec has no %s %q%s", noun, pattern.Abridge(name), hint)
}

func listing(noun string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("; its %ss are %s", noun, pattern.Abridge(strings.Join(names, ", ")))
}
