package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Note is what a term.Note has recorded.
type Note struct {
	Index  int
	Values []value.Value // nil for one that could not be evaluated
}

// mark compiles a term.Mark. Its condition may read what the guard before it never reached, so a fault counts as FALSE.
func (c *compiler) mark(t *term.Term, f flow, rest step) step {
	marked := func(m *Machine) bool {
		m.Trail = append(m.Trail, t.Index)
		stop := rest(m)
		m.Trail = m.Trail[:len(m.Trail)-1]
		return stop
	}
	if len(t.Args) == 0 {
		return marked
	}
	condition := c.test(t.Args[0], f.place())
	return func(m *Machine) bool {
		var holds bool
		if m.speculate(func() { holds = condition(m) }) && holds {
			return marked(m)
		}
		return rest(m)
	}
}

func (c *compiler) note(t *term.Term, f flow, rest step) step {
	codes := make([]expr, len(t.Args))
	for i, arg := range t.Args {
		codes[i] = c.value(arg, f.place())
	}
	return func(m *Machine) bool {
		values := make([]value.Value, len(codes))
		for i, code := range codes {
			m.speculate(func() { values[i] = code(m) })
		}
		m.Notes = append(m.Notes, Note{t.Index, values})
		stop := rest(m)
		m.Notes = m.Notes[:len(m.Notes)-1]
		return stop
	}
}
