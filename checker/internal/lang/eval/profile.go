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

// A Profile gathers the time and the calls of a spec's definitions, over any number of Programs.
type Profile struct {
	mu      sync.Mutex
	entries map[profileKey]*profileEntry
}

// A Cost is one definition's line in a Profile.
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

type profileEntry struct{ calls, total, self atomic.Int64 }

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
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.entries == nil {
		p.entries = map[profileKey]*profileEntry{}
	}
	key := profileKey{call.Name, call.Defined}
	if p.entries[key] == nil {
		p.entries[key] = &profileEntry{}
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
	spent := int64(now.Sub(p.since))
	for i, entry := range p.active {
		if entry.total.Add(spent); i == len(p.active)-1 {
			entry.self.Add(spent)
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
