package stdlib

import (
	"math"
	"sort"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// subsequenceOperators are the part of SequencesExt that deals in stretches of a sequence or a string.
// They compare stretches whole, by their hashes.
func subsequenceOperators() []*Operator {
	return append(overriding(
		binaryPredicate("IsPrefix", isPrefix),
		unary("LongestCommonPrefix", longestCommonPrefix),
		unary("Suffixes", func(s value.Value) value.Value {
			n := value.Len(s)
			return stretches(n, func(i int) value.Value { return value.SubSeq(s, i+1, n) })
		}),
		unary("AllSubSeqs", allSubSeqs),
		ternary("ReplaceFirstSubSeq", func(replacement, s, t value.Value) value.Value {
			if i := indexOf(s, t, 1); i > 0 {
				return splice(t, i, value.Len(s), replacement)
			}
			return t
		}),
		ternary("ReplaceAllSubSeqs", replaceAllSubSeqs)),
		binaryPredicate("IsStrictPrefix", func(s, t value.Value) bool { return value.Len(s) < value.Len(t) && isPrefix(s, t) }),
		binaryPredicate("IsSuffix", isSuffix),
		binaryPredicate("IsStrictSuffix", func(s, t value.Value) bool { return value.Len(s) < value.Len(t) && isSuffix(s, t) }),
		unary("Prefixes", prefixes),
		unary("CommonPrefixes", func(seqs value.Value) value.Value {
			if value.Cardinality(seqs) == 0 {
				return value.EmptySet
			}
			return prefixes(longestCommonPrefix(seqs))
		}),
		unary("SubSeqs", subSeqs),
		binary("IndexFirstSubSeq", func(s, t value.Value) value.Value {
			i := indexOf(s, t, 1)
			if i == 0 {
				value.Fail("IndexFirstSubSeq: %s does not occur in the second argument", value.Describe(s))
			}
			return integer(i)
		}),
		operator("ReplaceSubSeqAt", plain(4), func(_ Env, args []value.Value, _ []Callback) value.Value {
			return splice(args[3], asIndex(args[0]), value.Len(args[2]), args[1])
		}),
	)
}

// occursAt reports whether t has s from index i on.
func occursAt(s, t value.Value, i int) bool {
	last := i + value.Len(s) - 1
	return i >= 1 && last <= value.Len(t) && value.Equal(s, value.SubSeq(t, i, last))
}

func isPrefix(s, t value.Value) bool { return occursAt(s, t, 1) }

func isSuffix(s, t value.Value) bool { return occursAt(s, t, value.Len(t)-value.Len(s)+1) }

// indexOf is the first index, not before from, at which t has s; or 0.
func indexOf(s, t value.Value, from int) int {
	for i, last := from, value.Len(t)-value.Len(s)+1; i <= last; i++ {
		if occursAt(s, t, i) {
			return i
		}
	}
	return 0
}

// stretches is {at(i) : i \in 0..n}.
func stretches(n int, at func(i int) value.Value) value.Value {
	all := make([]value.Value, n+1)
	for i := range all {
		all[i] = at(i)
	}
	return value.NewSet(all)
}

func prefixes(s value.Value) value.Value {
	return stretches(value.Len(s), func(i int) value.Value { return value.SubSeq(s, 1, i) })
}

func longestCommonPrefix(seqs value.Value) value.Value {
	members := value.Elements(seqs)
	if len(members) == 0 {
		value.Fail("LongestCommonPrefix of the empty set")
	}
	common := members[0]
	for _, s := range members {
		n := sort.Search(value.Len(common), func(i int) bool { return !isPrefix(value.SubSeq(common, 1, i+1), s) })
		common = value.SubSeq(common, 1, n)
	}
	return common
}

func subSeqs(s value.Value) value.Value {
	n := value.Len(s)
	checkSize("the result of SubSeqs", float64(n)*float64(n+1)/2)
	all := []value.Value{value.SubSeq(s, 1, 0)}
	for from := 1; from <= n; from++ {
		for to := from; to <= n; to++ {
			all = append(all, value.SubSeq(s, from, to))
		}
	}
	return value.NewSet(all)
}

// allSubSeqs is every sequence that leaving items out of s can give.
func allSubSeqs(s value.Value) value.Value {
	checkSize("the result of AllSubSeqs", math.Exp2(float64(value.Len(s))))
	all := []value.Value{value.EmptyTuple}
	for _, item := range value.Items(s) {
		all = append(all, mapped(all, func(shorter value.Value) value.Value { return value.Append(shorter, item) })...)
	}
	return value.NewSet(all)
}

// replaceAllSubSeqs replaces from the left, without overlap. An empty s occurs before each item of t.
func replaceAllSubSeqs(replacement, s, t value.Value) value.Value {
	width, n := value.Len(s), value.Len(t)
	switch {
	case value.Equal(s, t):
		return replacement
	case isString(t) && width > 0:
		return text(strings.ReplaceAll(value.AsString(t), value.AsString(s), value.AsString(replacement)))
	}
	result := value.SubSeq(t, 1, 0)
	for i := 1; i <= n; {
		found := occursAt(s, t, i)
		if found {
			result, i = value.Concat(result, replacement), i+width
		}
		if !found || width == 0 {
			result, i = value.Concat(result, value.SubSeq(t, i, i)), i+1
		}
	}
	return result
}
