package eval_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

var seeds = flag.Int("seeds", 40, "how many generated specs hold the shortcuts to the plain path")

// A shortcut may skip an error, but it adds none, and changes no value and no set of successors.
// Each setting keeps one Machine through a walk of related states, so that stale caches would show.
func TestShortcutsAgreeWithThePlainPath(t *testing.T) {
	count := *seeds
	if underRace() {
		count /= 10
	}
	var total tally
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { newTrial(t, seed, &total).walk(12) })
	}
	t.Logf("%+v", total)
	assert.Greater(t, total.values, 4*total.failed, "most comparisons should have a value to compare")
	assert.Greater(t, total.matched, count, "events should often match")
}

// A tally counts what the plain path gave.
type tally struct{ values, failed, matched int }

const definitions = 10

type trial struct {
	*spec
	*rand.Rand
	*tally
	text     string
	settings []eval.Shortcuts
	runners  []runner
}

// A runner is the generated spec, compiled under one setting.
type runner struct {
	*eval.Machine
	definitions []*eval.Expression
	step        *eval.Expression
	next        *eval.Action
	guided      map[string]*eval.Action // by the action's name; "" for any
}

func newTrial(t *testing.T, seed int, total *tally) *trial {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	text := (&generator{Rand: random}).module(definitions)
	// Beside the plain path and all shortcuts, a seed takes one shortcut alone, and all but that one.
	all := settings()
	one := 2 + 2*(seed%len(eachShortcut()))
	r := &trial{spec: loadBody(t, text), Rand: random, tally: total, text: text, settings: slices.Concat(all[:2], all[one:one+2])}

	var defined []*term.Term
	for i := range definitions {
		defined = append(defined, r.lower(fmt.Sprint("D", i+1)))
	}
	next := r.lower("Next")
	routed := next
	if seed%3 == 0 {
		routed, _ = term.Marked(next)
	}
	var machines []*eval.Machine
	for _, without := range r.settings {
		machines = append(machines, r.machine(without))
	}
	// These sets are too small, and these walks too short, for many views to pay.
	r.settings, machines = append(r.settings, 0), append(machines, r.program(eval.ForceViews(1+seed%eval.Levels)).NewMachine(nil))
	r.settings, machines = append(r.settings, 0), append(machines, r.program(eval.ForceRecall()).NewMachine(nil))
	for _, machine := range machines {
		run := runner{
			Machine: machine, step: eval.NewExpression(next), next: eval.NewAction(next),
			guided: map[string]*eval.Action{"": eval.NewGuidedAction(routed)},
		}
		for _, t := range defined {
			run.definitions = append(run.definitions, eval.NewExpression(t))
		}
		for _, name := range generatedActions {
			run.guided[name] = eval.NewGuidedAction(via(routed, name))
		}
		r.runners = append(r.runners, run)
	}
	return r
}

// agree asks each runner, and returns the plain path's answer, or nil if that failed.
func (r *trial) agree(what string, state eval.State, ask func(runner) (value.Value, error)) value.Value {
	want, plainErr := ask(r.runners[0])
	if plainErr != nil {
		require.NotContains(r.t, plainErr.Error(), "internal error", r.text)
		r.failed++
		want = nil
	} else {
		r.values++
	}
	for i := 1; i < len(r.runners); i++ {
		if got, err := ask(r.runners[i]); want != nil {
			r.same(what+" "+describe(r.settings[i]), state, want, got, err)
		}
	}
	return want
}

func (r *trial) same(what string, state eval.State, want, got value.Value, err error) {
	if err == nil && value.Same(want, got) {
		return
	}
	if err == nil {
		err = fmt.Errorf("%s", value.Brief(got, 600))
	}
	r.t.Fatalf("%s\n%s\nin %s\nwant %s\ngot  %s",
		r.text, what, value.Format(value.NewTuple(slices.Clone(state))), value.Brief(want, 600), firstLine(err.Error()))
}

func (r *trial) walk(steps int) {
	states := []eval.State{r.firstState()}
	for i := range steps {
		state := states[len(states)-1]
		if r.IntN(6) == 0 {
			state = pick(r.Rand, states) // as a search backtracks
		}
		for _, d := range r.Perm(definitions) {
			r.agree(fmt.Sprint("D", d+1), state, func(run runner) (value.Value, error) { return run.Value(run.definitions[d], state, nil) })
		}
		if i%3 == 0 {
			r.compareSteps(state)
		}
		states = append(states, r.edited(state))
	}
}

func (r *trial) compareSteps(state eval.State) {
	all := r.agree("Next", state, func(run runner) (value.Value, error) { return successors(run.Machine, run.next, state, nil) })
	if all == nil || value.Cardinality(all) == 0 {
		return
	}
	for range 3 {
		next := value.Items(pick(r.Rand, value.Elements(all)))
		if r.IntN(4) == 0 {
			next = r.edited(next)
		}
		r.compareEvent(state, next, all)
		// Testing a step is other code than listing the steps.
		holds := r.agree("Next as a test", state, func(run runner) (value.Value, error) { return run.Value(run.step, state, next) })
		if holds != nil {
			r.same("Next as a test", next, value.NewBool(value.Has(all, value.NewTuple(slices.Clone(next)))), holds, nil)
		}
	}
}

// compareEvent logs some of a step. The guided steps must be those of all steps that match the event.
func (r *trial) compareEvent(state, next eval.State, all value.Value) {
	last := len(next) - 1
	call := value.Items(next[last])
	name, args, says := value.AsString(call[0]), r.loggedAll(call[1:]), r.loggedAll(append(slices.Clone(next[:last]), nil))
	if r.IntN(4) == 0 {
		name, args = "", "[null, null]"
	}
	e, argPatterns := event(patterns(r.t, says)), patterns(r.t, args)
	want := value.NewSet(slices.DeleteFunc(slices.Clone(value.Elements(all)), func(step value.Value) bool {
		call := value.Items(value.At(step, last+1))
		return !e.matches(value.Items(step)) || !event(argPatterns).matches(call[1:]) || name != "" && name != value.AsString(call[0])
	}))
	if value.Cardinality(want) > 0 {
		r.matched++
	}
	for i, run := range r.runners {
		run.Event, run.Args = e, argPatterns
		got, err := successors(run.Machine, run.guided[name], state, e)
		r.same(fmt.Sprintf("the event %s%s %s %s", name, args, says, describe(r.settings[i])), state, want, got, err)
		require.Nil(r.t, run.Skipped)
	}
}

func (r *trial) loggedAll(values []value.Value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = r.logged(v)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// logged writes a pattern that v matches.
func (r *trial) logged(v value.Value) string {
	switch {
	case v == nil || r.IntN(4) == 0:
		return "null"
	case v.Kind() == value.IntKind:
		return value.Format(v)
	case v.Kind() == value.SetKind && value.Cardinality(v) < 4:
		return r.loggedAll(value.Elements(v))
	case v.Kind() == value.SetKind:
		return fmt.Sprintf(`{"#len": %d, "#has": [%s]}`, value.Cardinality(v), r.logged(pick(r.Rand, value.Elements(v))))
	case !value.IsSequence(v):
		return fmt.Sprintf(`{"from": %s, "k": %s}`, r.logged(value.Apply(v, value.NewString("from"))), r.logged(value.Apply(v, value.NewString("k"))))
	case value.Len(v) < 4:
		return r.loggedAll(value.Items(v))
	}
	return fmt.Sprintf(`{"%d": %s}`, value.Len(v), r.logged(value.At(v, value.Len(v))))
}

// firstState has small collections, or ones past the sizes at which values, memos and indexes change their ways.
func (r *trial) firstState() eval.State {
	return r.state(fmt.Sprintf(`<<3, 1..%d \cup {0}, [i \in 1..%d |-> (i * i) %% 9], <<1, 2, 0>>, [i \in 1..3 |-> [j \in 1..2 + i |-> j]],
		{[from |-> (i %% 3) + 1, k |-> 8 + i \div 3] : i \in 1..%d}, <<>>>>`,
		pick(r.Rand, []int{4, 18, 34}), pick(r.Rand, []int{3, 3, 34}), pick(r.Rand, []int{6, 20, 52})))
}

// edited returns a state that differs a little from state, and shares the rest.
func (r *trial) edited(state eval.State) eval.State {
	number := func(below int) value.Value { return value.NewInt(int64(r.IntN(below))) }
	node := func() value.Value { return value.NewInt(int64(1 + r.IntN(3))) }
	toggled := func(set, rare, common value.Value) value.Value {
		member := pick(r.Rand, []value.Value{rare, common})
		if value.Has(set, member) {
			return value.Remove(set, member)
		}
		return value.Add(set, member)
	}
	message := func(from, k value.Value) value.Value {
		return value.NewShape([]string{"from", "k"}).New([]value.Value{from, k})
	}
	next := slices.Clone(state)
	for range 1 + r.IntN(2) {
		switch i := r.IntN(len(generatedVariables)); generatedVariables[i] {
		case "n":
			next[i] = number(16)
		case "s": // 70 and 7 break the templates' bounds
			next[i] = toggled(next[i], value.NewInt(70), number(40))
		case "msgs":
			next[i] = toggled(next[i], message(value.NewInt(1), value.NewInt(7)), message(node(), number(44)))
		case "q":
			next[i] = pick(r.Rand, []value.Value{value.Append(next[i], number(9)), value.Except(next[i], node(), number(9))})
		case "f":
			next[i] = value.Except(next[i], node(), number(9))
		case "logs":
			key := node()
			log := value.Apply(next[i], key)
			next[i] = value.Except(next[i], key, pick(r.Rand, []value.Value{value.Append(log, number(9)), value.Except(log, node(), number(9))}))
		}
	}
	return next
}
