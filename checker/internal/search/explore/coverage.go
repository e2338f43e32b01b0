package explore

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A Transition is a step that a search has come upon.
type Transition struct {
	From, To value.Hash // the states' keys; From means nothing at level 1
	Level    int        // of To
	Action   *step.Action
	State    eval.State // To's; valid only during the call
	New      bool       // no step has led there before
	Outside  bool       // the constraints rule it out
	// Shown gives the ALIAS of the state, or else its variables.
	Shown func() []Field
}

// observed tells the coverage and Options.Observe of the step to n.
func (w *worker) observed(n *node, isNew, inside bool) *finding {
	w.coverage.count(w.action, n.state, isNew)
	if w.Observe == nil {
		return nil
	}
	t := Transition{Level: n.level, Action: w.action, State: n.state, New: isNew, Outside: !inside}
	t.Shown = func() []Field {
		fields, _ := w.behaviour(n.path(), nil).Fields(n.level - 1) // the variables stand in for a faulty ALIAS
		return fields
	}
	var err error
	if t.To, err = w.key(n); err == nil && n.parent != nil {
		t.From, err = w.key(n.parent)
	}
	if err != nil {
		return faultAt(n.kept(), BadStep, err)
	}
	w.calling.Lock()
	defer w.calling.Unlock()
	w.Observe(w.Model, t)
	return nil
}

// coverage counts what each action has done, and the values that each variable has had. A nil one counts nothing.
type coverage struct {
	mu      sync.Mutex
	actions map[*step.Action]*tally
	values  []keySet
}

type tally struct{ generated, distinct int64 }

func (c *coverage) count(a *step.Action, state eval.State, isNew bool) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.tally(a)
	if t.generated++; isNew {
		t.distinct++
		for i, v := range state {
			c.values[i].add(v.Hash())
		}
	}
}

func (c *coverage) tally(a *step.Action) *tally {
	if c.actions[a] == nil {
		c.actions[a] = &tally{}
	}
	return c.actions[a]
}

func (c *coverage) ofAction(a *step.Action) value.Value {
	if c == nil {
		return actionValue(a)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.tally(a)
	return value.Put(actionValue(a), text("coverage"), record(Field{"generated", integer(t.generated)}, Field{"distinct", integer(t.distinct)}))
}

func (c *coverage) ofVariable(i int, described value.Value) value.Value {
	if c == nil {
		return described
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return value.Put(described, text("coverage"), record(Field{"distinct", integer(c.values[i].size)}))
}

// coverage prints a line for each variable and for each action's text, which sums over its arguments.
func (p *printer) coverage(s *search) {
	p.message(coverageStart, "The coverage statistics at %s", now())
	for i, variable := range s.Module.Variables {
		p.message(coverageOfVariable, "<%s %v>: %d", variable.Name, step.Locate(variable.At), s.coverage.values[i].size)
	}
	var actions []*step.Action
	var sums []tally
	for _, a := range slices.Concat([]*step.Action{s.actions.initial}, s.actions.ofNext()) {
		i := slices.IndexFunc(actions, func(other *step.Action) bool { return other.At == a.At })
		if i < 0 {
			i, actions, sums = len(actions), append(actions, a), append(sums, tally{})
		}
		sums[i].generated += s.coverage.tally(a).generated
		sums[i].distinct += s.coverage.tally(a).distinct
	}
	for i, a := range actions {
		kind, place := coverageOfAction, step.Locate(a.At).String()
		if i == 0 {
			kind = coverageOfInit
		}
		if a.Call != nil {
			place = step.Locate(leftSide(a.Call.Defined)).String()
			if l := step.Locate(a.At); a.At != step.Named(a.Call).At { // one of a definition's disjuncts
				place += fmt.Sprintf(" (%d %d %d %d)", l.BeginLine, l.BeginColumn, l.EndLine, l.EndColumn)
			}
		}
		p.message(kind, "<%s %s>: %d:%d", a.Name(), place, sums[i].distinct, sums[i].generated)
	}
	p.message(coverageEnd, "End of statistics.")
}

var definedAs = regexp.MustCompile(`\s*(?:==|≜)`)

// leftSide is the name and the parameters of a definition, which an editor marks with its counts.
func leftSide(definition source.Span) source.Span {
	if definition.File != nil {
		if at := definedAs.FindStringIndex(definition.File.Text[definition.Start:definition.End]); at != nil {
			definition.End = definition.Start + at[0]
		}
	}
	return definition
}
