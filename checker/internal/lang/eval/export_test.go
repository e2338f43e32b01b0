package eval

import "github.com/tracecheck/tracecheck/checker/internal/lang/term"

// Levels is the most levels that a plan has.
const Levels = 3

// ForceViews returns options under which every loop over more than two members has a view, of a level from 1 to Levels.
func ForceViews(level int) Options { return Options{forcedLevel: level} }

// ForceRecall returns options under which every costly term remembers its results.
func ForceRecall() Options { return Options{Searching: true, forcedRecall: true} }

// Effort is the work that m has done.
func (m *Machine) Effort() uint64 { return m.effort() }

// Rewording returns what a view evaluates in place of t, or nil.
func (p *Program) Rewording(t *term.Term) *term.Term { return p.compiler.expansion(t.Bare()) }
