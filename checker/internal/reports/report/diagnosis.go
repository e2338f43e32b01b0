package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/diagnosis"
)

// packedWidth is how far short items are run together on a line.
const packedWidth = 104

// summaryLines is the room that a Failure leaves on the screen for what a model's search has printed.
const summaryLines = 8

// Failure writes a failure that is not part of a Result, after a blank line.
func Failure(f *checker.Failure, o Options) error {
	d := describer{checker.Result{Failure: f}, o.Verbose}
	sections := append([]section{{nil}, d.cause()}, d.diagnosis()...)
	if !o.Verbose {
		fit(sections, maxLines-summaryLines)
	}
	return write(o.Out, slices.Concat(sections...), o.Colour)
}

// diagnosis lays out the causes, and then what may help to understand them.
func (d describer) diagnosis() []section {
	why := d.Failure.Diagnosis
	if why == nil {
		return nil
	}
	var nearest section
	if why.Step != "" {
		nearest = append(nearest, d.row("nearest", why.Step))
	}
	all := []section{append(nearest, d.packed("after", why.After)...)}
	var shown []diagnosis.Value
	for _, c := range why.Conditions {
		if !d.verbose && len(c.Witnesses) == 0 {
			c.Values = slices.DeleteFunc(slices.Clone(c.Values), func(v diagnosis.Value) bool { return slices.Contains(shown, v) })
			shown = append(shown, c.Values...)
		}
		s := section{d.heading("false", c.Text)}
		if c.Holds {
			s = section{d.heading("true", c.Text), d.detail("", "the spec needs it to be false")}
		}
		all = append(all, append(s, d.expression(c.Expression, c.Notes)...))
	}
	for _, differs := range why.Differences {
		s := section{d.heading("differs", differs.Path), d.detail("logged", differs.Logged)}
		s = append(s, d.detail("spec", strings.Join(differs.Allowed, " or ")))
		for _, note := range differs.Notes {
			s = append(s, d.detail("", note))
		}
		s = append(s, d.detail("from", differs.From.Text))
		all = append(all, append(s, d.expression(differs.From, nil)...))
	}
	var unlogged section
	for _, step := range why.Unlogged {
		unlogged = append(unlogged, d.row(first(unlogged, "would fit"), "after an unlogged "+step))
	}
	return append(all, d.obligation(why.Obligation), d.writes(why.Writes), d.packed("allowed", why.Allowed), unlogged)
}

func (d describer) heading(label, text string) line {
	l := d.row(label, text)
	l[0].style, l[1].style = bad, strong
	return l
}

// detail is a line that belongs to the heading above it.
func (d describer) detail(label, text string) line {
	return line{{faint, fmt.Sprintf("    %-10s", label)}, {normal, d.cut(text, maxWidth)}}
}

func (d describer) expression(x diagnosis.Expression, notes []string) section {
	place := checker.Position{File: x.File, Line: x.Line, Column: x.Column}.String()
	if len(x.Within) > 0 {
		place += ", in " + strings.Join(x.Within, " > ")
	}
	s := section{d.detail("at", place)}
	details := func(label string, items []string) {
		for _, text := range pack(items) {
			s, label = append(s, d.detail(label, text)), ""
		}
	}
	details("for", equations(x.Witnesses))
	for i, premise := range x.Given {
		s = append(s, d.detail(first(s[:i], "given"), premise))
	}
	details("where", equations(x.Values))
	for _, note := range notes {
		s = append(s, d.detail("", note))
	}
	return s
}

func equations(values []diagnosis.Value) (all []string) {
	for _, v := range values {
		all = append(all, v.Of+" = "+v.Value)
	}
	return all
}

// pack joins items into lines.
func pack(items []string) (lines []string) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+item) < packedWidth {
			lines[last] += ",  " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

func (d describer) packed(label string, items []string) (s section) {
	for _, text := range pack(items) {
		s = append(s, d.row(first(s, label), text))
	}
	return s
}

func (d describer) writes(writes []diagnosis.Write) (s section) {
	for _, w := range writes {
		label, when := "written", d.when(w)
		switch {
		case w.Never:
			label, when = "initial", "(no earlier event changed this)"
		case w.Step == "":
			label, when = "older", "(no change in the last "+counted(w.Age, "step")+")"
		}
		s = append(s, d.row(label, strings.Join(w.Paths, ", ")+" "+when))
		if w.From != nil {
			s = append(append(s, d.detail("from", w.From.Text)), d.expression(*w.From, nil)...)
		}
	}
	return s
}

// when places a step in the run.
func (d describer) when(w diagnosis.Write) string {
	place := fmt.Sprintf("line %d", w.Line)
	switch {
	case w.File == "":
		return "by a hidden " + w.Step
	case w.File != d.Failure.File:
		place = checker.Position{File: filepath.Base(w.File), Line: w.Line}.String()
	case w.Line == d.Failure.Line:
		return "by this event"
	}
	if w.Source != "" {
		place += " (" + w.Source + ")"
	}
	return "at " + place + " by " + w.Step
}

func (d describer) obligation(o *diagnosis.Obligation) section {
	if o == nil {
		return nil
	}
	s := section{d.heading("owed", o.Text)}
	if o.Since != nil {
		s = append(s, d.detail("raised", d.when(*o.Since)))
	}
	return append(s, d.expression(o.Expression, nil)...)
}
