package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A watcher compiles the body of a query so that it notes in the present view all that it reads of the state and of
// the slots around the loop. It replaces the parts that read by stand-ins, and leaves the rest to the compiler.
//
// Every term that it has changed has a free slot that is bound for each member anew. So no cache lets one member
// skip a read that another has made.
type watcher struct {
	c        *compiler
	plan     *plan
	outer    term.Set
	shared   []*reading
	terms    map[*term.Term]*term.Term
	locators map[*term.Term]locator
}

func newWatcher(c *compiler, p *plan) *watcher {
	return &watcher{c: c, plan: p, outer: p.whole.Free, terms: map[*term.Term]*term.Term{}, locators: map[*term.Term]locator{}}
}

// currentView returns the view of the plan that is being updated.
func (p *plan) currentView(m *Machine) *view { return m.tables[p.table].views.current }

// isFixed reports whether the member alone decides t.
func (w *watcher) isFixed(t *term.Term) bool { return !readsState(t) && !t.Free.Meets(w.outer) }

// isShared reports whether t is the same for all members.
func (w *watcher) isShared(t *term.Term) bool { return t.Free.Within(w.outer) }

// isOpaque reports whether t counts as reading all of its variables. A view evaluates its inputs even when the body
// no longer comes to them, so an input must not be a recursion, which might not end.
func (w *watcher) isOpaque(t *term.Term) bool {
	if w.isShared(t) {
		return t.Flags&term.Recursive != 0
	}
	return !showsItsReads(t)
}

// showsItsReads reports whether t reads nothing but what its parts do, in the same states.
func showsItsReads(t *term.Term) bool {
	switch t.Op {
	case term.Invoke:
		body := t.Proc.Body
		return !readsState(body) && !t.Free.Has(t.Proc.Frame) && body.Free.Within(t.Proc.Params.Union(term.Set{t.Proc.Frame}))
	case term.Native:
		return !t.IsNative("TLCExt", "AssertError") // to which a fault of a rewording would be a value
	case term.Call, term.Argument, term.Lambda,
		term.And, term.Or, term.Not, term.Implies, term.Equivalent, term.Equal, term.In, term.If, term.Case,
		term.SetOf, term.SubsetEq, term.Union, term.Intersect, term.Minus, term.PowerSet, term.BigUnion,
		term.Product, term.FunctionSet, term.RecordSet, term.Tuple, term.Record, term.Apply, term.Item, term.Domain,
		term.Except, term.ForAll, term.Exists, term.Choose, term.Filter, term.Image, term.Function:
		return true
	default:
		return false
	}
}

func (w *watcher) value(t *term.Term) expr {
	t = w.watched(t)
	w.c.countUses(t)
	return w.c.value(t, within(t))
}

func (w *watcher) test(t *term.Term) test {
	t = w.watched(t)
	w.c.countUses(t)
	return w.c.test(t, within(t))
}

// watched returns a term with the value of t that notes its reads.
func (w *watcher) watched(t *term.Term) *term.Term {
	if w.isFixed(t) {
		return t
	}
	if w.terms[t] == nil {
		w.terms[t] = w.rewrite(t)
	}
	return w.terms[t]
}

func (w *watcher) rewrite(t *term.Term) *term.Term {
	if t.Op == term.Call || t.Op == term.Argument || t.Op == term.Lambda {
		return t.With(w.watched(t.Args[0]))
	}
	if w.isOpaque(t) {
		return w.standIn(t, w.opaque(t))
	}
	if locate := w.place(t); locate != nil {
		return w.standIn(t, w.whole(locate))
	}
	if expansion := w.c.expansion(t); expansion != nil {
		return w.watched(expansion)
	}
	if holds := w.probe(t); holds != nil {
		s := w.standIn(t, boxed(holds))
		w.c.tests[s] = holds
		return s
	}
	if t.IsNative("Sequences", "SubSeq") && w.place(t.Args[0]) != nil {
		return w.standIn(t, w.subSeq(t))
	}
	if t.IsNative("Naturals", "..") {
		return w.standIn(t, w.interval(t))
	}
	return t.With(w.allWatched(t.Args)...)
}

func (w *watcher) allWatched(terms []*term.Term) (watched []*term.Term) {
	for _, t := range terms {
		watched = append(watched, w.watched(t))
	}
	return watched
}

func (w *watcher) standIn(t *term.Term, code expr) *term.Term {
	s := w.c.standIn(t, code)
	s.Flags |= term.Watched
	if !w.isShared(t) && !isPath(t) && w.c.has(Caching) && w.c.uses[t.Key] > 1 {
		w.c.exprs[s] = w.c.cached(s, code)
	}
	return s
}

func (w *watcher) whole(locate locator) expr {
	p := w.plan
	return func(m *Machine) value.Value {
		x, at := locate(m)
		if at != nil {
			p.currentView(m).noteAll(at)
		}
		return x
	}
}

func (w *watcher) opaque(t *term.Term) expr {
	var reads []expr
	read := func(op term.Op, indices term.Set) {
		for _, index := range indices {
			reads = append(reads, w.whole(w.sharedInput(leaf(op, index))))
		}
	}
	read(term.Var, t.Reads)
	read(term.NextVar, t.Primed)
	read(term.Slot, t.Free.Minus(t.Free.Minus(w.outer)))
	code := w.c.value(t, atRoot)
	return func(m *Machine) value.Value {
		for _, read := range reads {
			read(m)
		}
		return code(m)
	}
}

func (w *watcher) sharedInput(t *term.Term) locator {
	i := slices.IndexFunc(w.shared, func(r *reading) bool { return r.term.Key == t.Key })
	if i < 0 {
		i, w.shared = len(w.shared), append(w.shared, &reading{term: t, code: w.c.value(t, within(t)), index: len(w.shared)})
	}
	p, r := w.plan, w.shared[i]
	return func(m *Machine) (value.Value, *node) { return p.currentView(m).readShared(m, r) }
}

func (w *watcher) keyedReading(t *term.Term) *reading {
	inner, paths := t.Free.Minus(w.outer), slices.DeleteFunc(slotPaths(t), w.isShared)
	// Members that agree on m[n] today may differ once the outer slot n has changed.
	if slices.ContainsFunc(paths, func(path *term.Term) bool { return path.Free.Meets(w.outer) }) {
		paths = nil
		for _, slot := range inner {
			paths = append(paths, leaf(term.Slot, slot))
		}
	}
	return &reading{term: t, code: w.c.value(t, within(t)), slots: inner, key: w.c.lookups(paths)}
}
