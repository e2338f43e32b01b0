package eval

import (
	"slices"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A site is a term whose results are looked up by the hashes of the pieces of state and the slots that it reads.
//
// The states of a model are combinations of far fewer parts. A conjunct of an invariant, a guard, or the new value of
// one variable reads only some of those parts, and so is seldom new; nor is it then built a second time, and states
// share it. So in a search every costly term is a site. Along one run only loops over the state are:
// `\A i, j : \A n \in DOMAIN log[i] : ...` runs its inner loop only for the nodes whose logs changed.
type site struct {
	table  int
	cost   uint64 // of one evaluation, but for the sites within
	inputs func() []path
	forced bool
}

// A recall holds a site's results on one Machine, each in the one entry that its key leads to. It is judged after
// each trial: one that is too small grows, and one that does not pay is given up for ever longer rests.
type recall struct {
	resting int // uses until the next trial
	entries []recallEntry
	inputs  []path

	tries, hits, evictions int    // in this trial
	misses, spent          uint64 // in all trials, and their cost
	rests                  uint8
}

type recallEntry struct {
	key   value.Hash
	value value.Value
}

const (
	firstRest     = 1 << 12
	maxRests      = 10
	shortestTrial = 1 << 8
	firstEntries  = 1 << 5
	trialEntries  = 1 << 11 // a recall grows this far without a hit
	growth        = 4
	maxEntries    = 1 << 17
	maxRecallable = 1 << 21 // on one Machine
	maxBreadth    = 1 << 8  // of a result, in a search
)

// siteOf returns nil for a term that is no site. Its results depend on all that it reads but the slots in ignored.
func (c *compiler) siteOf(t *term.Term, ignored term.Set) *site {
	if !c.has(Memo) || t.Flags&neverCached != 0 || t.IsConstant() {
		return nil
	}
	free := t.Free.Minus(ignored)
	if slices.ContainsFunc(c.open, func(p *procedure) bool { return free.Has(p.Frame) }) {
		return nil // no two calls have the same frame
	}
	if c.Searching && c.cost(t) < leastSiteCost || !c.Searching && !isLoopOverState(t) {
		return nil
	}
	key := t.Key
	if ignored != nil {
		key = key.Mix(key)
	}
	if c.sites[key] == nil {
		inputs := sync.OnceValue(func() []path { return inputsOf(t, free) })
		c.sites[key] = &site{table: c.table(key), cost: uint64(c.ownCost(t)), inputs: inputs, forced: c.forcedRecall}
	}
	return c.sites[key]
}

func isLoopOverState(t *term.Term) bool {
	isLoop := t.Op == term.ForAll || t.Op == term.Exists || t.Op == term.Choose || t.Op == term.Filter || t.Op == term.Image
	return isLoop && !t.IsAction() && len(t.Reads) > 0 && !t.Args[0].IsConstant()
}

// recalled returns compute, made to look its result up if t is a site.
func (c *compiler) recalled(t *term.Term, compute expr) expr { return c.siteOf(t, nil).around(compute) }

// recalledCall is recalled for the body of a Proc.
func (c *compiler) recalledCall(p *term.Proc, body expr) expr {
	if !p.Body.Free.Has(p.Frame) {
		return body // which is a site already
	}
	return c.siteOf(p.Body, term.Set{p.Frame}).around(body)
}

func (s *site) around(compute expr) expr {
	if s == nil {
		return compute
	}
	return func(m *Machine) value.Value {
		if r := &m.tables[s.table].recall; r.resting > 0 {
			r.resting--
			m.toil += s.cost
			return compute(m)
		}
		return s.result(m, compute)
	}
}

// recalledTest is recalled for a test.
func (c *compiler) recalledTest(t *term.Term, holds test) test {
	s, compute := c.siteOf(t, nil), boxed(holds)
	if s == nil {
		return holds
	}
	return func(m *Machine) bool {
		if r := &m.tables[s.table].recall; r.resting > 0 {
			r.resting--
			m.toil += s.cost
			return holds(m)
		}
		return bool(s.result(m, compute).(value.Bool))
	}
}

func (s *site) result(m *Machine, compute expr) value.Value {
	r := &m.tables[s.table].recall
	if r.entries == nil && !s.begin(m, r) {
		return compute(m)
	}
	if r.tries++; r.tries > max(shortestTrial, len(r.entries)) {
		s.judge(m, r)
		return compute(m)
	}
	key, ok := m.keyOf(r.inputs)
	if !ok {
		return compute(m)
	}
	if entry := r.entryFor(key); entry.key == key && entry.value != nil {
		r.hits++
		return entry.value
	}
	start := m.spent()
	m.toil += s.cost
	v := compute(m)
	r.spent, r.misses = r.spent+m.spent()-start, r.misses+1
	// A recursion may have come here meanwhile, and given the recall up.
	if r.entries != nil && (!m.program.options.Searching || value.IsSmall(v, maxBreadth)) {
		entry := r.entryFor(key)
		if entry.value != nil {
			r.evictions++
		}
		*entry = recallEntry{key, v}
	}
	return v
}

func (r *recall) entryFor(key value.Hash) *recallEntry {
	return &r.entries[key.Lo&uint64(len(r.entries)-1)]
}

// begin starts a trial, unless the site has been reached too seldom for finding its inputs to pay.
func (s *site) begin(m *Machine, r *recall) bool {
	if r.rests == 0 && m.program.options.Searching && !s.forced {
		r.rests, r.resting = 1, firstEntries
		return false
	}
	r.inputs = s.inputs()
	r.resize(m, firstEntries)
	return true
}

func (s *site) judge(m *Machine, r *recall) {
	size, miss := len(r.entries), int(r.spent/max(r.misses, 1))
	price := func(size int) int { return r.tries * costOfLookup(len(r.inputs), size) }
	// Of the results that were pushed out, about as many would be asked for again as of the others.
	gain := r.evictions * miss * r.hits / r.tries
	if size < trialEntries {
		gain = r.evictions * miss
	}
	switch {
	case r.evictions > r.tries/32 && gain > price(growth*size)-price(size) && size < maxEntries && m.recallable < maxRecallable:
		r.resize(m, growth*size)
	case r.hits*miss < price(size) && !s.forced:
		r.resize(m, 0)
		r.resting, r.rests = firstRest<<r.rests, min(r.rests+1, maxRests)
	case r.rests > 1:
		r.rests--
	}
	r.tries, r.hits, r.evictions = 0, 0, 0
}

func (r *recall) resize(m *Machine, size int) {
	old := r.entries
	m.recallable += size - len(old)
	if r.entries = nil; size == 0 {
		return
	}
	r.entries = make([]recallEntry, size)
	for _, entry := range old {
		if entry.value != nil {
			*r.entryFor(entry.key) = entry
		}
	}
}
