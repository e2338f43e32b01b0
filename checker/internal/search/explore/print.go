package explore

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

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
// It evaluates the spec, until ctx ends. During the search, it leaves out the summary.
func (r *Result) Print(ctx context.Context, out io.Writer, full bool) error {
	s := r.search
	p := &printer{Model: r.Model, full: full || s.Editor != nil, framed: s.Editor != nil}
	for _, warning := range r.Warnings {
		p.message(generalWarning, "%s", warning)
	}
	p.verdict(r)
	switch b := r.Behaviour(ctx); {
	case r.GoneOn:
	case len(b.Path) > 0 && p.framed && (b.Stutters || b.Loop > 0):
		p.message(lassoFollows, "The following behavior constitutes a counter-example:")
		p.behaviour(b, shownStates)
	case len(b.Path) > 0:
		p.message(behaviourFollows, "The behavior up to this point is:")
		p.behaviour(b, shownStates)
	case r.Verdict == PostconditionFailed && len(r.Deepest) > 0 && s.Simulation == nil:
		p.message(generalNote, "A longest behavior is:")
		b.Path = r.Deepest
		p.behaviour(b, shownDeepest)
	}
	if r.narrator == nil {
		p.summary(r)
	}
	_, err := io.WriteString(out, p.text.String())
	return err
}

type printer struct {
	*model.Model
	full   bool
	framed bool // as for an editor
	text   strings.Builder
	cut    bool // whether something was left out
}

func (p *printer) line(format string, args ...any) { fmt.Fprintf(&p.text, format+"\n", args...) }

func (p *printer) verdict(r *Result) {
	s := r.search
	if s.timeIsUp.Load() {
		p.message(generalNote, "The search was ended after %v, as stopAfter asks.", s.StopAfter)
	} else if r.Exited && r.Verdict == Passed {
		p.message(generalNote, `The spec ended the search, by TLCSet("exit", TRUE).`)
	}
	switch {
	case r.Verdict == Passed && s.Simulation != nil:
		p.message(success, "Simulation completed. No error has been found.")
	case r.Verdict == Passed:
		p.message(success, "Model checking completed. No error has been found.")
	case r.Verdict == Interrupted && r.Continued == 0:
		p.message(generalNote, "Stopped before the end (%v). No error has been found so far.", r.Err)
	case r.Verdict == Interrupted:
		p.message(generalNote, "Stopped before the end (%v).", r.Err)
	case !r.GoneOn:
		p.message(r.kindOfError(), "%v", r.Err)
	}
}

func (p *printer) summary(r *Result) {
	s, n := r.search, r.Progress
	if r.Continued > 0 {
		p.message(generalWarning, "-continue went on after %d violations, which as in TLC do not change the exit code.", r.Continued)
	}
	if flag := "--skip-liveness"; len(r.Skipped) > 0 {
		if s.NoLiveness {
			flag = "-lncheck off"
		}
		p.message(generalNote, "Not checked, by %s: %s.", flag, strings.Join(r.Skipped, ", "))
	}
	if r.Model != nil && r.Model.Next != nil && s.Coverage {
		p.coverage(s)
	}
	if r.Model != nil && p.framed {
		s.progressMessage(p)
	}
	switch {
	case r.Model == nil:
	case s.Simulation != nil:
		mean, _ := s.lengths.moments()
		p.message(simulationCounts, "The number of states generated: %d\nSimulation using seed %d: %d behaviors, of %d states on average.",
			n.Generated, r.Model.Host.Seed, s.lengths.begun.Load(), mean)
	default:
		p.message(searchCounts, "%d states generated, %d distinct states found, %d states left on queue.", n.Generated, n.Distinct, n.Queue)
		if r.Verdict != Interrupted {
			p.message(searchDepth, "The depth of the complete state graph search is %d.", n.Diameter)
		}
	}
	if p.framed {
		p.message(finished, "Finished in %dms at (%s)", n.Elapsed.Milliseconds(), now())
	} else if r.Model != nil {
		p.line("Finished in %v.", n.Elapsed.Round(time.Millisecond))
	}
}

// behaviour prints the last states of b: the first and last of them whole, and of the others what changes.
func (p *printer) behaviour(b *Behaviour, limit int) {
	first, count := 0, len(b.Path)
	if !p.full && count > limit {
		first, p.cut = count-limit, true
		p.line("(%d states before these are left out.)", first)
	}
	var before []Field
	for i := first; i < count && !b.Halted(); i++ {
		state := &printer{Model: p.Model, full: p.full}
		before = state.state(b, i, before)
		p.cut = p.cut || state.cut
		p.message(stateShown, "%d: <%s>\n%s", i+1, p.label(b, i), state.text.String())
	}
	switch {
	case b.Halted():
		p.message(generalNote, "(Stopped before the whole behavior was printed.)")
	case b.Stutters:
		p.message(stateStutters, "%d: Stuttering\n", count+1)
	case b.Loop > 0 && p.framed:
		p.message(stateLeadsBack, "%d: Back to state: <%s>\n", b.Loop, p.label(b, count))
	case b.Loop > 0:
		p.line("Back to state %d: <%s>\n", b.Loop, p.label(b, count))
	}
	if !p.full && (p.cut || count > 2) {
		p.line("Between the first and the last state only changes are shown. --full-trace prints every state whole.")
	}
}

// label names the step to state i. An editor gets TLC's name for it, by which it finds the action.
func (p *printer) label(b *Behaviour, i int) string {
	if i == 0 {
		return "Initial predicate"
	}
	if p.framed {
		a := cmp.Or(b.Action(i), &step.Action{})
		return fmt.Sprintf("%s %v", a.Signature(p.Order), step.Locate(a.At))
	}
	label := b.Label(i)
	if label.Call == nil {
		return label.String()
	}
	return label.String() + " at " + label.Call.Defined.String()
}

// state prints state i, given the fields of the one before it, and returns its own.
func (p *printer) state(b *Behaviour, i int, before []Field) []Field {
	fields, err := b.Fields(i)
	if err != nil {
		message, _, _ := strings.Cut(err.Error(), "\n")
		p.line(`\* The ALIAS cannot be shown: %s`, message)
	}
	whole := p.full || i == len(b.Path)-1
	for _, f := range fields {
		was := slices.IndexFunc(before, func(old Field) bool { return old.Name == f.Name })
		if fault := value.Try(func() {
			if was < 0 || whole && p.fits(f.Value, valueWidth) {
				p.line(`/\ %s = %s`, f.Name, p.format(f.Value))
			} else if before[was].Value.Hash() != f.Value.Hash() {
				p.change(f.Name, before[was].Value, f.Value)
			} else if whole {
				p.line(`/\ %s = %s`, f.Name, p.format(f.Value))
			}
		}); fault != nil {
			p.line(`/\ %s cannot be printed: %s`, f.Name, fault.Message)
		}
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
