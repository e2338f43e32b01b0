package checker

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// describeInput says what the verdict rests on, as far as that is known.
func (f *finding) describeInput(r *Result) {
	for _, reader := range f.run.Readers {
		notes := reader.Notes()
		r.Logs = append(r.Logs, LogSummary{
			File: notes.File, Skipped: notes.Skipped, IgnoredKeys: notes.IgnoredKeys, Notes: notes.Sentences(),
		})
	}
	if f.logs != nil {
		r.Warnings = slices.Clone(f.logs.Warnings)
	} else if f.pass != nil && f.outcome.Verdict == match.Accepted {
		r.Warnings = f.pass.Warnings()
	}
	if f.run.Spec != nil {
		r.Warnings = append(r.Warnings, f.run.Spec.Loader.Warnings()...)
	}
	if f.run.Header != nil {
		r.Meta = f.run.Header.Meta
	}
	m, spec := f.run.Model, f.run.Spec
	if m == nil {
		return
	}
	basis := &Basis{
		Module: spec.Module.Name, Spec: spec.Path, Config: spec.ConfigPath, MaxHidden: f.options.MaxHidden,
		Overrides: append([]string{}, m.Overrides...), Unchecked: append([]string{}, m.Unchecked(f.options.Finished)...),
		Invariants: f.checked(m.Invariants), Properties: f.checked(m.Claims()),
		Hidden: []string{}, Finished: f.options.Finished,
	}
	for _, name := range slices.Sorted(maps.Keys(f.options.Constants)) {
		basis.Overrides = append(basis.Overrides, name+" = "+strings.TrimSpace(f.options.Constants[name]))
	}
	for _, action := range f.run.Hidden {
		name := m.Vocabulary.Actions[action].Name
		if m.Vocabulary.Actions[action].OnlyControl {
			name = trace.ControlSteps
		}
		basis.Hidden = append(basis.Hidden, name)
	}
	r.Warnings = append(r.Warnings, m.Warnings...)
	basis.Hidden = slices.Compact(basis.Hidden)
	for _, part := range m.Unsupported() {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s is not checked in full: %s (%s) is not supported", part.Property, part.Construct(), part.Source.At))
	}
	if f.history != nil {
		basis.Skew = f.options.Skew
	}
	r.Basis = basis
}

// checked names the checks that a trace can break.
func (f *finding) checked(checks []model.Check) []string {
	names := []string{}
	for _, check := range checks {
		if check.IsChecked(f.options.Finished) {
			names = append(names, check.Name)
		}
	}
	return names
}
