package match

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A clock counts events by log.
type clock [3]int

func (c clock) within(other clock) bool {
	return c[0] <= other[0] && c[1] <= other[1] && c[2] <= other[2]
}

// A randomRun is the logs of a random walk, which may be damaged.
type randomRun struct {
	logs      []string
	clocks    [3][]clock // what must have come, by log and event
	events    int
	hidden    []string
	maxHidden int
}

type object = map[string]any

// A logger writes down a part of each step.
type logger struct {
	*rand.Rand
	names, args, local, state float64 // the chance that each is logged
	vague                     float64 // the chance that a part of a value is left out
}

func (l logger) chance(p float64) bool { return l.Float64() < p }

func (l logger) pattern(v value.Value) any {
	if l.chance(l.vague) {
		return nil
	}
	switch v := v.(type) {
	case value.Int:
		return int(v)
	case *value.String:
		return v.Text
	case *value.ModelValue:
		return v.Name
	}
	if v.Kind() == value.FunctionKind && !value.IsSequence(v) {
		fields := object{}
		value.EachPair(v, func(key, field value.Value) bool {
			fields[logger{Rand: l.Rand}.pattern(key).(string)] = l.pattern(field)
			return true
		})
		return fields
	}
	list := value.Items
	if v.Kind() == value.SetKind {
		list = value.Elements
	}
	parts := []any{}
	for _, part := range list(v) {
		parts = append(parts, l.pattern(part))
	}
	switch {
	case l.chance(0.2):
		return object{"#len": len(parts)}
	case v.Kind() == value.SetKind && len(parts) > 0 && l.chance(0.6):
		return object{"#has": []any{pick(l.Rand, parts)}}
	}
	return parts
}

func (l logger) event(e edge) object {
	event, local, state := object{"node": logger{Rand: l.Rand}.pattern(e.args[0])}, object{}, object{}
	for i, name := range variables {
		if i < perNode && l.chance(l.local) {
			local[name] = l.pattern(value.Apply(e.to.state[i], e.args[0]))
		}
		if l.chance(l.state) {
			state[name] = l.pattern(e.to.state[i])
		}
	}
	event["local"], event["state"] = local, state
	if !l.chance(l.names) {
		local["x"] = int(value.AsInt(value.Apply(e.to.state[0], e.args[0])))
		return event
	}
	if event["action"] = e.action; l.chance(l.args) {
		args := []any{event["node"]}
		for _, arg := range e.args[1:] {
			args = append(args, l.pattern(arg))
		}
		event["args"] = args
	}
	return event
}

// walk returns the steps of a behaviour, which need not be safe.
func (g *graph) walk(r *rand.Rand, length int) (steps []edge) {
	for at := pick(r, g.initial); len(steps) < length && len(g.edges(at)) > 0; at = steps[len(steps)-1].to {
		steps = append(steps, pick(r, g.edges(at)))
	}
	return steps
}

func damage(r *rand.Rand, steps, others []edge) []edge {
	i, j := r.IntN(len(steps)), r.IntN(len(steps))
	switch r.IntN(4) {
	case 0:
		return slices.Delete(steps, i, i+1)
	case 1:
		steps[i], steps[j] = steps[j], steps[i]
	case 2:
		steps[i].to = steps[j].to
	case 3:
		return slices.Insert(steps, i, others[max(len(others)-1, 0):]...)
	}
	return steps
}

func (g *graph) randomRun(r *rand.Rand, spec randomSpec, merged bool) randomRun {
	run, steps := randomRun{logs: []string{""}}, g.walk(r, 3+r.IntN(8))
	if len(steps) > 0 && r.IntN(3) > 0 {
		steps = damage(r, steps, g.walk(r, 6))
	}
	if r.IntN(3) == 0 {
		run.hidden, run.maxHidden = []string{pick(r, spec.actions)}, r.IntN(3)
	}
	l := logger{
		Rand: r, names: pick(r, []float64{1, 1, 1, 0.8}), args: pick(r, []float64{0, 0.2, 1}),
		local: pick(r, []float64{0, 0, 0.1, 0.8}), state: pick(r, []float64{0, 0, 0.1}), vague: pick(r, []float64{0, 0.2}),
	}
	talk := pick(r, []float64{0, 0.2, 0.6})
	if merged {
		run.logs, l.args, l.local = make([]string, len(nodes)), pick(r, []float64{0.8, 1, 1, 1}), pick(r, []float64{0, 0.4, 1})
	}
	compound := pick(r, []float64{0, 0, 0.3})
	if compound > 0 {
		run.maxHidden = max(run.maxHidden, 1)
	}
	var now [3]clock
	var via []object
	counts := object{}
	for i, step := range steps {
		if slices.Contains(run.hidden, step.action) && r.IntN(5) > 0 {
			continue
		}
		event, log := l.event(step), 0
		if event["action"] != nil && l.chance(compound) {
			via = append(via, object{"action": event["action"], "args": event["args"]})
			continue
		}
		if via != nil {
			event["via"], via = via, nil
		} else if i > 0 && l.chance(compound) {
			event["before"] = object{"state": object{"x": l.pattern(steps[i-1].to.state[0])}}
		}
		if event["action"] != nil && event["args"] == nil && l.chance(compound) {
			event["action"] = []any{event["action"], pick(r, append([]string{"UNCHANGED"}, spec.actions...))}
		}
		if merged {
			log = slices.Index(nodes, event["node"].(string))
		}
		if heard := now[r.IntN(len(now))]; l.chance(talk) {
			for i := range heard {
				now[log][i] = max(now[log][i], heard[i])
			}
		}
		if now[log][log]++; merged && talk > 0 {
			event["vc"] = object{nodes[0]: now[log][0], nodes[1]: now[log][1], nodes[2]: now[log][2]}
		} else if !merged && talk > 0 { // in one log, clocks only steer the guesses
			counts[event["node"].(string)] = i + 1
			event["vc"] = counts
		}
		line, err := json.Marshal(event)
		require.NoError(g.t, err)
		run.logs[log], run.clocks[log] = run.logs[log]+string(line)+"\n", append(run.clocks[log], now[log])
		run.events++
	}
	return run
}
