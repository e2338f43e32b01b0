package pattern

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maker draws values from few atoms, so that names collide and near misses are common.
type maker struct{ *rand.Rand }

func newMaker(seed uint64) maker { return maker{rand.New(rand.NewPCG(seed, 0))} }

func (m maker) atom() value.Value {
	name := []string{"a", "b", "1"}[m.IntN(3)]
	return []value.Value{value.NewString(name), value.NewModelValue(name), value.NewInt(m.Int64N(3)), value.True}[m.IntN(4)]
}

func (m maker) value(depth int) value.Value {
	if depth == 0 {
		return m.atom()
	}
	parts := make([]value.Value, m.IntN(4))
	for i := range parts {
		parts[i] = m.value(m.IntN(depth))
	}
	switch m.IntN(3) {
	case 0:
		return value.NewSet(parts)
	case 1:
		return value.NewTuple(parts)
	}
	f := value.EmptyTuple
	for _, part := range parts {
		f = value.Put(f, m.value(m.IntN(8)/7), part)
	}
	return f
}

// describe writes a pattern for v, with one chance in slip of describing something else at each part.
func (m maker) describe(v value.Value, slip int) string {
	if m.IntN(slip) == 0 {
		v = m.value(m.IntN(2))
	}
	if m.IntN(12) == 0 {
		return "null"
	}
	if name, ok := nameOf(v); ok && v.Kind() != value.IntKind {
		return strconv.Quote(name)
	}
	list := func(values []value.Value, keep int, each func(value.Value) string) string {
		var texts []string
		for _, v := range values {
			if m.IntN(100) < keep {
				texts = append(texts, each(v))
			}
		}
		return strings.Join(texts, ",")
	}
	plain := func(v value.Value) string { return m.describe(v, slip) }
	if v.Kind() != value.SetKind && v.Kind() != value.FunctionKind {
		return strings.ToLower(value.Format(v))
	}
	set := v
	if v.Kind() == value.FunctionKind {
		set = value.Domain(v)
	}
	members := append([]value.Value(nil), value.Elements(set)...)
	m.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	at := func(key value.Value) string { return plain(value.Apply(v, key)) }
	switch form := m.IntN(10); {
	case form == 0:
		return fmt.Sprintf(`{"#len":%d}`, len(members))
	case form == 1:
		return fmt.Sprintf(`{"#has":[%s],"#len":%d}`, list(members, 60, plain), len(members))
	case v.Kind() == value.SetKind:
		return fmt.Sprintf([]string{"[%s]", `{"#set":[%s]}`}[form%2], list(members, 100, plain))
	case form == 2:
		return fmt.Sprintf(`{"#items":[%s]}`, list(members, 60, at))
	case form < 6 && value.IsSequence(v):
		return fmt.Sprintf([]string{"[%s]", `{"#tup":[%s]}`}[form%2], list(value.Items(v), 100, plain))
	case form < 7:
		return fmt.Sprintf(`{"#map":[%s]}`, list(members, 100, func(k value.Value) string { return "[" + plain(k) + "," + at(k) + "]" }))
	}
	var keys []value.Value
	seen := map[string]bool{}
	for _, key := range members {
		if name, ok := nameOf(key); ok && !seen[name] {
			seen[name], keys = true, append(keys, key)
		}
	}
	return "{" + list(keys, 80, func(key value.Value) string {
		name, _ := nameOf(key)
		return strconv.Quote(name) + ":" + at(key)
	}) + "}"
}

func nameOf(v value.Value) (string, bool) {
	switch v := v.(type) {
	case *value.String:
		return v.Text, true
	case *value.ModelValue:
		return v.Name, true
	case value.Int:
		return strconv.Itoa(int(v)), true
	}
	return "", false
}
