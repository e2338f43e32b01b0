package value

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUndefinedOperationsSayWhatIsWrong(t *testing.T) {
	ax, bx := NewModelValue("A_x"), NewModelValue("B_x")
	for want, operation := range map[string]func(){
		`cannot compare the integer 1 with the string "a"`:            func() { Equal(val(1), val("a")) },
		`cannot compare the model value A_x with the model value B_x`: func() { Equal(ax, bx) },
		`cannot compare the integer 1 with the model value A_x`:       func() { Equal(val(1), ax) },
		`cannot compare the integer 1 with the members of {"a"}`:      func() { Contains(setOf("a"), val(1)) },
		`cannot compare the string "a" with the members of 1..2`:      func() { Contains(Interval(1, 2), val("a")) },
		`cannot compare the set {} with the members of Seq(Nat)`:      func() { Contains(SeqSet(Nat), EmptySet) },
		`expected a boolean, but got the integer 1`:                   func() { AsBool(val(1)) },
		`expected an integer, but got the boolean TRUE`:               func() { AsInt(True) },
		`expected a string, but got the sequence <<>>`:                func() { Concat(val("a"), EmptyTuple) },
		`expected a sequence, but got the record [k |-> 1]`:           func() { Append(fn("k", 1), True) },
		`expected a sequence, but got the function (0 :> 1)`:          func() { At(fn(0, 1), 0) },
		`expected a set, but got the integer 1`:                       func() { Union(Nat, val(1)) },
		`expected a set, but got the integer 2`:                       func() { BigUnion(setOf(2)) },
		`expected a function, but got the set {}`:                     func() { Domain(EmptySet) },
		`expected a function, but got the string "s"`:                 func() { Delete(val("s"), val(1)) },
		`0 is not in the domain of the sequence <<4, 5>>`:             func() { At(tup(4, 5), 0) },
		`"q" is not in the domain of the record [p |-> 1]`:            func() { NewField("q").Get(fn("p", 1)) },
		`cannot take 0..1 of the sequence <<7>>, whose length is 1`:   func() { SubSeq(tup(7), 0, 1) },
		`cannot take 2..9 of the string "ab", whose length is 2`:      func() { SubSeq(val("ab"), 2, 9) },
		`the field p is given twice`:                                  func() { NewShape([]string{"p", "q", "p"}) },
	} {
		assert.Equal(t, &Error{Message: want}, failure(t, operation))
	}
}

func TestUntypedModelValuesCompareWithAnything(t *testing.T) {
	m := NewModelValue("m")
	for _, other := range lift(1, "m", true, Nat, EmptyTuple, NewModelValue("n"), NewModelValue("A_x")) {
		assert.False(t, Equal(m, other) || Equal(other, m) || Contains(setOf(other), m) || Contains(setOf(m), other))
	}
	assert.True(t, Equal(m, NewModelValue("m")))
	assert.False(t, Contains(Nat, m) || Contains(EmptySet, val("s")) || Equal(NewModelValue("A_x"), NewModelValue("A_y")))
}

func nested(depth int, wrap func(Value) Value, v Value) Value {
	for range depth {
		v = wrap(v)
	}
	return v
}

func TestLimitsAreRefusals(t *testing.T) {
	inTuple := func(v Value) Value { return tup(v) }
	deep, otherDeep := nested(MaxDepth+2, inTuple, True), nested(MaxDepth+2, inTuple, False)
	unknowable := Filtered(Nat, func(Value) bool { return false })
	for want, operation := range map[string]func(){
		"cannot list Nat, which is infinite":                            func() { Iterate(Nat) },
		"cannot list SUBSET (1..21), which has more than 1048576":       func() { Elements(PowerSet(Interval(1, 21))) },
		"cannot list SUBSET (1..40), which has more than 67108864":      func() { Iterate(PowerSet(Interval(1, 40))) },
		"cannot list 1..9999999, which has more than 1048576":           func() { Tabulate(Interval(1, 9999999), nil) },
		`cannot list (0..9999999) \cup (1..9999999), which has more`:    func() { Elements(Union(Interval(0, 9999999), Interval(1, 9999999))) },
		`cannot list {x \in Nat : ...}, which may be infinite`:          func() { Elements(unknowable) },
		`cannot decide whether {x \in Nat : ...} is finite`:             func() { IsFinite(unknowable) },
		`cannot decide whether {x \in Nat : ...} equals {}`:             func() { Equal(unknowable, EmptySet) },
		`cannot decide whether Nat is a subset of {x \in Nat : ...}`:    func() { SubsetEq(Nat, unknowable) },
		"cannot count STRING, which is infinite":                        func() { Cardinality(Strings) },
		"SUBSET (1..63) has more than 9223372036854775807 members":      func() { Cardinality(PowerSet(Interval(1, 63))) },
		"-1..9223372036854775807 has more than":                         func() { Interval(-1, 1<<63-1) },
		"Nat cannot be listed, so it cannot be in the domain of a func": func() { fn(Nat, 1) },
		"a string is longer than":                                       func() { Concat(val("s"), val(strings.Repeat("s", MaxText))) },
		"a value is nested more than 10000 deep":                        func() { Format(deep) },
		"a value is nested more than 10000":                             func() { NewOrder(nil).Compare(deep, otherDeep) },
		"a value is nested more than":                                   func() { Rename(deep, nil) },
		"a value is nested":                                             func() { nested(MaxDepth+1, SeqSet, Nat) },
	} {
		err := failure(t, operation)
		assert.True(t, err.TooLarge, want)
		assert.Contains(t, err.Message, want)
	}
	assert.False(t, Equal(deep, otherDeep))
	assert.Contains(t, Brief(deep, 1<<20), "<<...>>")
}
