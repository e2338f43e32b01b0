package explain

import (
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// entryDepth is how far into an entry its clues are looked for.
const entryDepth = 4

// A specLog is the term by which a trace spec reads the entry that is next, such as Trace[l].
type specLog struct {
	*term.Term
	entries    value.Value
	afterwards bool     // it stands in a constraint on the state after the step
	position   term.Set // the variables by which the spec goes through the log
}

// findLog looks for a constant sequence that is indexed by the state, or by the depth of the search.
func (e *explainer) findLog(inline bool) (log *specLog) {
	// Trace[l] says more than Trace[l - 1], and a file more than a table.
	merit := func(t *term.Term) (n int) {
		if readsFile(t.Args[0]) {
			n += 2
		}
		if index := t.Args[1].Bare(); len(index.Args) == 0 || index.IsNative("TLC", "TLCGet") {
			n++
		}
		return n
	}
	search := func(whole *term.Term, afterwards bool) {
		whole.Walk(func(t *term.Term) bool {
			if t.Op == term.Apply && len(t.Free) == 0 && t.Args[0].IsConstant() && !t.Args[1].IsConstant() &&
				(inline || readsFile(t.Args[0])) && (log == nil || merit(t) > merit(log.Term)) {
				if v := e.value(t.Args[0], scope{}); v != nil && value.IsSequence(v) {
					log = &specLog{Term: t, entries: v, afterwards: afterwards, position: t.Reads.Union(t.Primed)}
				}
			}
			return !t.IsConstant()
		})
	}
	search(e.model.Next, false)
	for _, check := range e.bounds {
		if check.Step != nil {
			search(check.Step.Term, false)
		}
		if check.State != nil {
			search(check.State.Term, true)
		}
	}
	if log != nil {
		log.position = withCopies(log.position, e.model.Next)
	}
	return log
}

func readsFile(whole *term.Term) (reads bool) {
	whole.Walk(func(t *term.Term) bool {
		reads = reads || t.Op == term.Native && (strings.HasSuffix(t.Operator.Name, "Deserialize") || strings.HasPrefix(t.Operator.Name, "CSVRead"))
		return !reads
	})
	return reads
}

// withCopies adds the variables that an action sets to one of variables, such as the position before this one.
func withCopies(variables term.Set, action *term.Term) term.Set {
	action.Walk(func(t *term.Term) bool {
		if t.Op == term.Equal {
			if to, from := t.Args[0].Bare(), t.Args[1].Bare(); to.Op == term.NextVar && from.Op == term.Var && variables.Has(from.Index) {
				variables = variables.Union(to.Primed)
			}
		}
		return t.IsAction()
	})
	return variables
}

func (l *specLog) in(from origin, next eval.State) scope {
	if l.afterwards {
		return scope{State: next, Level: from.level + 1}
	}
	return scope{State: from.state, Next: next, Level: from.level}
}

// lineOf finds an entry in the files that were read, or returns 0. The spec may have filtered or sorted their lines,
// so it goes by the entry's value, and among equal ones by their order.
func (l *specLog) lineOf(index int, files []stdlib.Log) (path string, line int) {
	items := value.Items(l.entries)
	wanted, earlier := items[index-1].Hash(), 0
	for _, item := range items[:index-1] {
		if item.Hash() == wanted {
			earlier++
		}
	}
	for _, file := range files {
		for i, item := range value.Items(file.Entries) {
			if item.Hash() == wanted {
				if earlier--; earlier < 0 {
					return file.Path, file.Lines[i]
				}
			}
		}
	}
	return "", 0
}

// position returns the variables by which a trace spec goes through its log.
func (e *explainer) position() term.Set {
	if e.log == nil {
		return nil
	}
	return e.log.position
}

// testsKind reports whether t compares a name in a trace spec's log with constants, as Trace[l].event = "Send" does.
func (e *explainer) testsKind(t located) bool {
	if e.log == nil || t.Op != term.Equal && t.Op != term.In || len(t.Free) > 0 || !t.Reads.Union(t.Primed).Within(e.log.position) {
		return false
	}
	name, others := t.Arg(0), t.Arg(1)
	if t.Op == term.Equal && name.IsConstant() {
		name, others = others, name
	}
	_, isName := e.Value(name).(*value.String)
	return isName && !name.IsConstant() && others.IsConstant()
}
