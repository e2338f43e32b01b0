package pluscal

import (
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// expander replaces each call of a macro by a copy of its body. No two statements share a token afterwards.
type expander struct {
	macros map[string]*unit // those defined so far, with their own calls expanded
	copied int              // statements and tokens
}

func (a *algorithm) expandMacros() {
	x := &expander{macros: map[string]*unit{}}
	for _, macro := range a.macros {
		if x.macros[macro.text] != nil {
			source.Fail(macro.at, "the macro %s is defined twice", macro.text)
		}
		for l := range macro.labels() {
			source.Fail(l.at, "a macro may hold no label: use a procedure")
		}
		for _, param := range macro.params {
			if param.value != nil {
				source.Fail(param.at, "a macro's parameter has no initial value")
			}
		}
		macro.body = x.expand(macro.body)
		x.macros[macro.text] = macro
	}
	for _, u := range a.units() {
		u.body = x.expand(u.body)
	}
}

// units lists the procedures and the processes.
func (a *algorithm) units() []*unit { return slices.Concat(a.procedures, a.processes) }

func (x *expander) expand(list []*statement) (expanded []*statement) {
	for _, s := range list {
		for i, branch := range s.branches {
			s.branches[i] = x.expand(branch)
		}
		if s.kind != macroStatement {
			expanded = append(expanded, s)
			continue
		}
		macro := x.macros[s.callee.text]
		if macro == nil {
			source.Fail(s.at, "no macro %s is defined before this%s; a procedure is called with `call`",
				s.callee.text, source.Suggest(s.callee.text, slices.Collect(maps.Keys(x.macros))))
		}
		requireArguments(s, macro)
		call := macroCall{x, s.at, map[string]expression{}}
		for i, param := range slices.Backward(macro.params) {
			call.arguments[param.text] = s.arguments[i]
		}
		body := call.statements(macro.body)
		body[0].label = s.label
		expanded = append(expanded, body...)
	}
	return expanded
}

func requireArguments(call *statement, callee *unit) {
	if len(call.arguments) != len(callee.params) {
		source.Fail(call.at, "%s has %d parameters, and is called with %d arguments", callee.at.Text(), len(callee.params), len(call.arguments))
	}
}

// macroCall copies statements, with its arguments in place of the parameters.
type macroCall struct {
	*expander
	at        source.Span
	arguments map[string]expression
}

func (c macroCall) count(n int) {
	if c.copied += n; c.copied > syntax.MaxTokens/10 {
		source.Fail(c.at, "the macros expand to more than the limit of %d tokens", syntax.MaxTokens/10)
	}
}

func (c macroCall) statements(list []*statement) (copies []*statement) {
	c.count(len(list))
	for _, original := range list {
		s := *original
		s.macroCall, s.value = c.at, c.expression(s.value)
		s.updates, s.arguments, s.branches = each(s.updates, c.update), each(s.arguments, c.expression), each(s.branches, c.statements)
		if s.binding != nil {
			s.binding = &variable{s.binding.name, s.binding.isMember, c.expression(s.binding.value)}
		}
		copies = append(copies, &s)
	}
	return copies
}

func (c macroCall) expression(e expression) expression {
	c.count(len(e))
	e = slices.Clone(e)
	for i := range e {
		if argument := c.arguments[e[i].text]; argument != nil && e[i].isName() {
			e[i].argument = c.copy(argument)
		} else {
			e[i].argument = c.expression(e[i].argument)
		}
	}
	return e
}

func (c macroCall) copy(e expression) expression {
	return macroCall{expander: c.expander, at: c.at}.expression(e)
}

// update puts an argument such as `a[i]` on the left side: its first name is the variable, and the rest starts the path.
func (c macroCall) update(u update) update {
	u.path, u.value = c.expression(u.path), c.expression(u.value)
	argument := c.arguments[u.variable.text]
	if argument == nil {
		return u
	}
	if !isAssignable(argument) {
		source.Fail(argument[0].at, "the macro assigns to its parameter %s, so this must be a variable or a part of one", u.variable.text)
	}
	u.variable = name{argument[0].text, argument[0].at}
	u.path = concatenate(c.copy(argument[1:]), u.path)
	return u
}

func isAssignable(e expression) bool {
	return e[0].isName() && (len(e) == 1 || e[1].text == "[" || e[1].text == ".")
}

// concatenate moves the second expression so that it goes on where the first ends.
func concatenate(first, second expression) expression {
	if len(first) > 0 && len(second) > 0 {
		last := first[len(first)-1]
		down, right := last.line-second[0].line, last.endColumn()-second[0].column
		for i := range second {
			second[i].line, second[i].column = second[i].line+down, second[i].column+right
		}
	}
	return append(first, second...)
}

func each[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
