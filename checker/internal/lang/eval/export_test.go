package eval

// Levels is the most levels that a plan has.
const Levels = 3

// ForceViews returns options under which every loop over more than two members has a view, of a level from 1 to Levels.
func ForceViews(level int) Options { return Options{forcedLevel: level} }

// Effort is the work that m has done.
func (m *Machine) Effort() uint64 { return m.effort() }
