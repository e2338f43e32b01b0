package resolve

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// TLC compares two strings by when SANY first met them, as a string or as a name, and CHOOSE shows
// that order. SANY meets names while it parses, which it does for all modules before it resolves any.
// It meets the contents of strings while it resolves.

// wording is what one file adds to the order.
type wording struct {
	words                 []syntax.Word
	extends, instantiates []string
}

// standardNames lists, for TLC's text of each standard module, the modules that it instantiates and
// the names that it binds. They put "a" before "c" in every spec that extends Naturals.
var standardNames = map[string]struct{ instantiates, bound string }{
	"Naturals":      {"", "a b n"},
	"Sequences":     {"Naturals", "S n s t i e m Test F"},
	"FiniteSets":    {"Naturals Sequences", "S seq s n CS T x"},
	"TLC":           {"Naturals Sequences FiniteSets", "out val v n i d e x f g S w s Op Perm p j a b"},
	"Bags":          {"Naturals", "B n S e B1 B2 d Sum f elt x y i Range r s F"},
	"Json":          {"Sequences FiniteSets TLC", "F D d value val"},
	"TLCExt":        {"TLC Integers", "a b err exp e s key n Op val v str expression bool closure var i"},
	"Randomization": {"Naturals FiniteSets", "k S T n i"},
}

// wordOrder holds the wording of all that a loader has read.
type wordOrder struct {
	modules map[string]*wording
	roots   wording // extends what the loader was asked for, and has the words of its lone expressions
}

func (o *wordOrder) of(module string) *wording {
	if known := o.modules[module]; known != nil {
		return known
	}
	standard := standardNames[module]
	w := &wording{instantiates: strings.Fields(standard.instantiates)}
	if native := stdlib.Lookup(module); native != nil {
		w.extends = native.Extends
		for _, operator := range native.Operators {
			w.words = append(w.words, syntax.Word{Text: operator.Name})
		}
	}
	for name := range strings.FieldsSeq(standard.bound) {
		w.words = append(w.words, syntax.Word{Text: name})
	}
	o.modules[module] = w
	return w
}

func (o *wordOrder) all() []string {
	var all []string
	seen := map[string]bool{}
	add := func(w *wording, literals bool) {
		for _, word := range w.words {
			if word.IsString == literals && !seen[word.Text] {
				seen[word.Text], all = true, append(all, word.Text)
			}
		}
	}
	// A module that is extended is parsed before any that is only instantiated.
	parsed := map[*wording]bool{}
	for next := &o.roots; next != nil; {
		parsed[next] = true
		add(next, false)
		if next = o.firstUnparsed(parsed, func(w *wording) []string { return w.extends }); next == nil {
			next = o.firstUnparsed(parsed, func(w *wording) []string { return w.instantiates })
		}
	}
	o.walk(&o.roots, parsed, map[*wording]bool{}, func(*wording) {}, func(w *wording) { add(w, true) })
	return all
}

func (o *wordOrder) firstUnparsed(parsed map[*wording]bool, needs func(*wording) []string) (first *wording) {
	o.walk(&o.roots, parsed, map[*wording]bool{}, func(w *wording) {
		for _, name := range needs(w) {
			if first == nil && !parsed[o.of(name)] {
				first = o.of(name)
			}
		}
	}, func(*wording) {})
	return first
}

// walk visits the parsed modules depth-first, each before and after those that it needs.
func (o *wordOrder) walk(w *wording, parsed, visited map[*wording]bool, before, after func(*wording)) {
	if visited[w] || !parsed[w] {
		return
	}
	visited[w] = true
	before(w)
	for _, name := range slices.Concat(w.extends, w.instantiates) {
		o.walk(o.of(name), parsed, visited, before, after)
	}
	after(w)
}
