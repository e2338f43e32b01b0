package eval

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A Profile gathers the time and the calls of a spec's definitions, over any number of Programs, and those of the
// engine's own work beside them.
type Profile struct {
	mu      sync.Mutex
	entries map[profileKey]*profileEntry
	charged atomic.Int64 // the sum of all entries' self
}

// A Cost is one line in a Profile. That of an Account has no place.
type Cost struct {
	Name  string
	At    source.Span
	Calls int64
	// Total includes the definitions that it uses, and Self does not.
	Total, Self time.Duration
}

type profileKey struct {
	name string
	at   source.Span
}

type profileEntry struct {
	profile            *Profile
	calls, total, self atomic.Int64
}

func (e *profileEntry) charge(self time.Duration) {
	e.self.Add(int64(self))
	e.profile.charged.Add(int64(self))
}

// An Account is the line of a part of the engine. The nil Account takes no time, and costs none.
type Account profileEntry

// Account returns the line for some work of the engine, or nil if p is.
func (p *Profile) Account(work string) *Account {
	if p == nil {
		return nil
	}
	return (*Account)(p.entryFor(profileKey{name: "(" + work + ")"}))
}

// A Shift is a stretch of an Account's work.
type Shift struct {
	account *Account
	start   time.Time
	charged int64
}

// Begin starts a Shift.
func (a *Account) Begin() Shift {
	if a == nil {
		return Shift{}
	}
	return Shift{a, time.Now(), a.profile.charged.Load()}
}

// End charges the time since Begin. What other lines were charged meanwhile, on any goroutine, is not its own.
func (s Shift) End() {
	if s.account != nil {
		s.charge()
	}
}

func (s Shift) charge() {
	entry, spent := (*profileEntry)(s.account), time.Since(s.start)
	entry.calls.Add(1)
	entry.total.Add(int64(spent))
	entry.charge(max(spent-time.Duration(entry.profile.charged.Load()-s.charged), 0))
}

// Costs returns the definitions that were used, the costliest first.
func (p *Profile) Costs() []Cost {
	p.mu.Lock()
	defer p.mu.Unlock()
	var costs []Cost
	for key, e := range p.entries {
		if calls := e.calls.Load(); calls > 0 {
			costs = append(costs, Cost{key.name, key.at, calls, time.Duration(e.total.Load()), time.Duration(e.self.Load())})
		}
	}
	slices.SortFunc(costs, func(a, b Cost) int { return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Name, b.Name)) })
	return costs
}

func (p *Profile) entry(call *term.Term) *profileEntry {
	return p.entryFor(profileKey{call.Name, call.Defined})
}

func (p *Profile) entryFor(key profileKey) *profileEntry {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.entries == nil {
		p.entries = map[profileKey]*profileEntry{}
	}
	if p.entries[key] == nil {
		p.entries[key] = &profileEntry{profile: p}
	}
	return p.entries[key]
}

// profiled returns the call that t is, if a profile is being taken.
func (c *compiler) profiled(t *term.Term) *term.Term {
	if c.Profile == nil {
		return nil
	}
	for t.Op == term.Argument {
		t = t.Args[0]
	}
	if t.Op != term.Call {
		return nil
	}
	return t
}

// A profiler charges the time between two of its calls to the definitions that are active.
type profiler struct {
	active []*profileEntry // each once, the innermost last
	since  time.Time
}

func (p *profiler) switchTo(active []*profileEntry) {
	now := time.Now()
	spent := now.Sub(p.since)
	for i, entry := range p.active {
		if entry.total.Add(int64(spent)); i == len(p.active)-1 {
			entry.charge(spent)
		}
	}
	p.active, p.since = active, now
}

func timed[Code ~func(*Machine) R, R any](entry *profileEntry, code Code) Code {
	return func(m *Machine) R {
		entry.calls.Add(1)
		if outer := m.profiler.active; !slices.Contains(outer, entry) {
			m.profiler.switchTo(append(outer, entry))
			defer m.profiler.switchTo(outer)
		}
		return code(m)
	}
}

// untimed runs the rest of an action without charging it to the definition that came before.
func untimed(entry *profileEntry, rest step) step {
	return func(m *Machine) bool {
		if inner := m.profiler.active; len(inner) > 0 && inner[len(inner)-1] == entry {
			m.profiler.switchTo(slices.Clip(inner[:len(inner)-1]))
			defer m.profiler.switchTo(inner)
		}
		return rest(m)
	}
}
