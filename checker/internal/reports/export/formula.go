package export

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A writer turns terms into TLA+. It is passed by value, and says where a term stands. What it writes can be the
// operand of anything: it is in parentheses unless it needs none.
type writer struct {
	*exporter
	names *binding
	event string // what speaks of the next state here; "" if nothing does

	holds    bool     // the term must hold for a step to be taken
	assigned term.Set // the variables that have their next values
	initial  bool     // the term is from Init, whose lowering has primed its variables
}

// A binding gives the text for a slot or a *term.Proc.
type binding struct {
	outer *binding
	key   any
	text  string
}

func (b *binding) lookup(key any) (string, bool) {
	for ; b != nil; b = b.outer {
		if b.key == key {
			return b.text, true
		}
	}
	return "", false
}

func (b *binding) uses(text string) bool { return b != nil && (b.text == text || b.outer.uses(text)) }

var identifier = regexp.MustCompile(`^[A-Za-z]\w*$`)

// named binds key to a name that is free here: TLA+ lets none hide another.
func (w writer) named(key any, wish string) (writer, string) {
	if !identifier.MatchString(wish) || strings.HasPrefix(wish, w.prefix) {
		wish = "x"
	}
	name := wish
	for n := 2; w.names.uses(name) || w.Spec.Module.Exports(name); n++ {
		name = wish + strconv.Itoa(n)
	}
	w.names = &binding{w.names, key, name}
	return w, name
}

func (w writer) operand() writer {
	w.holds = false
	return w
}

func (w writer) primed(text string) string {
	if w.initial {
		return text
	}
	return beside(text, "'")
}

// forms has the opening, the separator and the closing of each term that only joins its parts.
var forms = map[term.Op][3]string{
	term.Not: {"(~", "", ")"}, term.Implies: {"(", " => ", ")"}, term.Equivalent: {"(", " <=> ", ")"},
	term.Equal: {"(", " = ", ")"}, term.In: {"(", ` \in `, ")"}, term.SubsetEq: {"(", ` \subseteq `, ")"},
	term.Booleans: {"BOOLEAN"}, term.Strings: {"STRING"}, term.SetOf: {"{", ", ", "}"},
	term.Union: {"(", ` \cup `, ")"}, term.Intersect: {"(", ` \cap `, ")"}, term.Minus: {"(", ` \ `, ")"},
	term.PowerSet: {"(SUBSET ", "", ")"}, term.BigUnion: {"(UNION ", "", ")"}, term.Product: {"(", ` \X `, ")"},
	term.FunctionSet: {"[", " -> ", "]"}, term.Tuple: {"<<", ", ", ">>"}, term.Apply: {"", "[", "]"},
	term.Domain: {"(DOMAIN ", "", ")"}, term.Once: {},
}

func (w writer) formula(t *term.Term) string {
	if w.holds && w.sets.assignsFromLarge(t) && !w.assigned.Has(t.Args[0].Bare().Index) {
		return w.assignment(t)
	}
	if form, ok := forms[t.Op]; ok {
		return enclosed(form[0], form[1], form[2], w.parts(t)...)
	}
	switch t.Op {
	case term.Const:
		return literals{w.exporter, t.At.String()}.value(t.Value)
	case term.Var:
		return w.Model.Variables[t.Index]
	case term.NextVar:
		return w.primed(w.Model.Variables[t.Index])
	case term.Slot, term.Param:
		text, _ := w.names.lookup(t.Index)
		return text
	case term.Fail:
		return w.matching("Fail", remark("No verdict: "+t.Name))
	case term.Call, term.Argument:
		return w.call(t)
	case term.Invoke:
		return w.invoke(t)
	case term.Native:
		return w.native(t, w.parts(t))
	case term.And, term.Or:
		return w.junction(t)
	case term.If, term.Case:
		return w.choice(t)
	case term.Record, term.RecordSet:
		return w.record(t)
	case term.Item:
		return beside(w.parts(t)[0], fmt.Sprintf("[%d]", t.Index))
	case term.Except:
		return w.except(t)
	case term.ForAll, term.Exists, term.Choose, term.Filter, term.Image, term.Function, term.Lambda:
		return w.binder(t)
	case term.Keep:
		return beside("(UNCHANGED ", tuple(each(t.Reads, func(i int) string { return w.Model.Variables[i] })...), ")")
	case term.Enabled:
		return beside("(ENABLED ", writer{exporter: w.exporter, names: w.names}.formula(t.Args[0]), ")")
	case term.Shift:
		return w.primed(w.parts(t)[0])
	case term.Logged:
		return w.matching("Fits", w.argument(t), w.parts(t)[0])
	case term.Mapped:
		source.Fail(t.At, "module Trace cannot write out this ENABLED of an instance: give it a name in %s", w.Spec.Module.Name)
	case term.Compose:
		source.Fail(t.At, `%s cannot evaluate \cdot`, release)
	}
	panic(source.Errorf(t.At, "%s cannot evaluate this temporal formula in one step", release))
}

// argument is what the event says of the argument that a Logged tests.
func (w writer) argument(t *term.Term) string {
	return w.matching("Arg", w.event, strconv.Itoa(t.Index+1))
}

// remark quotes a message, in printable ASCII.
func remark(text string) string {
	return `"` + escapes.Replace(strings.Map(func(r rune) rune {
		if r == '`' || r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)) + `"`
}

func (w writer) parts(t *term.Term) []string {
	var texts []string
	for i, part := range t.Args {
		if part.Op == term.Logged && part.Tolerant {
			continue // TLC cannot pass over a fault, and the same test follows the action
		}
		inner := w
		inner.holds = w.holds && t.Holds(i)
		texts = append(texts, inner.formula(part))
		if t.Op == term.And {
			w.assigned = w.assigned.Union(part.Assigns)
		}
	}
	return texts
}

func (w writer) junction(t *term.Term) string {
	symbol, empty := `/\`, "TRUE"
	if t.Op == term.Or {
		symbol, empty = `\/`, "FALSE"
	}
	switch parts := w.parts(t); {
	case len(parts) == 0:
		return empty
	case len(parts) == 1:
		return parts[0]
	case t.IsAction():
		return beside("(", bulleted(symbol, parts...), ")")
	default:
		return enclosed("(", " "+symbol+" ", ")", parts...)
	}
}

func (w writer) choice(t *term.Term) string {
	parts := w.parts(t)
	if t.Op == term.If && t.IsAction() {
		return beside("(", beside("IF ", parts[0])+"\n"+beside("THEN ", parts[1])+"\n"+beside("ELSE ", parts[2]), ")")
	}
	if t.Op == term.If {
		return beside("(IF ", parts[0], " THEN ", parts[1], " ELSE ", parts[2], ")")
	}
	var arms []string
	for arm := range slices.Chunk(parts, 2) {
		if len(arm) == 1 {
			arm = []string{"OTHER", arm[0]}
		}
		arms = append(arms, beside(arm[0], " -> ", arm[1]))
	}
	return enclosed("(CASE ", " [] ", ")", arms...)
}

func (w writer) record(t *term.Term) string {
	parts, arrow := w.parts(t), " |-> "
	if t.Op == term.RecordSet {
		arrow = " : "
	}
	for i, name := range t.Fields {
		parts[i] = beside(name, arrow, parts[i])
	}
	return record(parts...)
}

func (w writer) except(t *term.Term) string {
	inner, base, keys := w.insideExcept(t)
	return beside("[", base, " EXCEPT !", enclosed("[", "][", "]", keys...), " = ", inner.formula(t.Args[len(t.Args)-1]), "]")
}

// insideExcept spells @ out, since a definition that is written out may carry it into another EXCEPT.
func (w writer) insideExcept(t *term.Term) (inner writer, base string, keys []string) {
	inner = w.operand()
	path := each(t.Args[:len(t.Args)-1], inner.formula)
	inner.names = &binding{w.names, t.Binds[0], beside(path[0], enclosed("[", "][", "]", path[1:]...))}
	return inner, path[0], path[1:]
}

func (w writer) binder(t *term.Term) string {
	inner, names := w, make([]string, len(t.Binds))
	for i, slot := range t.Binds {
		inner, names[i] = inner.named(slot, t.Name)
	}
	inner.holds = w.holds && t.Holds(1)
	body := inner.formula(t.Args[len(t.Args)-1])
	if t.Op == term.Lambda {
		return beside("LAMBDA ", strings.Join(names, ", "), " : ", body)
	}
	// The set is written as if the name were bound in it, as SANY sees it.
	outer := w.operand()
	outer.names = &binding{w.names, nil, names[0]}
	set := outer.formula(t.Args[0])
	if t.Op == term.Exists && w.sets.isLarge(t.Args[0]) {
		outer.holds = w.holds
		set = outer.narrowed(t, set)
	}
	bound := beside(names[0], ` \in `, set)
	switch t.Op {
	case term.Filter:
		return beside("{", bound, " : ", body, "}")
	case term.Image:
		return beside("{", body, " : ", bound, "}")
	case term.Function:
		return beside("[", bound, " |-> ", body, "]")
	}
	head := beside(map[term.Op]string{term.ForAll: `\A `, term.Exists: `\E `, term.Choose: "CHOOSE "}[t.Op], bound, " :")
	if t.IsAction() {
		return beside("(", below(head, body), ")")
	}
	return beside("(", head, " ", body, ")")
}
