package stdlib

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func readJSON(path string, data []byte) value.Value { return newJSONReader(path).document(data, 1) }

// readJSONLines skips blank lines.
func readJSONLines(path string, data []byte) Log {
	reader := newJSONReader(path)
	var items []value.Value
	var lines []int
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if line = bytes.TrimSpace(line); len(line) > 0 {
			items, lines = append(items, reader.document(line, number)), append(lines, number)
		}
	}
	return Log{path, value.NewTuple(items), lines}
}

// jsonReader turns the documents of one file into values. The lines of a log repeat their strings and their
// lists of keys, so it builds each of those once.
type jsonReader struct {
	path    string
	decoder jx.Decoder
	strings map[string]value.Value
	noKeys  keyList
	pending []value.Value // the items so far of each array and object that is open
}

const maxSharedStrings = 1 << 16

func newJSONReader(path string) *jsonReader {
	return &jsonReader{path: path, strings: map[string]value.Value{}}
}

// document reads the one value in data, which starts on that line of the file.
func (r *jsonReader) document(data []byte, line int) value.Value {
	r.decoder.ResetBytes(value.KeepSurrogates(data))
	v, err := r.value(&r.decoder)
	if err != nil || !atEnd(&r.decoder) {
		offset, err := findFault(data)
		value.Fail("%s:%d: %v", r.path, line+bytes.Count(data[:offset], []byte("\n")), err)
	}
	return v
}

func atEnd(d *jx.Decoder) bool { return d.Next() == jx.Invalid && errors.Is(d.Skip(), io.EOF) }

// findFault reads a document that was refused again, with encoding/json, which says where it is.
func findFault(data []byte) (offset int64, err error) {
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(data, new(json.RawMessage)), &syntax) {
		return max(syntax.Offset-1, 0), fmt.Errorf("not JSON: %w", syntax)
	}
	tokens := json.NewDecoder(bytes.NewReader(data))
	tokens.UseNumber()
	for err == nil {
		var token json.Token
		token, err = tokens.Token()
		if number, ok := token.(json.Number); ok {
			_, err = jsonNumber([]byte(number))
		} else if token == nil && err == nil {
			err = errors.New("null has no value in TLA+")
		}
	}
	return tokens.InputOffset(), err
}

// push reads a value onto pending.
func (r *jsonReader) push(d *jx.Decoder) error {
	v, err := r.value(d)
	r.pending = append(r.pending, v)
	return err
}

func (r *jsonReader) pop(start int) []value.Value {
	items := slices.Clone(r.pending[start:])
	r.pending = r.pending[:start]
	return items
}

func (r *jsonReader) value(d *jx.Decoder) (value.Value, error) {
	start := len(r.pending)
	switch d.Next() {
	case jx.String:
		s, err := d.StrBytes()
		return r.shared(s), err
	case jx.Number:
		digits, err := d.Num()
		if err != nil {
			return nil, err
		}
		return jsonNumber(digits)
	case jx.Bool:
		b, err := d.Bool()
		return value.NewBool(b), err
	case jx.Array:
		if err := d.Arr(r.push); err != nil {
			return nil, err
		}
		return value.NewTuple(r.pop(start)), nil
	case jx.Object:
		keys := &r.noKeys
		err := d.ObjBytes(func(d *jx.Decoder, key []byte) error {
			keys = keys.followedBy(key)
			return r.push(d)
		})
		if err != nil {
			return nil, err
		}
		return keys.record(r.pop(start)), nil
	default:
		return nil, errors.ErrUnsupported // findFault says why
	}
}

func (r *jsonReader) shared(s []byte) value.Value {
	v, ok := r.strings[string(s)]
	if !ok {
		v = text(string(s))
		if len(r.strings) < maxSharedStrings {
			r.strings[value.AsString(v)] = v
		}
	}
	return v
}

// keyList is the keys of an object in the order written: a node of the tree of all such lists in the file.
type keyList struct {
	before *keyList // nil for the empty list
	last   string
	longer map[string]*keyList
	recent *keyList // the one of longer that was asked for last

	shape *value.Shape // set when an object first ends here
	wins  []int        // if a key is repeated, the position of each key's last value
}

func (k *keyList) followedBy(key []byte) *keyList {
	if k.recent != nil && k.recent.last == string(key) {
		return k.recent
	}
	next := k.longer[string(key)]
	if next == nil {
		if k.longer == nil {
			k.longer = map[string]*keyList{}
		}
		next = &keyList{before: k, last: string(key)}
		k.longer[next.last] = next
	}
	k.recent = next
	return next
}

// record keeps the last value of a repeated key, as TLC does.
func (k *keyList) record(values []value.Value) value.Value {
	if len(values) == 0 {
		return value.EmptyTuple
	}
	if k.shape == nil {
		k.findShape(len(values))
	}
	if k.wins != nil {
		values = mapped(k.wins, func(i int) value.Value { return values[i] })
	}
	return k.shape.New(values)
}

func (k *keyList) findShape(length int) {
	var names []string
	var wins []int
	seen := map[string]bool{}
	for i, at := length-1, k; i >= 0; i, at = i-1, at.before {
		if !seen[at.last] {
			seen[at.last] = true
			names, wins = append(names, at.last), append(wins, i)
		}
	}
	slices.Reverse(names)
	slices.Reverse(wins)
	k.shape = value.NewShape(names)
	if len(names) < length {
		k.wins = wins
	}
}

// jsonNumber makes a whole number of 64 bits an integer, however it is written. Any other number becomes a model
// value named by its digits: equal to the same number, unequal to every integer, and an error in arithmetic.
func jsonNumber(written []byte) (value.Value, error) {
	digits := string(written)
	if bytes.ContainsAny(written, ".eE") {
		var err error
		if digits, err = plainDecimal(digits); err != nil {
			return nil, err
		}
	}
	if !strings.Contains(digits, ".") {
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
			return value.NewInt(n), nil
		}
	}
	return value.NewModelValue(digits), nil
}

// maxExponent admits every float64.
const maxExponent = 400

// plainDecimal writes a JSON number exactly, with no exponent and no needless zero.
func plainDecimal(number string) (string, error) {
	if mantissa, power, ok := strings.Cut(strings.ToLower(number), "e"); ok {
		exponent, err := strconv.Atoi(power)
		if err != nil || exponent < -maxExponent || exponent > maxExponent {
			return "", fmt.Errorf("the exponent of %s is beyond %d", number, maxExponent)
		}
		exact, _ := new(big.Rat).SetString(number)
		number = exact.FloatString(len(mantissa) + max(0, -exponent))
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), "."), nil
}
