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
	narrow bool // a loop over the state or a recursion, which is worth a trial in a search that hardly branches
	forced bool
}

// A recall holds a site's results on one Machine, each in one of the two entries that its key leads to. It is judged after
// each trial: one that is too small grows, and one that does not pay is given up for ever longer rests.
type recall struct {
	resting int // uses until the next trial
	entries []recallEntry
	inputs  []path

	ghosts []uint32 // for a sample of the keys, which of them a larger recall would hold

	tries, hits, evictions, regrets int    // in this trial
	misses, spent                   uint64 // in all trials, and their cost
	rests                           uint8
}

type recallEntry struct {
	key   value.Hash
	value value.Value
}

const (
	leastWidth    = 16 // states for each level
	firstRest     = 1 << 12
	maxRests      = 10
	shortestTrial = 1 << 8
	firstEntries  = 1 << 5
	trialEntries  = 1 << 11 // a recall grows this far by its evictions, and further by its ghosts
	growth        = 4
	ghostSample   = 16 // one key in so many has a ghost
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
		c.sites[key] = &site{table: c.table(key), cost: uint64(c.ownCost(t)), inputs: inputs, narrow: isLoopOverState(t) || t.Flags&term.Recursive != 0, forced: c.forcedRecall}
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
	if r.tries++; r.tries > max(shortestTrial, len(r.entries)+3*len(r.ghosts)) {
		s.judge(m, r)
		return compute(m)
	}
	key, ok := m.keyOf(r.inputs)
	if !ok {
		return compute(m)
	}
	for i, pair := 0, r.entriesFor(key); i < len(pair); i++ {
		if pair[i].key == key && pair[i].value != nil {
			r.hits++
			return pair[i].value
		}
	}
	if r.ghosts != nil && key.Hi%ghostSample == 0 {
		ghost, tag := &r.ghosts[key.Hi/ghostSample&uint64(len(r.ghosts)-1)], uint32(key.Lo>>32)
		if *ghost == tag {
			r.regrets += ghostSample
		}
		*ghost = tag
	}
	start := m.spent()
	m.toil += s.cost
	v := compute(m)
	r.spent, r.misses = r.spent+m.spent()-start, r.misses+1
	// A recursion may have come here meanwhile, and given the recall up.
	if r.entries != nil && (!m.program.options.Searching || value.IsSmall(v, maxBreadth)) {
		r.put(recallEntry{key, v})
	}
	return v
}

func (r *recall) entriesFor(key value.Hash) *[2]recallEntry {
	return (*[2]recallEntry)(r.entries[key.Lo&uint64(len(r.entries)-2):])
}

func (r *recall) put(entry recallEntry) {
	pair := r.entriesFor(entry.key)
	if pair[1].value != nil {
		r.evictions++
	}
	pair[0], pair[1] = entry, pair[0]
}

// begin starts a trial, unless the site has been reached too seldom for finding its inputs to pay, or the search
// has hardly branched, as that of a trace spec.
func (s *site) begin(m *Machine, r *recall) bool {
	if m.program.options.Searching && !s.forced && (r.rests == 0 || !s.narrow && m.visits < leastWidth*m.Level) {
		r.rests, r.resting = max(r.rests, 1), firstEntries
		return false
	}
	r.inputs = s.inputs()
	r.resize(m, firstEntries)
	return true
}

func (s *site) judge(m *Machine, r *recall) {
	size, miss := len(r.entries), int(r.spent/max(r.misses, 1))
	price := func(size int) int { return r.tries * costOfLookup(r.inputs, size) }
	gain := r.regrets * miss
	// A site that shows no promise gets a longer trial only once it has been used long enough to afford one.
	promising := growth*growth*r.hits*miss >= price(size) || r.rests > 2 || s.forced
	if size < trialEntries && r.evictions > r.tries/32 && promising {
		gain = r.evictions * miss
	}
	switch {
	case gain > price(growth*size)-price(size) && size < maxEntries && m.recallable < maxRecallable:
		r.resize(m, growth*size)
	case r.hits*miss < price(size) && !s.forced:
		r.resize(m, 0)
		r.resting, r.rests = firstRest<<r.rests, min(r.rests+1, maxRests)
	case r.rests > 1:
		r.rests--
	}
	r.tries, r.hits, r.evictions, r.regrets = 0, 0, 0, 0
}

func (r *recall) resize(m *Machine, size int) {
	old := r.entries
	m.recallable += size - len(old)
	if r.entries, r.ghosts = nil, nil; size == 0 {
		return
	}
	if r.entries = make([]recallEntry, size); size >= trialEntries {
		r.ghosts = make([]uint32, size)
	}
	for _, entry := range old {
		if entry.value != nil {
			r.put(entry)
		}
	}
}
