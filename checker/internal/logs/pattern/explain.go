package pattern

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Mismatch is the smallest piece in which a value differs from a pattern.
type Mismatch struct {
	Path   []value.Value // the keys that lead to the piece
	Logged string        // what the pattern says of it, cut down
	Actual string        // the piece, cut down
	Reason string        // how they differ, where the two do not show it at a glance; may be empty
}

// Explain says why v does not match p, or returns nil if it does.
func (p *Pattern) Explain(v value.Value) *Mismatch {
	if p.Match(v) {
		return nil
	}
	var path []value.Value
	for {
		key, part, piece := p.wrongPart(v)
		if part == nil {
			return &Mismatch{Path: path, Logged: Abridge(p.String()), Actual: value.Brief(v, width), Reason: p.reason(v)}
		}
		if p, v = part, piece; key != nil {
			path = append(path, key)
		}
	}
}

// wrongPart finds a part of p that a piece of v does not match. The key is nil if the piece is all of v.
func (p *Pattern) wrongPart(v value.Value) (key value.Value, part *Pattern, piece value.Value) {
	if p.Kind == All {
		return nil, p.Elements[slices.IndexFunc(p.Elements, func(part *Pattern) bool { return !part.Match(v) })], v
	}
	if v.Kind() != value.FunctionKind {
		return nil, nil, nil
	}
	var keys []value.Value
	if (p.Kind == Array || p.Kind == Tuple) && value.IsSequence(v) && value.Len(v) == len(p.Elements) ||
		p.Kind == Map && hasSize(value.Domain(v), len(p.Keys)) {
		keys = value.Elements(value.Domain(v))
	} else if p.Kind == Record {
		for _, key := range p.Keys {
			keys = append(keys, key.Values...)
		}
	}
	for _, key := range keys {
		if piece, ok := value.Lookup(v, key); ok && !p.Child(key).Match(piece) {
			return key, p.Child(key), piece
		}
	}
	return nil, nil, nil
}

func (p *Pattern) reason(v value.Value) string {
	isSet, isFunction := v.Kind() == value.SetKind, v.Kind() == value.FunctionKind
	switch {
	case isSet && (p.Kind == Array || p.Kind == Set):
		return difference(p.Elements, v, "member")
	case isFunction && p.Kind == Map && len(p.Keys) == 0:
		return "a logged {} means empty; null would match anything"
	case isFunction && p.Kind == Map:
		return difference(p.Keys, value.Domain(v), "key")
	case isFunction && (p.Kind == Array || p.Kind == Tuple) && value.IsSequence(v):
		return sizes(len(p.Elements), value.Domain(v))
	case isFunction && p.Kind == Record:
		return lacking("key", p.Keys, slices.IndexFunc(p.Keys, func(key *Pattern) bool { return !key.leadsTo(v, nil) }))
	case isFunction && p.Kind == Items:
		return lacking("value", p.Elements, firstNoValueOf(p.Elements, v))
	case isFunction && p.Kind == Has:
		return lacking("key", p.Elements, firstNotIn(p.Elements, value.Domain(v)))
	case isSet && p.Kind == Has:
		return lacking("member", p.Elements, firstNotIn(p.Elements, v))
	case isFunction && p.Kind == Len:
		return sizes(p.size(), value.Domain(v))
	case isSet && p.Kind == Len:
		return sizes(p.size(), v)
	case p.Kind == Scalar && !isSet && !isFunction && (v.Kind() == p.Values[0].Kind() || v.Kind() == value.ModelKind):
		return ""
	}
	return "the log has another kind of value than " + value.Describe(v)
}

// difference names something that only one side has.
func difference(patterns []*Pattern, set value.Value, noun string) string {
	if !value.Listable(set) {
		return sizes(len(patterns), set)
	}
	if reason := lacking(noun, patterns, firstNotIn(patterns, set)); reason != "" {
		return reason
	}
	if member := firstUnmatched(patterns, value.Elements(set)); member != nil {
		return fmt.Sprintf("the spec has the %s %s, and the log does not", noun, value.Brief(member, width))
	}
	if !hasSize(set, len(patterns)) {
		return sizes(len(patterns), set)
	}
	return fmt.Sprintf("the %ss do not pair off one to one", noun)
}

func lacking(noun string, patterns []*Pattern, index int) string {
	if index < 0 {
		return ""
	}
	return fmt.Sprintf("the log has the %s %s, and the spec does not", noun, Abridge(patterns[index].String()))
}

func sizes(logged int, set value.Value) string {
	if !value.IsFinite(set) {
		return fmt.Sprintf("the size is %d in the log, and infinite in the spec", logged)
	}
	return fmt.Sprintf("the size is %d in the log, and %d in the spec", logged, value.Cardinality(set))
}
