package explain

import (
	"iter"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// far is the distance between things that have nothing in common.
const far = 100

// field returns the key of a function that a key of a pattern names, and the value there; or nil.
func field(f value.Value, name *pattern.Pattern) (key, v value.Value) {
	if f != nil && f.Kind() == value.FunctionKind {
		for _, key := range name.Values {
			if v, ok := value.Lookup(f, key); ok {
				return key, v
			}
		}
	}
	return nil, nil
}

// distance counts the parts of a pattern that v does not match. A name that differs counts twice, since names say
// what a message is and whose, and numbers only which one.
func distance(p *pattern.Pattern, v value.Value) (sum int) {
	switch {
	case p == nil:
	case p.Kind == pattern.All:
		for _, part := range p.Elements {
			sum += distance(part, v)
		}
	case p.Kind == pattern.Record:
		for i, name := range p.Keys {
			if _, part := field(v, name); part != nil {
				sum += distance(p.Elements[i], part)
			} else {
				sum += 3
			}
		}
	case p.Match(v):
	case (p.Kind == pattern.Array || p.Kind == pattern.Tuple) && value.IsSequence(v) && value.Len(v) == len(p.Elements):
		for i, item := range p.Elements {
			sum += distance(item, value.At(v, i+1))
		}
	case v.Kind() == value.StringKind || v.Kind() == value.ModelKind:
		return 2
	default:
		return 1
	}
	return sum
}

// gap is distance between two values.
func gap(a, b value.Value) (sum int) {
	switch {
	case a.Hash() == b.Hash():
	case a.Kind() == value.FunctionKind && b.Kind() == value.FunctionKind && isSmall(value.Domain(a)):
		value.EachPair(a, func(key, part value.Value) bool {
			if other, ok := value.Lookup(b, key); ok {
				sum += gap(part, other)
			} else {
				sum += 3
			}
			return true
		})
		return max(sum+max(value.Size(b)-value.Size(a), 0), 1)
	case a.Kind() == value.StringKind || a.Kind() == value.ModelKind:
		return 2
	default:
		return 1
	}
	return 0
}

func least(values iter.Seq[value.Value], measure func(value.Value) int) (best value.Value, shortest int) {
	shortest = far
	for v := range values {
		if d := measure(v); d < shortest {
			best, shortest = v, d
		}
	}
	return best, shortest
}

func nearestMember(set value.Value, p *pattern.Pattern) (value.Value, int) {
	return least(scan(set), func(v value.Value) int { return distance(p, v) })
}

// firstDifference follows two unequal values down to the first place where they differ. There, one may be nil: the
// key, or the member of a set that the other then is, is missing.
func firstDifference(a, b value.Value) (path []value.Value, x, y value.Value) {
	if a.Kind() != b.Kind() || a.Kind() < value.FunctionKind {
		return nil, a, b
	}
	var first value.Value
	value.Diff(a, b, func(key, before, after value.Value) {
		if first == nil || (*value.Order)(nil).Compare(key, first) < 0 {
			first, x, y = key, before, after
		}
	})
	switch {
	case first == nil:
		return nil, a, b
	case a.Kind() == value.SetKind:
		return nil, x, y
	case x != nil && y != nil:
		path, x, y = firstDifference(x, y)
	}
	return slices.Insert(path, 0, first), x, y
}

// keysOrMembers returns a set or the domain of a function, such as a bag, if it can be listed; or else nil.
func keysOrMembers(v value.Value) value.Value {
	if v != nil && v.Kind() == value.FunctionKind {
		v = value.Domain(v)
	}
	if v == nil || v.Kind() != value.SetKind || !value.Listable(v) {
		return nil
	}
	return v
}
