// Package value holds the immutable values of TLA+. They share structure, and any number of
// goroutines may use one at once.
//
// Every value has a 128-bit hash that does not depend on how it is stored, and equality rests on it.
// The hash of a set or a function is a scrambled sum with one term for each member or pair, so an
// edit updates it in constant time.
//
// Up to flatLimit members are kept in a slice. Larger sets and functions are radix tries ordered by
// hash; longer sequences are windows on a radix tree of positions, with running sums that give the
// hash of any stretch. Sets such as Nat, SUBSET S and [S -> T] stay symbolic until they are listed.
//
// What cannot be listed cannot have a canonical hash. Its hash is marked as vague, as is that of
// every value that holds it: equal vague hashes still mean equal values, but unequal ones mean
// nothing, and equality is then worked out from the structure or fails.
//
// Operations that TLA+ leaves undefined panic with an *Error, for the evaluator to recover.
package value

import "github.com/zeebo/xxh3"

// Limits. Past them an operation fails with Error.TooLarge.
const (
	// MaxListed is the most members of a symbolic set or an interval that are held in memory at once.
	MaxListed = 1 << 20
	// MaxGenerated is the most members of a symbolic set that Iterate produces one by one.
	MaxGenerated = 1 << 26
	// MaxDepth is the deepest nesting that is printed, ordered, renamed or kept symbolic.
	MaxDepth = 10_000
	// MaxText is the longest string, and the longest printed value, in bytes.
	MaxText = 1 << 26
)

// flatLimit is the most members that are kept in one slice.
const flatLimit = 32

// Value is a TLA+ value. Every dynamic type is a pointer or a scalar, so == is a safe test of identity.
type Value interface {
	Kind() Kind
	// Hash takes constant time, except that the first call lists a symbolic set that is Listable.
	Hash() Hash
}

// Kind tells apart values that TLC refuses to compare.
type Kind uint8

// The kinds. Tuples, records and sequences are functions.
const (
	BoolKind Kind = iota
	IntKind
	StringKind
	ModelKind
	FunctionKind
	SetKind
)

func (k Kind) String() string {
	return [...]string{"boolean", "integer", "string", "model value", "function", "set"}[k]
}

// Bool is TRUE or FALSE.
type Bool bool

// The booleans.
var True, False Value = Bool(true), Bool(false)

// NewBool returns True or False.
func NewBool(b bool) Value { return Bool(b) }

// Kind returns BoolKind.
func (Bool) Kind() Kind { return BoolKind }

// Hash returns one of two constants, which put FALSE before TRUE in a set.
func (b Bool) Hash() Hash {
	if b {
		return Hash{0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1}
	}
	return Hash{0x9b05688c2b3e6c1f, 0x510e527fade682d1}
}

// Int is an integer.
type Int int64

const lowestSmallInt = -16

var smallInts = func() (table [2048]Value) {
	for i := range table {
		table[i] = Int(i + lowestSmallInt)
	}
	return table
}()

// NewInt returns n, without allocating if it is small.
func NewInt(n int64) Value {
	if i := uint64(n - lowestSmallInt); i < uint64(len(smallInts)) {
		return smallInts[i]
	}
	return Int(n)
}

// Kind returns IntKind.
func (Int) Kind() Kind { return IntKind }

// Hash returns the integer's hash.
func (n Int) Hash() Hash { return seal(Hash{Lo: uint64(n)}, intTag) }

// String is a string. Only NewString makes a valid one.
type String struct {
	Text string
	hash Hash
}

// NewString returns the string with that text.
func NewString(text string) *String { return &String{text, hashText(text, stringTag)} }

// Kind returns StringKind.
func (*String) Kind() Kind { return StringKind }

// Hash returns the string's hash.
func (s *String) Hash() Hash { return s.hash }

// ModelValue is a constant that equals only itself. Only NewModelValue makes a valid one.
type ModelValue struct {
	Name string
	hash Hash
}

// NewModelValue returns the model value with that name. As in TLC, a name such as A_x gives it the
// type A, and it is an error to compare it with anything but untyped model values and its own type.
func NewModelValue(name string) *ModelValue { return &ModelValue{name, hashText(name, modelTag)} }

// Kind returns ModelKind.
func (*ModelValue) Kind() Kind { return ModelKind }

// Hash returns the model value's hash.
func (m *ModelValue) Hash() Hash { return m.hash }

// typeLetter is 0 for an untyped model value.
func (m *ModelValue) typeLetter() byte {
	if len(m.Name) > 2 && m.Name[1] == '_' {
		return m.Name[0]
	}
	return 0
}

func hashText(text string, tag uint64) Hash {
	h := xxh3.HashString128(text)
	return seal(Hash{h.Lo, h.Hi}, tag)
}

// AsBool returns the boolean that v must be.
func AsBool(v Value) bool {
	b, ok := v.(Bool)
	if !ok {
		failKind("a boolean", v)
	}
	return bool(b)
}

// AsInt returns the integer that v must be.
func AsInt(v Value) int64 {
	n, ok := v.(Int)
	if !ok {
		failKind("an integer", v)
	}
	return int64(n)
}

// AsString returns the text of the string that v must be.
func AsString(v Value) string {
	s, ok := v.(*String)
	if !ok {
		failKind("a string", v)
	}
	return s.Text
}
