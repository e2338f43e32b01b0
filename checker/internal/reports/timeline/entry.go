package timeline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

const (
	argumentWidth = 400 // characters of an argument that the log does not give
	maxGuesses    = 4
)

// A row is what the index needs of a step. It stays in memory, unpacked, until the run has ended.
type row struct {
	kind   Kind
	event  int // its number; for a hidden step, that of the next event
	level  int // 0 unless it is part of the behaviour
	action string

	lane    string
	guesses []string // where the log gives no node: what may be one, the likeliest first

	file       string
	line       int
	clock      []trace.Tick
	start, end string
}

// An entry is a step on its way into a chunk.
type entry struct {
	row
	logged *trace.Event  // nil if the step is in no log
	args   []value.Value // where the log gives none
	state  eval.State    // after it; nil if it was not taken
}

func (r *Recording) logged(kind Kind, e *trace.Event, number int) entry {
	// The strings are copied, since each may be a part of its line's text.
	logged := row{
		kind: kind, event: number, lane: strings.Clone(e.Node), file: e.File, line: e.Line, clock: e.VC,
		start: strings.Clone(e.Start), end: strings.Clone(e.End),
	}
	if r.Merged {
		logged.lane = cmp.Or(logged.lane, e.File)
	}
	logged.action = r.Model.Vocabulary.NameOf(e.Step)
	return entry{row: logged, logged: e}
}

// guessLane looks for the node of a step that is in no log. The likeliest is an argument under which the step changed
// a variable, as n in Timeout(n) that changes term[n]; then comes any argument, and any key that changed.
func (e *entry) guessLane(changed []change) {
	if e.logged != nil {
		return
	}
	var owners, args, keys []string
	for _, c := range changed {
		if len(c.keys) > 0 && c.keys[0].Kind() < value.FunctionKind && len(keys) < maxGuesses {
			keys = append(keys, nodeName(c.keys[0]))
		}
	}
	for _, arg := range e.args {
		if arg != nil && arg.Kind() < value.FunctionKind {
			name := nodeName(arg)
			if args = append(args, name); slices.Contains(keys, name) {
				owners = append(owners, name)
			}
		}
	}
	if e.kind == Hidden {
		e.guesses = slices.Concat(owners, args, keys)
	} else if owners != nil {
		e.lane = owners[0]
	}
}

// nodeName is a value as an event's "node" would give it.
func nodeName(v value.Value) string {
	if v.Kind() == value.StringKind {
		return value.AsString(v)
	}
	return value.Brief(v, argumentWidth)
}

// arguments is the text that follows the action's name.
func (e *entry) arguments() string {
	var args []string
	for _, arg := range e.args {
		if arg == nil {
			args = append(args, "…")
		} else {
			args = append(args, value.Brief(arg, argumentWidth))
		}
	}
	if args == nil && e.logged != nil {
		for _, arg := range e.logged.Args {
			args = append(args, arg.String())
		}
	}
	if args == nil {
		return ""
	}
	return "(" + strings.Join(args, ", ") + ")"
}

// write writes the step's details. The type Detail in page/steps.js describes them.
func (e *entry) write(out *jx.Encoder, changed []change) {
	text := func(key, text string) {
		if text != "" {
			out.FieldStart(key)
			out.Str(text)
		}
	}
	out.ObjStart()
	text("args", e.arguments())
	if logged := e.logged; logged != nil {
		text("event", logged.Text())
		text("original", logged.Original)
		text("time", logged.Time)
		text("source", logged.Source)
		text("start", calls.Shown(logged.Start))
		text("end", calls.Shown(logged.End))
	}
	if changed != nil {
		out.FieldStart("changes")
		out.ArrStart()
		for _, c := range changed {
			c.write(out)
		}
		out.ArrEnd()
	}
	out.ObjEnd()
}
