package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// The most characters of a value.
const (
	briefWidth   = 130
	verboseWidth = 1 << 20
)

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	// Strings come first, so that nothing inside one is taken for a comment.
	stringOrBlank = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:\s|\\\*.*|\(\*(?s:.*?)\*\))+`)
)

// quote gives the source of a term on one line.
func quote(t *term.Term) string {
	text := stringOrBlank.ReplaceAllStringFunc(t.At.Text(), func(piece string) string {
		if piece[0] == '"' {
			return piece
		}
		return " "
	})
	if text == "" {
		return t.Name
	}
	return strings.TrimPrefix(strings.TrimPrefix(text, `/\ `), `\/ `)
}

func (e *explainer) show(v value.Value) string {
	switch {
	case v == nil:
		return "nothing"
	case e.Verbose:
		return value.Brief(v, verboseWidth)
	}
	text := value.Brief(v, briefWidth)
	switch {
	case !strings.HasSuffix(text, "..."):
	case value.IsSequence(v):
		return fmt.Sprintf("<<..., %s>> (length %d)", value.Brief(value.At(v, value.Len(v)), briefWidth/2), value.Len(v))
	case v.Kind() == value.SetKind && value.Listable(v) && value.Cardinality(v) > 2:
		return fmt.Sprintf("{...} (%d members)", value.Cardinality(v))
	}
	return text
}

func (e *explainer) showLogged(p *pattern.Pattern) string {
	if e.Verbose {
		return p.String()
	}
	return pattern.Abridge(p.String())
}

// path writes a name with keys applied to it.
func (e *explainer) path(name string, keys []value.Value) string {
	for _, key := range keys {
		if s, ok := key.(*value.String); ok && identifier.MatchString(s.Text) && !e.clues.keys[key.Hash()] {
			name += "." + s.Text
		} else {
			name += "[" + e.show(key) + "]"
		}
	}
	return name
}

// A valueList collects the values of parts of an expression, each once.
type valueList struct {
	*explainer
	known  []diagnosis.Value // shown elsewhere
	values []diagnosis.Value
}

// add lists parts, and then the names and calls in them.
func (l *valueList) add(in scope, parts []*term.Term) {
	for _, part := range parts {
		l.addOne(part, in)
	}
	for _, part := range parts {
		l.addInner(part, in)
	}
}

func (l *valueList) addOne(t *term.Term, in scope) {
	if t.Op == term.Const || t.Op == term.Slot {
		return
	}
	v := l.value(t, in)
	if v == nil {
		return
	}
	entry := diagnosis.Value{Of: quote(t), Value: l.show(v)}
	if entry.Of != entry.Value && !slices.Contains(l.values, entry) && !slices.Contains(l.known, entry) {
		l.values = append(l.values, entry)
	}
}

// addInner goes into the text of t, but not into the definitions that it uses.
func (l *valueList) addInner(t *term.Term, in scope) {
	switch t.Op {
	case term.Argument:
	case term.Call:
		// The arguments that the body uses are the terms in it whose text lies in the call.
		t.Args[0].Walk(func(part *term.Term) bool {
			inCall := part.Op != term.Slot && part.At.File == t.At.File && t.At.Start < part.At.Start && part.At.End <= t.At.End
			if inCall {
				l.addNamed(part, in)
			}
			return !inCall
		})
	case term.Except:
		for _, part := range t.Args[1:] {
			l.addNamed(part, in)
		}
	case term.Apply:
		for ; t.Op == term.Apply; t = t.Args[0] {
			l.addNamed(t.Args[1], in)
		}
	default:
		for _, part := range t.Args {
			l.addNamed(part, in)
		}
	}
}

func (l *valueList) addNamed(t *term.Term, in scope) {
	named := slices.Contains([]term.Op{term.Argument, term.Call, term.Apply, term.Var, term.NextVar}, t.Op)
	if size := t.IsNative("Sequences", "Len"); named || size {
		if l.addOne(t, in); size {
			return
		}
	}
	l.addInner(t, in)
}

// addPremise lists what the text of a premise does not tell by itself.
func (l *valueList) addPremise(p fact) {
	switch t := p.Term; {
	case t.Op == term.And && p.holds:
		for _, part := range t.Args {
			l.addPremise(fact{located: p.Locate(part), holds: true})
		}
	case t.Op == term.Equal && p.holds && t.Args[1].Op == term.Const:
	case isAtom(t):
		for _, operand := range operands(t) {
			l.addNamed(operand, p.Scope)
		}
	default:
		l.addInner(t, p.Scope)
	}
}
