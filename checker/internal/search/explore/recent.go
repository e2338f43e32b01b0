package explore

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// recentSteps remembers steps that kept an action property, by the variables that it reads. To a refinement
// many steps look alike: a trace spec takes the same one at many places in its log.
type recentSteps struct {
	reads, primed term.Set
	from          map[value.Hash]*[]value.Hash // for a state, the next ones
	size          int

	parent *node
	ends   *[]value.Hash // from parent
	read   []value.Value
}

const (
	maxRecent       = 1 << 21 // steps, after which all are forgotten
	maxRecentEnds   = 64      // steps from one state
	recentStartSize = 4       // a state takes the memory of this many steps
)

// newRecentSteps returns nil where no step can stand for another. A step that was met has kept the property only if a
// violation ends the search.
func (s *search) newRecentSteps(property *eval.Expression) *recentSteps {
	if property == nil || s.plain || s.Continue != nil {
		return nil
	}
	t := property.Term
	if t.Flags&term.Impure != 0 || len(t.Reads.Union(t.Primed)) == len(s.Variables) {
		return nil
	}
	return &recentSteps{reads: t.Reads, primed: t.Primed, from: map[value.Hash]*[]value.Hash{}}
}

// knows reports whether a step like that to n has been met, and notes it. r may be nil.
func (r *recentSteps) knows(n *node) bool {
	if r == nil || n.parent == nil {
		return false
	}
	if r.parent != n.parent {
		r.moveTo(n.parent)
	}
	end := r.hash(n.state, r.primed)
	if slices.Contains(*r.ends, end) {
		return true
	}
	if len(*r.ends) < maxRecentEnds {
		*r.ends = append(*r.ends, end)
		r.size++
	}
	return false
}

func (r *recentSteps) moveTo(parent *node) {
	if r.size > maxRecent {
		clear(r.from)
		r.size = 0
	}
	start := r.hash(parent.state, r.reads)
	if r.parent, r.ends = parent, r.from[start]; r.ends == nil {
		r.ends = new([]value.Hash)
		r.from[start] = r.ends
		r.size += recentStartSize
	}
}

func (r *recentSteps) hash(state eval.State, variables term.Set) value.Hash {
	r.read = r.read[:0]
	for _, variable := range variables {
		r.read = append(r.read, state[variable])
	}
	return value.HashAll(r.read)
}
