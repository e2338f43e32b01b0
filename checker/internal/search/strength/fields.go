package strength

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A field is a part of what an event says.
type field struct {
	name    string // such as m.entries[_].term; alike for all keys that are data
	pattern *pattern.Pattern
	put     func(*pattern.Pattern) *trace.Event // returns the event with another pattern there
	among   string                              // the collection around it of which the event gives only some members, if there is one
}

// eachField visits the scalars, sizes and collections that an event gives.
func (b *behaviour) eachField(e *trace.Event, visit func(field)) {
	b.fieldsOf(e.Step, "", e.Edited, visit)
	if e.Before != nil {
		b.fieldsOf(e.Before, "before: ", func(edit func(*trace.Step)) *trace.Event {
			return e.Edited(func(s *trace.Step) { s.Before = s.Before.Edited(edit) })
		}, visit)
	}
}

func (b *behaviour) fieldsOf(s *trace.Step, prefix string, edited func(func(*trace.Step)) *trace.Event, visit func(field)) {
	root := func(name string, place func(*trace.Step) **pattern.Pattern) {
		b.descend(field{prefix + name, *place(s), func(p *pattern.Pattern) *trace.Event {
			return edited(func(s *trace.Step) { *place(s) = p })
		}, ""}, visit)
	}
	for i := range s.Args {
		root(b.parameter(s, i), func(s *trace.Step) **pattern.Pattern { return &s.Args[i] })
	}
	for i, part := range s.State {
		root(b.Model.Variables[part.Variable], func(s *trace.Step) **pattern.Pattern { return &s.State[i].Pattern })
	}
	for i, part := range s.Local {
		root(b.Model.Variables[part.Variable]+anyKey, func(s *trace.Step) **pattern.Pattern { return &s.Local[i].Pattern })
	}
	for i, derived := range s.Derived {
		root(derived.Name, func(s *trace.Step) **pattern.Pattern { return &s.Derived[i].Pattern })
	}
}

func (b *behaviour) parameter(s *trace.Step, i int) string {
	if s.Action >= 0 {
		if names := b.Model.Parameters(s.Action); i < len(names) {
			return names[i]
		}
	}
	return "argument " + strconv.Itoa(i+1)
}

// anyKey stands in a field's name for a key that is data, and for any member of a set.
const anyKey = "[_]"

func (b *behaviour) descend(f field, visit func(field)) {
	p := f.pattern
	if p == nil {
		return
	}
	if p.Kind == pattern.Len {
		f.name = "Len(" + f.name + ")"
	}
	if visit(f); p.Kind == pattern.Has || p.Kind == pattern.Items {
		f.among = cmp.Or(f.among, f.name)
	}
	for i, element := range p.Elements {
		name := f.name + anyKey
		if p.Kind == pattern.All {
			name = f.name
		} else if p.Keys != nil && p.Keys[i] != nil && p.Keys[i].Kind == pattern.Scalar {
			name = f.name + b.selector(p.Keys[i].Values...)
		}
		b.descend(field{name, element, func(wrong *pattern.Pattern) *trace.Event {
			whole := *p
			whole.Elements = slices.Clone(p.Elements)
			whole.Elements[i] = wrong
			return f.put(&whole)
		}, f.among}, visit)
	}
}

// selector writes a key, given as its readings, as a record's field or as anyKey.
func (b *behaviour) selector(readings ...value.Value) string {
	if name, isString := readings[0].(*value.String); isString && len(readings) == 1 && !b.isData[name.Text] {
		return "." + name.Text
	}
	return anyKey
}

// Of the values that a run shows, so many are kept for each field, from so many events.
const (
	maxKnown   = 32
	maxStudied = 5000
)

// study learns which strings are data, and then which values each field takes.
func (b *behaviour) study() {
	b.isData, b.known = map[string]bool{}, map[string][]*pattern.Pattern{}
	each := func(visit func(*trace.Event, field)) {
		for i := 0; i < len(b.events); i += 1 + len(b.events)/maxStudied {
			b.eachField(b.events[i], func(f field) {
				if f.pattern.Kind == pattern.Scalar {
					visit(b.events[i], f)
				}
			})
		}
	}
	each(func(e *trace.Event, f field) {
		if b.isData[e.Node] = true; f.pattern.Values[0].Kind() == value.StringKind {
			b.isData[f.pattern.Name()] = true
		}
	})
	each(func(_ *trace.Event, f field) {
		if b.known[f.name] == nil {
			b.fields = append(b.fields, f.name)
		}
		if known := b.known[f.name]; len(known) < maxKnown && !slices.ContainsFunc(known, sameAs(f.pattern)) {
			b.known[f.name] = append(known, f.pattern)
		}
	})
}

func sameAs(p *pattern.Pattern) func(*pattern.Pattern) bool {
	return func(other *pattern.Pattern) bool { return value.Same(p.Values[0], other.Values[0]) }
}

// wrongValues lists a few near misses. A value that could never stand there would be caught too easily.
func (b *behaviour) wrongValues(random *rand.Rand, f field) (wrong []*pattern.Pattern) {
	p := f.pattern
	with := func(v value.Value) {
		wrong = append(wrong, &pattern.Pattern{Kind: p.Kind, Values: []value.Value{v}})
	}
	switch p.Kind {
	case pattern.Scalar, pattern.Len:
	case pattern.Array, pattern.Tuple, pattern.Set:
		if len(p.Elements) > 0 {
			shorter, i := *p, random.IntN(len(p.Elements))
			shorter.Elements = slices.Delete(slices.Clone(p.Elements), i, i+1)
			wrong = append(wrong, &shorter)
		}
		return wrong
	default:
		return nil
	}
	switch v := p.Values[0].(type) {
	case value.Bool:
		with(value.NewBool(!bool(v)))
		return wrong
	case value.Int:
		if v < math.MaxInt64 {
			with(value.NewInt(int64(v) + 1))
		}
		if v != 0 && v > math.MinInt64 {
			with(value.NewInt(int64(v) - 1))
		}
	}
	others := b.rivalsOf(f)
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for _, other := range others {
		if len(wrong) < 3 && !slices.ContainsFunc(wrong, sameAs(other)) {
			wrong = append(wrong, other)
		}
	}
	if wrong == nil && p.Values[0].Kind() == value.StringKind {
		with(value.NewString(p.Name() + "x"))
	}
	return wrong
}

// rivalsOf lists the other values of a field or, if a string has none there, those of a field that has the string too.
func (b *behaviour) rivalsOf(f field) []*pattern.Pattern {
	same := sameAs(f.pattern)
	others := slices.DeleteFunc(slices.Clone(b.known[f.name]), same)
	for i := 0; len(others) == 0 && i < len(b.fields) && f.pattern.Values[0].Kind() == value.StringKind; i++ {
		if known := b.known[b.fields[i]]; slices.ContainsFunc(known, same) {
			others = slices.DeleteFunc(slices.Clone(known), same)
		}
	}
	return others
}
