package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An alphabet respells strings for TLC, which reads no character past Latin-1, reads those past ASCII only in some
// locales, and cannot read a backquote by itself. Each such character gets a stand-in: a character that no string
// uses, so that equality, Len and \o come out the same. Once those run out, it gets its number behind an escape.
type alphabet struct {
	specs    map[string]bool
	standIns map[rune]string
}

// spares leaves out what ToString may print.
const spares = `~^$#!%&?;'=+*/QZXJKWVYHGBPDMOCqzxjkwvyhgbpdmoc`

// newAlphabet takes the names and strings in the spec's modules, which TLC reads as they are, and all other strings.
func newAlphabet(specs, others []string) *alphabet {
	a := &alphabet{specs: map[string]bool{}, standIns: map[rune]string{}}
	inSpec, inOthers := map[rune]bool{}, map[rune]bool{}
	for _, text := range specs {
		a.specs[text] = true
		for _, r := range text {
			inSpec[r] = true
		}
	}
	for _, text := range others {
		for _, r := range text {
			inOthers[r] = true
		}
	}
	var awkward []rune
	for _, r := range slices.Sorted(maps.Keys(inOthers)) {
		if r == '`' || r > 0xFF || !isReadable(r) && !inSpec[r] {
			awkward = append(awkward, r)
		}
	}
	free := slices.DeleteFunc([]rune(spares), func(r rune) bool { return inSpec[r] })
	unused := slices.DeleteFunc(slices.Clone(free), func(r rune) bool { return inOthers[r] })
	if len(awkward) <= len(unused) {
		for i, r := range awkward {
			a.standIns[r] = string(unused[i])
		}
		return a
	}
	escape := append(free, '\x7f')[0]
	for _, r := range append(awkward, escape) {
		a.standIns[r] = fmt.Sprintf("%c%06X", escape, r)
	}
	return a
}

func isReadable(r rune) bool { return ' ' <= r && r <= '~' || strings.ContainsRune("\t\n\f\r", r) }

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\t", `\t`, "\n", `\n`, "\f", `\f`, "\r", `\r`)

// quote returns a string's literal.
func (a *alphabet) quote(text string) string {
	var respelt strings.Builder
	for _, r := range text {
		// The spec may have backquotes where a ' closes them.
		if standIn, ok := a.standIns[r]; ok && (r != '`' || !a.specs[text]) {
			respelt.WriteString(standIn)
		} else {
			respelt.WriteRune(r)
		}
	}
	return `"` + escapes.Replace(respelt.String()) + `"`
}

// legend is a comment that lists the stand-ins.
func (a *alphabet) legend() string {
	var lines strings.Builder
	for _, r := range slices.Sorted(maps.Keys(a.standIns)) {
		fmt.Fprintf(&lines, "\\* In strings, \"%s\" stands for the character %U.\n", a.standIns[r], r)
	}
	return lines.String()
}

// strings returns every string that the model or the trace holds, some more than once.
func (e *exporter) strings() (all []string) {
	add := func(text string) { all = append(all, text) }
	for _, step := range e.steps() {
		step.Mentions(add)
	}
	e.walk(func(t *term.Term) {
		if all = append(all, t.Fields...); t.Op == term.Const {
			eachString(t.Value, add)
		}
	})
	return all
}

func eachString(v value.Value, visit func(string)) {
	switch v.Kind() {
	case value.StringKind:
		visit(value.AsString(v))
	case value.SetKind:
		for _, member := range value.Elements(v) {
			eachString(member, visit)
		}
	case value.FunctionKind:
		value.EachPair(v, func(key, at value.Value) bool {
			eachString(key, visit)
			eachString(at, visit)
			return true
		})
	}
}
