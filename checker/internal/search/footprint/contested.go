package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Contested holds the uses of places by which a log's events were seen to race. A Ledger adds to
// it, and an Analyzer avoids them where a way through an action fails for more than one reason.
type Contested map[claim]use

type claim struct {
	place place
	log   int32
}

// either notes one of two reasons: the first, unless only the second is uncontested. The second may fail.
func (an *Analyzer) either(first, second func()) {
	start := an.extent()
	if first(); !an.isContested(start) {
		return
	}
	middle := an.extent()
	if value.Try(second) == nil && !an.isContested(middle) {
		an.drop(start, middle)
	} else {
		an.drop(middle, an.extent())
	}
}

// An extent is how much a footprint holds at some time.
type extent struct{ touches, queries int }

func (f *footprint) extent() extent { return extent{len(f.touches), len(f.queries)} }

func (f *footprint) drop(from, to extent) {
	f.touches, f.queries = slices.Delete(f.touches, from.touches, to.touches), slices.Delete(f.queries, from.queries, to.queries)
}

func (an *Analyzer) isContested(since extent) bool {
	races := func(at place, how use) bool { return an.contested[claim{at, an.event.Log}]&how != 0 }
	return slices.ContainsFunc(an.touches[since.touches:], func(c touch) bool { return races(c.place, c.how) }) ||
		slices.ContainsFunc(an.queries[since.queries:], func(q query) bool { return races(q.set, asks) })
}
