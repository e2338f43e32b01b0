package model

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// normalForms are the Temporal conjuncts of a check, and as much of them as a run can be held to.
type normalForms struct{ whole, ongoing, finished *temporal.Formula }

func normalize(name string, conjuncts []*term.Term) *normalForms {
	if len(conjuncts) == 0 {
		return nil
	}
	whole := temporal.Normalize(name, term.New(term.And, conjuncts[0].At, conjuncts...), false)
	return &normalForms{whole, whole.Safety(), whole.Checkable()}
}

// Whole returns the Temporal conjuncts in normal form, or nil.
func (c Check) Whole() *temporal.Formula {
	if c.forms == nil {
		return nil
	}
	return c.forms.whole
}

// Obligation returns as much of the Temporal conjuncts as a run can break, or nil.
func (c Check) Obligation(finished bool) *temporal.Formula {
	if c.forms == nil {
		return nil
	}
	f := c.forms.ongoing
	if finished {
		f = c.forms.finished
	}
	if f.IsTrue() {
		return nil
	}
	return f
}

// IsChecked reports whether a run is held to any part of c.
func (c Check) IsChecked(finished bool) bool { return c.HasSafety() || c.Obligation(finished) != nil }

// Claims returns the specification's further conjuncts, and then the properties.
func (m *Model) Claims() []Check { return slices.Concat([]Check{m.Demands}, m.Properties) }

// Obligations returns what a run must keep beside Safety.
func (m *Model) Obligations(finished bool) (formulas []*temporal.Formula) {
	for _, check := range m.Claims() {
		if f := check.Obligation(finished); f != nil {
			formulas = append(formulas, f)
		}
	}
	return formulas
}

// Unsupported returns the first Opaque part of each claim that has one.
func (m *Model) Unsupported() (parts []*temporal.Formula) {
	for _, check := range m.Claims() {
		if check.forms != nil && check.forms.whole.First(temporal.Opaque) != nil {
			parts = append(parts, check.forms.whole.First(temporal.Opaque))
		}
	}
	return parts
}

// Unchecked names what a run is not held to: the formulas that are Opaque and, unless the run is finished,
// fairness and liveness.
func (m *Model) Unchecked(finished bool) (names []string) {
	for i, check := range m.Claims() {
		switch {
		case check.forms == nil:
		case check.forms.whole.First(temporal.Opaque) != nil:
			names = append(names, check.forms.whole.First(temporal.Opaque).Construct()+" in "+check.Name)
			if !finished && check.forms.whole.First(temporal.Eventually) != nil {
				names = append(names, "the liveness of "+check.Name)
			}
		case finished || check.forms.whole.First(temporal.Eventually) == nil:
		case i == 0:
			names = append(names, "the fairness of "+check.Name)
		case check.IsChecked(false):
			names = append(names, "the liveness of "+check.Name)
		default:
			names = append(names, check.Name)
		}
	}
	return names
}
