package export

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

//go:embed Trace.tla.tmpl
var moduleText string

// module is the text of module Trace.
func (e *exporter) module(s settings) string {
	plain := writer{exporter: e}
	guided, event := plain.named(nil, "event")
	_, log := guided.named(nil, "l")
	guided.event, guided.holds = event, true
	first := guided
	first.initial, first.event = true, e.prefix+"First"
	initial, states, steps := e.checks()

	parts := map[string]any{
		"T": e.prefix, "Spec": e.Spec.Module.Name, "event": event, "l": log, "Variables": e.Model.Variables,
		"Legend": e.alphabet.legend(), "Logs": e.logs(), "Total": len(slices.Concat(e.Logs...)), "MaxHidden": e.MaxHidden,
		"First":     record(literals{e, e.Header.Place.String()}.state(e.Initial)),
		"Init":      first.formula(e.Model.Init),
		"FirstFits": first.fits(), "EventFits": guided.fits(),
		"KeptFirst": plain.conjunction(initial), "KeptState": plain.conjunction(states), "KeptStep": plain.conjunction(steps),
		"Definitions": each(s.defined, func(name string) string {
			return below(e.definitionOf(name)+" ==", e.constant(name))
		}),
	}
	if e.hasCompound() {
		withName, name := plain.named(nil, "name")
		withNode, node := withName.named(nil, "node")
		_, index := withNode.named(nil, "i")
		before := first
		before.event = event
		parts["Compound"] = map[string]string{
			"name": name, "node": node, "i": index, "Definitions": e.definitions(name, node), "StateFits": before.fits(),
		}
	}
	parts["Ways"], parts["Logged"], parts["Hidden"] = guided.routes()
	constants := each(sortedKeys(e.modelValues), func(name string) string { return e.modelValues[name] })
	if e.chooses() {
		constants = append(constants, e.prefix+"Order")
	}
	parts["Constants"] = constants

	moduleTemplate := template.Must(template.New(rootModule).Funcs(template.FuncMap{"join": strings.Join, "at": indented}).Parse(moduleText))
	var text strings.Builder
	if err := moduleTemplate.Execute(&text, parts); err != nil {
		panic(err)
	}
	return text.String()
}

func (e *exporter) constant(name string) string {
	t := e.Model.Constants[name].Args[0]
	if t.Op == term.Const {
		return literals{e, "the constant " + name}.value(t.Value)
	}
	return writer{exporter: e}.formula(t)
}

func (w writer) conjunction(terms []*term.Term) string {
	return allOf(each(terms, w.formula))
}

func allOf(formulas []string) string {
	if len(formulas) == 0 {
		return "TRUE"
	}
	return bulleted(`/\`, formulas...)
}

// fits tests the variables of which the trace ever speaks.
func (w writer) fits() string {
	var tests []string
	steps := w.steps()
	for i, name := range w.Model.Variables {
		if slices.ContainsFunc(steps, func(step *trace.Step) bool { return step.Says(i) != nil }) {
			tests = append(tests, w.matching("Fits", w.says(i), w.primed(name)))
		}
	}
	return allOf(tests)
}

// routes defines a way through Next for each action in use, and writes the steps of an event and the hidden ones.
func (w writer) routes() (definitions []string, logged, hidden string) {
	calls := map[model.Route]string{}
	define := func(route model.Route) string {
		if calls[route] == "" {
			calls[route] = fmt.Sprintf("%sWay%d", w.prefix, len(calls)+1)
			comment, body := "Any step, or none.", w.formula(w.Model.Guided(route).Term)
			if route.Action >= 0 {
				comment = "The steps of Next by way of " + w.Model.Vocabulary.Actions[route.Action].Name + "."
			} else {
				body = bulleted(`\/`, body, "UNCHANGED "+w.prefix+"Variables")
			}
			definitions = append(definitions, `\* `+comment+"\n"+below(applied(calls[route], w.event)+" ==", body))
		}
		return calls[route]
	}
	var arms, hiddenWays []string
	for _, event := range slices.Concat(w.Logs...) {
		for _, step := range slices.Concat(event.Alternatives(), event.Via) {
			body := "UNCHANGED " + w.prefix + "Variables"
			if !step.Unchanged {
				body = applied(define(w.routeOf(step)), w.event)
			}
			if arm := w.event + ".action = " + w.labelOf(step) + " -> " + body; !slices.Contains(arms, arm) {
				arms = append(arms, arm)
			}
		}
	}
	for _, action := range w.Hidden {
		hiddenWays = append(hiddenWays, applied(define(model.Route{Action: action, Arity: -1}), w.matching("Unlogged")))
	}
	return definitions, "CASE " + strings.Join(arms, "\n  [] "), bulleted(`\/`, hiddenWays...)
}

// routeOf tells routes apart by the number of arguments only where operators share a name, or events name choices.
func (e *exporter) routeOf(step *trace.Step) model.Route {
	route := model.RouteOf(step)
	if route.Action < 0 || slices.Equal(e.Model.Vocabulary.Actions[route.Action].Arities, []int{route.Arity}) {
		route.Arity = -1
	}
	return route
}

// labelOf is how a step names its route.
func (e *exporter) labelOf(step *trace.Step) string {
	route := e.routeOf(step)
	if step.Unchanged {
		return `"UNCHANGED"`
	} else if route.Action < 0 {
		return `""`
	}
	name := e.Model.Vocabulary.Actions[route.Action].Name
	if route.Arity >= 0 {
		name += fmt.Sprintf("/%d", route.Arity)
	}
	return remark(name)
}
