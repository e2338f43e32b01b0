package explore

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// How much of a behaviour is printed, unless all of it is asked for.
const (
	shownStates  = 100
	shownDeepest = 3   // of the longest behaviour, where the postcondition is false
	valueWidth   = 400 // characters
	lineWidth    = 100 // a longer value that changes is shown by the parts that change
	shownChanges = 8
)

// Print writes the outcome and TLC's summary. With full, it prints every state of a behaviour whole.
// It evaluates the spec, until ctx ends.
func (r *Result) Print(ctx context.Context, out io.Writer, full bool) error {
	p := &printer{Model: r.Model, full: full}
	defer context.AfterFunc(ctx, func() { p.halt.Store(true) })()
	for _, warning := range r.Warnings {
		p.line("Warning: %s", warning)
	}
	switch r.Verdict {
	case Passed:
		if r.Exited {
			p.line(`The spec ended the search, by TLCSet("exit", TRUE).`)
		}
		p.line("Model checking completed. No error has been found.")
	case Interrupted:
		p.line("Stopped before the end (%v). No error has been found so far.", r.Err)
	default:
		p.line("Error: %v", r.Err)
	}
	switch {
	case len(r.Path) > 0:
		p.line("Error: The behavior up to this point is:")
		p.behaviour(r.Path, shownStates)
	case r.Verdict == PostconditionFailed && len(r.Deepest) > 0:
		p.line("A longest behavior is:")
		p.behaviour(r.Deepest, shownDeepest)
	}
	if r.Stutters {
		p.line("State %d: Stuttering\n", len(r.Path)+1)
	}
	if r.Loop > 0 && len(r.Path) > 0 {
		p.line("Back to state %d\n", r.Loop)
	}
	if len(r.Skipped) > 0 {
		p.line("Not checked, by --skip-liveness: %s.", strings.Join(r.Skipped, ", "))
	}
	if n := r.Progress; r.Model != nil {
		p.line("%d states generated, %d distinct states found, %d states left on queue.", n.Generated, n.Distinct, n.Queue)
		if r.Verdict != Interrupted {
			p.line("The depth of the complete state graph search is %d.", n.Diameter)
		}
		p.line("Finished in %v.", n.Elapsed.Round(time.Millisecond))
	}
	_, err := io.WriteString(out, p.text.String())
	return err
}

type printer struct {
	*model.Model
	full bool
	halt atomic.Bool
	text strings.Builder
	cut  bool // whether something was left out
}

func (p *printer) line(format string, args ...any) { fmt.Fprintf(&p.text, format+"\n", args...) }

// A field is a variable, or a field of the ALIAS.
type field struct {
	name  string
	value value.Value
}

// behaviour prints the last states of path: the first and last of them whole, and of the others what changes.
func (p *printer) behaviour(path []eval.State, limit int) {
	first := 0
	if !p.full && len(path) > limit {
		first, p.cut = len(path)-limit, true
		p.line("(%d states before these are left out.)", first)
	}
	// The steps are taken again, and have printed what they print.
	defer func(output io.Writer) { p.Host.Output = output }(p.Host.Output)
	p.Host.Output = nil
	steps := step.NewNested(p.Model, &p.halt)
	var before []field
	for i := first; i < len(path); i++ {
		label := "Initial predicate"
		if i > 0 {
			taken := steps.LabelOf(path[i-1], path[i], i)
			if label = taken.String(); taken.Call != nil {
				label += " at " + taken.Call.Defined.String()
			}
		}
		p.line("State %d: <%s>", i+1, label)
		fields := p.fields(steps, path, i)
		whole := p.full || i == len(path)-1
		for _, f := range fields {
			was := slices.IndexFunc(before, func(old field) bool { return old.name == f.name })
			if fault := value.Try(func() {
				if was < 0 || whole && p.fits(f.value, valueWidth) {
					p.line(`/\ %s = %s`, f.name, p.format(f.value))
				} else if before[was].value.Hash() != f.value.Hash() {
					p.change(f.name, before[was].value, f.value)
				} else if whole {
					p.line(`/\ %s = %s`, f.name, p.format(f.value))
				}
			}); fault != nil {
				p.line(`/\ %s cannot be printed: %s`, f.name, fault.Message)
			}
		}
		p.line("")
		before = fields
	}
	if !p.full && (p.cut || len(path) > 2) {
		p.line("Between the first and the last state only changes are shown. --full-trace prints every state whole.")
	}
}

// fields returns what is shown of state i: its ALIAS, if that is a record.
func (p *printer) fields(steps *step.Stepper, path []eval.State, i int) (fields []field) {
	if alias := p.Bounds.Alias; alias != nil {
		record, err := steps.Value(alias, path[i], path[min(i+1, len(path)-1)], i+1)
		if err == nil {
			if fault := value.Try(func() {
				for _, name := range p.Order.Sorted(value.Domain(record)) {
					fields = append(fields, field{value.AsString(name), value.Apply(record, name)})
				}
			}); fault == nil {
				return fields
			}
			err = fmt.Errorf("it is %s, not a record", value.Describe(record))
		}
		message, _, _ := strings.Cut(err.Error(), "\n")
		p.line("(The ALIAS cannot be shown: %s)", message)
	}
	fields = nil
	for variable, name := range p.Variables {
		fields = append(fields, field{name, path[i][variable]})
	}
	return fields
}

func (p *printer) fits(v value.Value, width int) bool {
	return p.full || !strings.HasSuffix(value.Brief(v, width), "...")
}

func (p *printer) format(v value.Value) string {
	if p.fits(v, valueWidth) {
		return p.Order.Format(v)
	}
	p.cut = true
	return value.Brief(v, valueWidth)
}

// change prints a new value. Of a long set or function it prints just the parts that differ, if they are few.
func (p *printer) change(name string, before, after value.Value) {
	var keys []value.Value
	if !p.fits(after, lineWidth) && before.Kind() == after.Kind() && after.Kind() >= value.FunctionKind {
		value.Diff(before, after, func(key, _, _ value.Value) { keys = append(keys, key) })
	}
	if len(keys) == 0 || len(keys) > shownChanges {
		p.line(`/\ %s = %s`, name, p.format(after))
		return
	}
	for _, key := range p.Order.Sorted(value.NewSet(keys)) {
		if after.Kind() == value.SetKind {
			p.line(`/\ %s %s %s`, p.format(key), map[bool]string{true: `\in`, false: `\notin`}[value.Has(after, key)], name)
			continue
		}
		part := fmt.Sprintf("%s[%s]", name, p.format(key))
		old, had := value.Lookup(before, key)
		switch next, has := value.Lookup(after, key); {
		case !has:
			p.line(`/\ %s \notin DOMAIN %s`, p.format(key), name)
		case had:
			p.change(part, old, next)
		default:
			p.line(`/\ %s = %s`, part, p.format(next))
		}
	}
}
