package abstract

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

var (
	specCount = flag.Int("specs", 16, "how many random specs the interpreter is held to the evaluator on")
	firstSeed = flag.Int("seed", 0, "the seed of the first random spec")
)

func build(t *testing.T, body string) *model.Model {
	text := "---- MODULE Main ----\n" + body + "\n===="
	loader := resolve.NewLoader(resolve.Folder{FS: fstest.MapFS{"Main.tla": {Data: []byte(text)}}})
	module, err := loader.Load("Main")
	require.NoError(t, err, text)
	config, err := syntax.ParseConfig("Main.cfg", []byte("INIT Init NEXT Next"))
	require.NoError(t, err)
	m, err := model.New(model.Source{Loader: loader, Module: module, Config: config, Host: &stdlib.Host{}})
	require.NoError(t, err, text)
	return m
}

// standsFor is the meaning of an abstract value, written without the package's own comparisons.
func standsFor(a, v value.Value) bool {
	within := func(s span, n int) bool { return s.lo <= int64(n) && int64(n) <= s.hi }
	switch a := a.(type) {
	case inexact:
		return true
	case span:
		n, ok := v.(value.Int)
		return ok && within(a, int(n))
	case *oneOf:
		return slices.ContainsFunc(a.scalars, func(s value.Value) bool { return value.Same(s, v) })
	case *set:
		if v.Kind() != value.SetKind || !within(a.size, value.Cardinality(v)) || value.Cardinality(value.Minus(a.sure, v)) > 0 {
			return false
		}
		return !slices.ContainsFunc(value.Elements(value.Minus(value.Minus(v, a.sure), a.maybe)), func(member value.Value) bool {
			return !slices.ContainsFunc(a.vague, func(vague value.Value) bool { return standsFor(vague, member) })
		})
	case *function:
		switch v.Kind() {
		case value.SetKind:
			return a.loose && within(a.size, value.Cardinality(v))
		case value.StringKind:
			return a.loose && within(a.size, len(value.AsString(v)))
		case value.FunctionKind:
			fits := within(a.size, value.Size(v)) && (!a.closed || value.Same(value.Domain(a.base), value.Domain(v)))
			value.EachPair(v, func(key, part value.Value) bool {
				fits = fits && a.at(key) != nil && standsFor(a.at(key), part)
				return fits
			})
			return fits
		}
		return false
	}
	return value.Same(a, v)
}

// logged returns some of what a log may say of a value.
func logged(r *rand.Rand, v value.Value) any {
	switch {
	case r.IntN(6) == 0:
		return nil
	case v.Kind() == value.IntKind:
		return value.AsInt(v)
	case v.Kind() == value.StringKind:
		return value.AsString(v)
	}
	parts, fields, pairs := []any{}, map[string]any{}, []any{}
	if v.Kind() == value.SetKind {
		for _, member := range value.Elements(v) {
			parts = append(parts, logged(r, member))
		}
		r.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		return []any{parts, map[string]any{"#set": parts}, map[string]any{"#len": len(parts)}, map[string]any{"#has": parts[:len(parts)/2]}}[r.IntN(4)]
	}
	value.EachPair(v, func(key, part value.Value) bool {
		if pairs = append(pairs, []any{logged(r, key), logged(r, part)}); r.IntN(3) > 0 {
			fields[strings.Trim(value.Brief(key, 99), `"`)] = logged(r, part)
		}
		return true
	})
	forms := []any{map[string]any{"#map": pairs}}
	if len(fields) > 0 {
		forms = append(forms, fields)
	}
	if value.IsSequence(v) {
		for _, item := range value.Items(v) {
			parts = append(parts, logged(r, item))
		}
		forms = append(forms, parts, map[string]any{"#tup": parts}, map[string]any{"#len": len(parts)})
	}
	return forms[r.IntN(len(forms))]
}

func decode(t *testing.T, m *model.Model, event any) *trace.Step {
	line, err := json.Marshal(event)
	require.NoError(t, err)
	reader, err := trace.NewReader(t.Context(), "run.log", strings.NewReader(string(line)+"\n"), trace.Options{})
	require.NoError(t, err)
	defer reader.Close()
	events, err := reader.ReadAll(m.Vocabulary)
	require.NoError(t, err, string(line))
	return events[0].Step
}

// successors lists the steps of an action, as far as it has no fault.
func successors(machine *eval.Machine, action *eval.Action, from eval.State) (all []eval.State) {
	_ = machine.Steps(action, from, func(next eval.State) bool {
		all = append(all, slices.Clone(next))
		return len(all) > 2000
	})
	return all
}

func isSmall(state eval.State) bool {
	return !slices.ContainsFunc(state, func(v value.Value) bool {
		n, isNumber := v.(value.Int)
		return len(value.Brief(v, 200)) > 150 || isNumber && (n < -20 || n > 20)
	})
}

func TestAbstractStatesStandForEveryRealOne(t *testing.T) {
	const actions, walks, length = 8, 6, 10
	steps, inexactOnes := 0, 0
	for seed := *firstSeed; seed < *firstSeed+*specCount; seed++ {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		maker, body, next := &termMaker{Rand: r}, preamble, "Next == FALSE"
		texts := make([]string, actions)
		for a := range texts {
			texts[a] = maker.action()
			body, next = fmt.Sprintf("%sA%d == %s\n", body, a, texts[a]), fmt.Sprintf(`%s \/ A%d`, next, a)
		}
		m := build(t, body+next)
		in, machine := New(m, new(atomic.Bool)), m.Program.NewMachine(nil)
		initial := successors(machine, m.InitAction, nil)
		for range walks {
			in.Fuel, in.maxListed = 1<<30, []int{2, minListed}[r.IntN(2)]
			state := initial[r.IntN(len(initial))]
			summary, unlogged := state, 0
			for range r.IntN(4) {
				summary = joiner{widening: r.IntN(4) == 0}.states(summary, initial[r.IntN(len(initial))])
			}
			if r.IntN(4) == 0 {
				summary = in.anyState()
			}
			hidden := decode(t, m, map[string]any{"action": fmt.Sprint("A", r.IntN(actions))})
			for range length {
				a := r.IntN(actions)
				event := decode(t, m, map[string]any{"action": fmt.Sprint("A", a)})
				after := successors(machine, m.Guided(model.RouteOf(event)), state)
				if len(after) == 0 {
					continue
				}
				next := after[r.IntN(len(after))]
				if !isSmall(next) {
					break
				}
				if state = next; event.Action == hidden.Action {
					unlogged++
					continue
				}
				said := map[string]any{}
				for range r.IntN(3) {
					variable := r.IntN(len(state))
					said[variables[variable]] = logged(r, state[variable])
				}
				event = decode(t, m, map[string]any{"action": fmt.Sprint("A", a), "state": said})
				require.True(t, event.Matches(state), "%v of %s", said, describe(state...))
				before := in.closure(summary, []*trace.Step{hidden}, []int{unlogged, unlogged + 1, Unbounded}[r.IntN(3)])
				summary, unlogged = in.event(before, event, 0, nil), 0
				require.NotNil(t, summary, "seed %d: refuted %s\n%v from %s", seed, texts[a], said, describe(before...))
				for i, v := range state {
					require.True(t, standsFor(summary[i], v), "seed %d: %s is %s, and not %s\n%s\nhidden %s\n%v from %s",
						seed, variables[i], describe(v), describe(summary[i]), texts[a], m.Vocabulary.Actions[hidden.Action].Name, said, describe(before...))
					if !isExact(summary[i]) && summary[i] != anything {
						inexactOnes++
					}
				}
				steps++
			}
		}
	}
	require.Greater(t, min(steps, inexactOnes), *specCount*walks*length/5)
}

// A description is worded only if a test fails.
type description []value.Value

func describe(values ...value.Value) description { return values }

func (d description) String() string {
	parts := make([]string, len(d))
	for i, v := range d {
		switch v := v.(type) {
		case inexact:
			parts[i] = "anything"
		case span:
			parts[i] = fmt.Sprintf("%d..%d", v.lo, v.hi)
		case *oneOf:
			parts[i] = fmt.Sprintf("one of(%s)", describe(v.scalars...))
		case *set:
			parts[i] = fmt.Sprintf("set(%s; like %s)", describe(v.sure, v.maybe, v.size), describe(v.vague...))
		case *function:
			about := describe(v.base, v.size)
			for _, e := range v.entries {
				about = append(about, e.key, e.value)
			}
			parts[i] = fmt.Sprintf("function(%s; closed %t, loose %t)", about, v.closed, v.loose)
		default:
			parts[i] = value.Brief(v, 200)
		}
	}
	return strings.Join(parts, ", ")
}
