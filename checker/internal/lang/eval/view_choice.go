package eval

import (
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A loop gives its result for a source: the set or function that it goes through.
type loop func(m *Machine, source value.Value) value.Value

// smallLoop is the size up to which going through all members is as fast as a view. An outermost loop around
// others gains from half of that.
const smallLoop = 16

// A plan is a query, compiled for its views. That happens only once its loop has been long.
type plan struct {
	query
	root
	table          int
	watched        expr // the body, which notes what it reads in the present view
	sharedReadings int
	levels         []*level // the finest first
}

// A level is a way to share views among the bindings of the slots around a loop.
//
// `{p \in DOMAIN votes[n] : p[2] >= first}` can have a view for each n and first, one for each n, or one for all.
// The first is of no use if first never comes again, and the last if n keeps changing. So a level does the work of
// the finer one before it, until that has paid the price of a view in such rent.
type level struct {
	key   []expr
	fixes []bool // whether equal keys give a shared reading equal values, so that its reads need no notes
}

// views are those of one plan on one Machine. Their accounts are in units of Machine.effort.
type views struct {
	ready     bool  // whether the Machine has room for the plan's code
	waited    int   // members that plain loops went through until then
	current   *view // the one that is being updated
	tenants   map[value.Hash]*tenant
	sweepAt   int
	live      int     // tenants that have a view
	perMember float64 // what the plain loop costs, on average
	credit    float64 // what views have saved, plus a share of the plain loop's cost; none is built on debt
}

// A tenant is one key of one level.
type tenant struct {
	view    *view
	balance float64 // with a view, what it has saved; without, the rent so far
	used    bool    // since the last sweep
}

const (
	priceOfView  = 3        // in runs of the plain loop
	slowdown     = 2        // of a body that notes its reads
	lookupCost   = 2        // of finding a tenant
	updateCost   = 4        // of an update in which nothing changed
	trialShare   = 1.0 / 16 // of the plain loop's cost, which may be spent on trying views
	spareTenants = 1 << 12
	maxWait      = 1 << 14 // members
)

// effort measures the work done so far. Its unit is the binding of a slot.
func (m *Machine) effort() uint64 { return m.clock + m.work }

// incremental returns a loop that computes what plain does, by a view where that pays.
func (c *compiler) incremental(q query, plain loop) loop {
	if !c.mayView(q.whole) {
		return plain
	}
	p := c.plans[q.whole.Key]
	if p == nil {
		p = &plan{query: q, root: root{Term: q.body}, table: c.table(q.whole.Key)}
		c.plans[q.whole.Key] = p
	}
	small := c.smallLoop()
	if len(q.whole.Free) == 0 && hasLoop(q.body) {
		small /= 2
	}
	if q.sizedByResult {
		return func(m *Machine, source value.Value) (result value.Value) {
			if members := value.Breadth(source); members > 0 && max(members, m.tables[p.table].resultSize/4) > small {
				result = p.run(m, source, max(members, m.tables[p.table].resultSize), plain)
			} else {
				result = plain(m, source)
			}
			m.tables[p.table].resultSize = value.Breadth(result)
			return result
		}
	}
	return func(m *Machine, source value.Value) value.Value {
		if size := value.Breadth(source); size > small {
			return p.run(m, source, size, plain)
		}
		return plain(m, source)
	}
}

func hasLoop(t *term.Term) (found bool) {
	t.Walk(func(part *term.Term) bool {
		found = found || len(part.Binds) > 0 && part.Op != term.Except && !part.IsConstant()
		return !found
	})
	return found
}

func (c *compiler) mayView(t *term.Term) bool {
	return c.has(Views) && t.Flags&neverCached == 0 && !t.IsConstant()
}

func (c *compiler) smallLoop() int {
	if c.forcedLevel > 0 {
		return 2
	}
	return smallLoop
}

// preparePlans compiles the plans that the last run asked for. A Machine cannot grow while it runs.
func (m *Machine) preparePlans() {
	for _, p := range m.wanted {
		p.compile(m.program, p.build)
		m.fit(p.room)
		m.tables[p.table].views.ready = true
	}
	m.wanted = nil
}

func (p *plan) build(c *compiler) {
	w := newWatcher(c, p)
	p.watched, p.sharedReadings = w.value(p.body), len(w.shared)
	var last []*term.Term
	for i, paths := range [][]*term.Term{slotPaths(p.whole), slotPaths(p.source), nil} {
		if i > 0 && len(paths) == len(last) {
			continue
		}
		l := &level{key: c.lookups(paths)}
		for _, r := range w.shared {
			l.fixes = append(l.fixes, !readsState(r.term) && covers(paths, slotPaths(r.term)))
		}
		p.levels, last = append(p.levels, l), paths
	}
	if c.forcedLevel > 0 {
		p.levels = p.levels[min(c.forcedLevel, len(p.levels))-1:]
	}
}

// A request is one run of a long loop.
type request struct {
	*plan
	*views
	source value.Value
	size   int
	plain  loop
}

func (p *plan) run(m *Machine, source value.Value, size int, plain loop) value.Value {
	all := m.tables[p.table].views
	if all == nil {
		all = &views{tenants: map[value.Hash]*tenant{}, sweepAt: spareTenants, perMember: 1}
		m.tables[p.table].views, m.wanted = all, append(m.wanted, p)
	}
	if !all.ready {
		// One evaluation in a large state, such as the first, must not be left to plain loops within loops.
		if all.waited += size; all.waited > maxWait && all.waited > 2*size && m.mayRestart && !m.sorted {
			panic(restart{})
		}
	}
	if !all.ready || all.current != nil || m.sorted || (source.Kind() == value.FunctionKind) != p.overItems {
		return plain(m, source)
	}
	r := request{p, all, source, size, plain}
	if m.program.options.forcedLevel > 0 {
		return r.forced(m)
	}
	if all.live > 0 && all.credit < -8*max(r.worth(), float64(size)) {
		clear(all.tenants)
		all.live = 0
	}
	if all.live == 0 && all.credit < 0 {
		return r.plainly(m)
	}
	return r.at(m, 0, all.credit >= 0)
}

// worth estimates what the plain loop would cost.
func (r *request) worth() float64 { return r.perMember * float64(r.size) }

func (r *request) plainly(m *Machine) value.Value {
	start := m.effort()
	result := r.plain(m, r.source)
	cost := float64(m.effort() - start)
	r.perMember += (cost/float64(r.size) - r.perMember) / 2
	r.credit += cost * trialShare
	return result
}

// at answers from a level, or else from a coarser one.
func (r *request) at(m *Machine, depth int, mayBuild bool) value.Value {
	if depth == len(r.levels) {
		return r.plainly(m)
	}
	t := r.tenant(m, depth)
	if t == nil {
		return r.at(m, depth+1, mayBuild)
	}
	price := priceOfView * max(r.worth(), float64(r.size))
	if t.view == nil && mayBuild && t.balance >= price {
		t.view, t.balance = &view{plan: r.plan, level: r.levels[depth]}, price+slowdown*r.worth()
		r.live++
	}
	start := m.effort()
	if t.view != nil {
		result := r.update(m, t)
		saved := r.worth() - slowdown*float64(m.effort()-start)
		t.balance, r.credit = t.balance+saved, r.credit+saved
		if result != nil {
			if t.balance < 0 {
				r.evict(t)
			}
			return result
		}
		r.credit -= price
		return r.plainly(m) // which raises the fault, if TLC would
	}
	result := r.at(m, depth+1, mayBuild)
	t.balance += float64(m.effort() - start)
	return result
}

// forced answers from a view whether or not that pays.
func (r *request) forced(m *Machine) value.Value {
	if t := r.tenant(m, 0); t != nil {
		if t.view == nil {
			t.view = &view{plan: r.plan, level: r.levels[0]}
		}
		if result := r.update(m, t); result != nil {
			return result
		}
	}
	return r.plain(m, r.source)
}

// update returns the result of a tenant's view, or nil if evaluating it fails.
func (r *request) update(m *Machine, t *tenant) (result value.Value) {
	r.current = t.view
	defer func() {
		if r.current = nil; result == nil {
			r.evict(t)
		}
	}()
	m.work += updateCost / slowdown
	m.speculate(func() { result = t.view.update(m, r.source, r.size) })
	return result
}

func (vs *views) evict(t *tenant) {
	t.view, t.balance = nil, 0
	vs.live--
}

// tenant returns the one of the present bindings, or nil if they have no hash.
func (r *request) tenant(m *Machine, depth int) *tenant {
	r.credit -= lookupCost
	var key value.Hash
	if paths := r.levels[depth].key; len(paths) > 0 {
		var ok bool
		if key, ok = m.hashOf(paths); !ok {
			return nil
		}
	}
	key.Lo += uint64(depth)
	t := r.tenants[key]
	if t == nil {
		if len(r.tenants) >= r.sweepAt {
			r.sweep()
		}
		t = new(tenant)
		r.tenants[key] = t
	}
	t.used = true
	return t
}

// sweep keeps only the tenants whose views have been used since the last sweep.
func (vs *views) sweep() {
	maps.DeleteFunc(vs.tenants, func(_ value.Hash, t *tenant) bool {
		idle := t.view == nil || !t.used
		t.used = false
		return idle
	})
	vs.live, vs.sweepAt = len(vs.tenants), 2*len(vs.tenants)+spareTenants
}

func readsState(t *term.Term) bool { return len(t.Reads)+len(t.Primed) > 0 }

// slotPaths returns all that t reads of the slots around it, such as n and m.from.
func slotPaths(t *term.Term) (paths []*term.Term) {
	add := func(path *term.Term) {
		if !covers(paths, []*term.Term{path}) {
			paths = append(paths, path)
		}
	}
	t.Walk(func(part *term.Term) bool {
		switch part = part.Bare(); {
		case !part.Free.Meets(t.Free):
		case isPath(part) && !readsState(part) && part.Free.Within(t.Free):
			add(part)
		case showsItsReads(part):
			return true
		default:
			for _, slot := range part.Free {
				if t.Free.Has(slot) {
					add(leaf(term.Slot, slot))
				}
			}
		}
		return false
	})
	return paths
}

// covers reports whether each of others is among paths.
func covers(paths, others []*term.Term) bool {
	return !slices.ContainsFunc(others, func(other *term.Term) bool {
		return !slices.ContainsFunc(paths, func(path *term.Term) bool { return path.Key == other.Key })
	})
}

func (c *compiler) lookups(paths []*term.Term) (code []expr) {
	for _, path := range paths {
		code = append(code, c.lookup(path))
	}
	return code
}
