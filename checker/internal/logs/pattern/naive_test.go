package pattern

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// naive is the table of docs/format.md, read straight from decoded JSON.
func naive(p any, v value.Value) bool {
	switch p := p.(type) {
	case nil:
		return true
	case bool:
		return v == value.NewBool(p)
	case float64:
		return v == value.NewInt(int64(p))
	case string:
		name, ok := nameOf(v)
		return ok && name == p && v.Kind() != value.IntKind
	case []any:
		return naiveKey("#set", p, v) || naiveKey("#tup", p, v)
	}
	object := p.(map[string]any)
	for key, operand := range object {
		if !naiveKey(key, operand, v) {
			return false
		}
	}
	return len(object) > 0 || value.Same(v, value.EmptyTuple)
}

func naiveKey(key string, operand any, v value.Value) bool {
	var members, values, pairs []value.Value
	isSet, isFunction := v.Kind() == value.SetKind, v.Kind() == value.FunctionKind
	if isSet {
		members = value.Elements(v)
	} else if isFunction {
		value.EachPair(v, func(k, x value.Value) bool {
			members, values, pairs = append(members, k), append(values, x), append(pairs, value.NewTuple([]value.Value{k, x}))
			return true
		})
	}
	list, _ := operand.([]any)
	eachIn := func(values []value.Value) bool {
		return !slices.ContainsFunc(list, func(p any) bool {
			return !slices.ContainsFunc(values, func(v value.Value) bool { return naive(p, v) })
		})
	}
	switch key {
	case "#len":
		return (isSet || isFunction) && operand == float64(len(members))
	case "#has":
		return (isSet || isFunction) && eachIn(members)
	case "#items":
		return isFunction && eachIn(values)
	case "#set":
		return isSet && somePermutation(list, members)
	case "#map":
		return isFunction && somePermutation(list, pairs)
	case "#tup":
		return isFunction && value.IsSequence(v) && slices.EqualFunc(list, value.Items(v), naive)
	}
	found := false
	for i := range values {
		if name, ok := nameOf(members[i]); ok && name == key {
			if found = true; !naive(operand, values[i]) {
				return false
			}
		}
	}
	return found
}

func somePermutation(patterns []any, values []value.Value) bool {
	if len(patterns) == 0 {
		return len(values) == 0
	}
	for i, v := range values {
		if naive(patterns[0], v) && somePermutation(patterns[1:], slices.Concat(values[:i], values[i+1:])) {
			return true
		}
	}
	return false
}

// checkLaws holds the other methods to Match.
func checkLaws(t *testing.T, p *Pattern, v value.Value) {
	t.Helper()
	matches, about := p.Match(v), p.String()+" on "+value.Format(v)
	require.Equal(t, matches, parse(t, p.String()).Match(v), about)
	require.Equal(t, matches, p.Explain(v) == nil, about)
	candidates, complete := p.Candidates(nil)
	for _, candidate := range candidates {
		require.True(t, p.Match(candidate), about)
	}
	if !matches {
		return
	}
	require.Equal(t, p.fingerprint(), p.fingerprintOf(v), about)
	if complete {
		require.True(t, value.Has(value.NewSet(candidates), v), about)
	}
	if v.Kind() == value.FunctionKind {
		value.EachPair(v, func(key, part value.Value) bool {
			require.True(t, p.Child(key).Match(part), about)
			return true
		})
	}
}

func TestMatchAgreesWithNaive(t *testing.T) {
	const rounds = 20_000
	m, matched := newMaker(1), 0
	for range rounds {
		v := m.value(3)
		text := m.describe(v, 6)
		var tree any
		require.NoError(t, json.Unmarshal([]byte(text), &tree))
		p := parse(t, text)
		require.Equal(t, naive(tree, v), p.Match(v), "%s on %s", text, value.Format(v))
		checkLaws(t, p, v)
		if p.Match(v) {
			matched++
		}
	}
	require.InDelta(t, rounds/2, matched, rounds/4, "both answers are common")
}

// naivePairing is Kuhn's algorithm as in a textbook, for sets too large to permute.
func naivePairing(patterns []*Pattern, members []value.Value) bool {
	owner := map[int]int{}
	var place func(int, map[int]bool) bool
	place = func(i int, seen map[int]bool) bool {
		for j, member := range members {
			if !seen[j] && patterns[i].Match(member) {
				seen[j] = true
				if other, taken := owner[j]; !taken || place(other, seen) {
					owner[j] = i
					return true
				}
			}
		}
		return false
	}
	return every(patterns, func(i int, _ *Pattern) bool { return place(i, map[int]bool{}) })
}

func TestLargeSetsPairOff(t *testing.T) {
	m, answers := newMaker(2), map[bool]int{}
	for range 300 {
		set := value.EmptySet
		for size := 5 + m.IntN(50); value.Cardinality(set) < size; {
			set = value.Add(set, m.value(m.IntN(3)))
		}
		members := value.Elements(set)
		p := &Pattern{Kind: Set}
		for _, i := range m.Perm(len(members)) {
			p.Elements = append(p.Elements, parse(t, m.describe(members[i], 40)))
		}
		want := naivePairing(p.Elements, members)
		require.Equal(t, want, p.Match(set), "%s on %s", p, value.Format(set))
		answers[want]++
	}
	require.Greater(t, min(answers[true], answers[false]), 50)
}

func FuzzPattern(f *testing.F) {
	m := newMaker(3)
	for seed := range uint64(20) {
		f.Add(m.describe(newMaker(seed).value(3), 9), seed)
	}
	f.Add(`{"#bigint":"-7"}`, uint64(0))
	f.Add(`[0.7e1,"\u00e9"]`, uint64(0))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		p, err := Parse(text)
		if err != nil {
			return
		}
		require.True(t, json.Valid([]byte(text)))
		require.Equal(t, p.String(), parse(t, p.String()).String())
		checkLaws(t, p, newMaker(seed).value(3))
		if v, err := p.Constant(func(name string) bool { return name == "a" }); err == nil {
			checkLaws(t, p, v)
		}
	})
}
