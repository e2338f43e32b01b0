package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// Without Verbose, the report of one run fits a screen.
const (
	maxLines     = 40
	maxWidth     = 160 // of a value, an event or a list of names
	messageWidth = 600
)

// section is lines that belong together, and of which the first matter most.
type section []line

// Text is the report of one run, without colour.
func Text(r checker.Result, verbose bool) string { return render(describe(r, verbose, true), false) }

// describe lays out a result: the verdict, why, and if withBasis is set, by which model.
func describe(r checker.Result, verbose, withBasis bool) []line {
	d := describer{r, verbose}
	sections := []section{{d.verdict()}}
	if r.Failure != nil {
		sections = slices.Concat(sections, []section{d.cause(), d.conflict()}, d.diagnosis(), []section{d.reached(), d.openCalls()})
		if verbose || r.Failure.Diagnosis == nil {
			sections = append(sections, d.state())
		}
	}
	if withBasis && r.Basis != nil && (r.Verdict != checker.Error || verbose) {
		sections = append(sections, d.basis())
	}
	sections = append(sections, d.notes())
	if !verbose {
		fit(sections, maxLines)
	}
	return slices.Concat(sections...)
}

// fit cuts the longest sections until all have at most limit lines.
func fit(sections []section, limit int) {
	kept, total := make([]int, len(sections)), 0
	for i, s := range sections {
		kept[i], total = len(s), total+len(s)
	}
	for ; total > limit; total-- {
		kept[slices.Index(kept, slices.Max(kept))]--
	}
	for i, s := range sections {
		if shown := kept[i] - 1; kept[i] < len(s) {
			sections[i] = append(s[:shown], line{{faint, fmt.Sprintf("  … %d more lines; --verbose shows all", len(s)-shown)}})
		}
	}
}

type describer struct {
	checker.Result
	verbose bool
}

func (d describer) cut(text string, width int) string {
	if d.verbose {
		return text
	}
	return shorten(text, width)
}

func (d describer) row(label, text string) line { return labelled(label, d.cut(text, maxWidth)) }

func (d describer) verdict() line {
	l := line{{strong, d.cut(d.Trace, maxWidth)}, {normal, ": "}, {styleOf(d.Verdict), string(d.Verdict)}}
	switch events := counted(d.Events, "event"); {
	case d.Verdict == checker.Accepted:
		return append(l, span{normal, ", " + events})
	case d.Verdict != checker.Error || d.Events > 0:
		return append(l, span{normal, " after " + events})
	}
	return l
}

func styleOf(v checker.Verdict) style {
	switch v {
	case checker.Accepted:
		return good
	case checker.Inconclusive:
		return unsure
	}
	return bad
}

func (d describer) cause() section {
	f := d.Failure
	s := section{{{strong, d.cut(f.Position.String(), maxWidth) + ": "}, {normal, d.cut(f.Message, messageWidth)}}}
	for _, text := range f.Detail {
		s = append(s, line{{normal, d.cut(text, messageWidth)}})
	}
	if f.Record != "" {
		s = append(s, labelled("line", d.cut(f.Record, 2*maxWidth)))
	}
	if f.Event != "" {
		s = append(s, labelled("event", d.cut(f.Event, 2*maxWidth)))
	}
	if f.Source != "" {
		s = append(s, d.row("logged at", f.Source))
	}
	if f.Spec != nil && *f.Spec != f.Position && f.Diagnosis == nil {
		s = append(s, d.row("see", f.Spec.String()))
	}
	return s
}

func (d describer) reached() (s section) {
	for _, log := range d.Logs {
		if at := log.Reached; at != nil {
			text := fmt.Sprintf("%s: %d of %s", log.File, at.Matched, counted(at.Total, "event"))
			switch {
			case at.Waiting:
				text += fmt.Sprintf("; next, line %d, waits for another log: %s", at.Line, at.Event)
			case at.Event != "":
				text += fmt.Sprintf("; next, line %d: %s", at.Line, at.Event)
			}
			s = append(s, d.row(first(s, "reached"), text))
		}
	}
	return s
}

func (d describer) state() (s section) {
	for _, v := range d.Failure.State {
		s = append(s, d.row(first(s, "state"), v.Name+" = "+v.Value))
	}
	return s
}

// first is the label of a section's first line, and nothing after that.
func first(s section, label string) string {
	if len(s) > 0 {
		return ""
	}
	return label
}

func (d describer) basis() section {
	b := d.Basis
	s := section{d.row("spec", b.Spec+" with "+cmp.Or(b.Config, "no .cfg file"))}
	if len(b.Overrides) > 0 {
		s = append(s, d.row("overrides", names(b.Overrides)))
	}
	if b.Skew != "" {
		s = append(s, d.row("skew", b.Skew))
	}
	if len(b.Hidden) > 0 {
		s = append(s, d.row("hidden", fmt.Sprintf("%s; at most %s before each event", names(b.Hidden), counted(b.MaxHidden, "step"))))
	}
	unchecked := "liveness and fairness"
	if len(b.Unchecked) > 0 {
		unchecked += ": " + names(b.Unchecked)
	}
	s = append(s, d.row("invariants", names(b.Invariants)), d.row("properties", names(b.Properties)))
	if b.Finished {
		s = append(s, d.row("finished", "the run stays in its last state for ever, so liveness and fairness count"))
		if unchecked = strings.Join(b.Unchecked, ", "); unchecked == "" {
			return s
		}
	}
	return append(s, d.row("not checked", unchecked))
}

func names(list []string) string { return cmp.Or(strings.Join(list, ", "), "none") }

func (d describer) notes() (s section) {
	for _, warning := range d.Warnings {
		s = append(s, line{{unsure, "  warning     "}, {normal, d.cut(warning, messageWidth)}})
	}
	var meta bytes.Buffer
	if json.Compact(&meta, d.Meta) == nil {
		s = append(s, d.row("meta", meta.String()))
	}
	for _, log := range d.Logs {
		for _, note := range log.Notes {
			if d.Failure != nil && strings.Contains(d.Failure.Message, note) {
				continue
			}
			if len(d.Logs) > 1 {
				note = log.File + ": " + note
			}
			s = append(s, d.row("note", note))
		}
	}
	return s
}
