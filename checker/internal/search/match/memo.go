package match

import (
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/symmetry"
)

// A memo remembers the points that the search has entered. The search never meets one again before
// all that follows it has failed, since it goes depth-first and only ever forwards.
type memo struct {
	feed    feed
	hidden  map[value.Hash]int32 // the fewest hidden steps that led to each, after its event
	limit   int
	byLevel bool // the spec can tell how long a behaviour is

	debtOf    func(*Point) *debt
	findTwins func() [][]value.Value
	twins     *twins // nil until the first key is needed: most checks need none
}

const memoEntryBytes = 48

func (m *memo) init(of *model.Model, feed feed, options Options, halt *atomic.Bool) {
	*m = memo{feed: feed, hidden: map[value.Hash]int32{}, limit: max(int(options.MaxMemory/2/memoEntryBytes), 1<<10)}
	for _, t := range behaviourTerms(of, options.Finished) {
		m.byLevel = m.byLevel || t.Flags&term.Changing != 0
	}
	m.findTwins = func() [][]value.Value { return symmetry.Classes(of, behaviourTerms(of, options.Finished), halt) }
	if options.Plain {
		m.twins = newTwins(nil)
	}
}

// holds reports whether all that the memo has said so far agrees with the events read since. If not, it forgets it.
func (m *memo) holds() bool {
	if m.twins == nil || m.twins.scan(m.feed) {
		return true
	}
	clear(m.hidden)
	return false
}

// behaviourTerms returns all that decides whether a behaviour may go on.
func behaviourTerms(m *model.Model, finished bool) []*term.Term {
	terms := []*term.Term{m.Next}
	for _, formula := range m.Obligations(finished) {
		terms = append(terms, formula.Terms()...)
	}
	for _, check := range m.Safety() {
		if check.State != nil {
			terms = append(terms, check.State.Term)
		}
		if check.Step != nil {
			terms = append(terms, check.Step.Term)
		}
	}
	return terms
}

// unhashable is the key of a state that is nested too deeply, or holds a function that has no value somewhere.
var unhashable value.Hash

func (m *memo) key(at *Point) (key value.Hash) {
	if m.twins == nil {
		m.twins = newTwins(m.findTwins())
		m.twins.scan(m.feed)
	}
	var owed *temporal.Obligation
	if d := m.debtOf(at); d != nil {
		if owed = d.owed; d.breach != nil || d.fault != nil {
			return unhashable
		}
	}
	if value.Try(func() { key = m.feed.position(at).Mix(m.twins.hash(at, owed)) }) != nil {
		return unhashable
	}
	if m.byLevel {
		key = key.Mix(value.Int(at.Level).Hash())
	}
	return key
}

// has reports whether the point was entered with at least as many hidden steps left.
func (m *memo) has(key value.Hash, hidden int) bool {
	fewest, known := m.hidden[key]
	return known && int(fewest) <= hidden
}

func (m *memo) add(key value.Hash, hidden int) {
	if key == unhashable {
		return
	}
	if len(m.hidden) >= m.limit {
		clear(m.hidden) // forgetting costs only time
	}
	m.hidden[key] = int32(hidden)
}
