package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A watch is one way in which the body of a loop reads the state. From two values of its input it
// tells for which members of the loop the body may have changed.
type watch struct {
	input *term.Term // a piece of the state that is the same for all members
	use   use
	keys  []key // for applied: what the input is applied to, in turn
}

type use uint8

const (
	applied  use = iota // input[k1]...[kn], of which all is read; n may be 0
	compared            // member < input, or the like
	searched            // member \in input
)

type key bool

const (
	anyKey    key = false
	memberKey key = true
)

// watcher collects the watches of one loop.
type watcher struct {
	loop    *term.Term
	seen    map[*term.Term]bool
	watches []watch
}

// watchesOf covers all that the body of a loop reads, but for the slots that are bound around it.
func watchesOf(loop *term.Term) []watch {
	w := watcher{loop: loop, seen: map[*term.Term]bool{}}
	w.read(loop.Args[1])
	return w.watches
}

func (w *watcher) add(input *term.Term, use use, keys []key) {
	isSame := func(o watch) bool { return o.input.Key == input.Key && o.use == use && slices.Equal(o.keys, keys) }
	if len(input.Reads)+len(input.Primed) > 0 && !slices.ContainsFunc(w.watches, isSame) {
		w.watches = append(w.watches, watch{input, use, keys})
	}
}

// isInput admits only what is cheap, as inputs are evaluated whether or not the body comes to them.
func (w *watcher) isInput(t *term.Term) bool {
	if t = t.Bare(); t.Op == term.Domain || t.IsNative("Sequences", "Len") {
		t = t.Args[0]
	}
	return isPath(t) && t.Free.Within(w.loop.Free)
}

func (w *watcher) isMember(t *term.Term) bool {
	t = t.Bare()
	return t.Op == term.Slot && t.Index == w.loop.Binds[0]
}

func (w *watcher) read(t *term.Term) {
	if t = t.Bare(); w.seen[t] || len(t.Reads)+len(t.Primed) == 0 {
		return
	}
	w.seen[t] = true
	switch {
	case w.isInput(t) || t.Op == term.Apply:
		w.readAt(t, nil)
	case t.IsNative("Sequences", "SubSeq"):
		w.readAt(t.Args[0], []key{anyKey})
		w.read(t.Args[1])
		w.read(t.Args[2])
	case t.Op == term.In && w.isMember(t.Args[0]) && w.isInput(t.Args[1]):
		w.add(t.Args[1], searched, nil)
	case orderOf(t) != nil && w.isMember(t.Args[0]) && w.isInput(t.Args[1]):
		w.add(t.Args[1], compared, nil)
	case orderOf(t) != nil && w.isMember(t.Args[1]) && w.isInput(t.Args[0]):
		w.add(t.Args[0], compared, nil)
	case isOpaque(t):
		for _, variable := range t.Reads {
			w.add(leaf(term.Var, variable), applied, nil)
		}
		for _, variable := range t.Primed {
			w.add(leaf(term.NextVar, variable), applied, nil)
		}
	default:
		for _, part := range t.Args {
			w.read(part)
		}
	}
}

// isOpaque reports whether the parts of t do not show what it reads, or mean other states by a variable.
func isOpaque(t *term.Term) bool {
	return t.Op == term.Invoke || t.Op == term.Keep || t.Op == term.Enabled || t.Op == term.Shift || t.Op == term.Compose
}

// readAt notes that t is applied to keys.
func (w *watcher) readAt(t *term.Term, keys []key) {
	switch t = t.Bare(); {
	case w.isInput(t):
		w.add(t, applied, keys)
	case t.Op == term.Apply:
		w.read(t.Args[1])
		w.readAt(t.Args[0], slices.Concat([]key{key(w.isMember(t.Args[1]))}, keys))
	default:
		w.read(t)
	}
}

// touch pushes the members that a change of the input may affect, and reports whether no other is affected.
func (w *watch) touch(m *Machine, old, now value.Value, members int) bool {
	switch {
	case old == now:
		return true
	case w.use == applied:
		return touchAt(m, old, now, w.keys)
	case w.use == compared:
		a, b := value.AsInt(old), value.AsInt(now)
		if uint64(max(a, b)-min(a, b)) > uint64(members) {
			return false
		}
		if a != b {
			m.stack = append(m.stack, value.Elements(value.Interval(min(a, b), max(a, b)))...)
		}
		return true
	case old.Kind() != value.SetKind || now.Kind() != value.SetKind:
		return false
	}
	value.Diff(old, now, func(member, _, _ value.Value) { m.stack = append(m.stack, member) })
	return true
}

// touchAt passes over a key that was added: had the body applied the function to it, it would have failed.
func touchAt(m *Machine, old, now value.Value, keys []key) bool {
	if len(keys) == 0 || old.Kind() != value.FunctionKind || now.Kind() != value.FunctionKind {
		return value.Same(old, now)
	}
	bounded := true
	value.Diff(old, now, func(key, before, after value.Value) {
		switch {
		case before == nil:
		case keys[0] == memberKey:
			m.stack = append(m.stack, key)
		default:
			bounded = bounded && after != nil && touchAt(m, before, after, keys[1:])
		}
	})
	return bounded
}
