package stdlib

import (
	"bytes"
	"compress/gzip"
	endian "encoding/binary"
	"io"
	"math"
	"os"

	"golang.org/x/text/encoding/charmap"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// TLC's binary format gives a value as a tag and then its parts, with numbers in big-endian order and one byte to a
// character. Strings, field names and collections are numbered as they begin, and a repeat is just that number.
// A model value is its place among those that the .cfg file names.
const (
	boolTag     = 0
	intTag      = 1
	stringTag   = 3
	recordTag   = 4
	setTag      = 5
	tupleTag    = 7
	functionTag = 9
	modelTag    = 21
	intervalTag = 23
	repeatTag   = 26
)

// The forms of a function.
const (
	onInterval    = 0
	unsortedPairs = 2
)

// Limits on a file that is read.
const (
	maxBinaryBytes = 1 << 30
	maxBinaryDepth = 1000
)

func ioSerialize(env Env, args []value.Value, _ []Callback) value.Value {
	host := env.Host()
	failOn(host.write(args[1], replaceFile, host.Binary(args[0], value.AsBool(args[2]))))
	return value.True
}

func ioDeserialize(env Env, args []value.Value, _ []Callback) value.Value {
	return env.Host().ReadBinary(env.Host().path(args[0]), value.AsBool(args[1]))
}

// ReadBinary reads a file in TLC's format. It may call value.Fail.
func (h *Host) ReadBinary(path string, compressed bool) value.Value {
	file, err := os.Open(path)
	failOn(err)
	defer file.Close()
	var in io.Reader = file
	if compressed {
		in, err = gzip.NewReader(file)
	}
	r := binaryReader{path: path, modelValues: h.ModelValues}
	if err == nil {
		r.data, err = io.ReadAll(io.LimitReader(in, maxBinaryBytes+1))
	}
	if err != nil {
		value.Fail("cannot read %s: %v", path, err)
	}
	r.require(len(r.data) <= maxBinaryBytes, "it is larger than the limit of 1 GiB")
	r.require(!bytes.HasPrefix(r.data, []byte("\x1f\x8b")), "it is compressed, so pass TRUE")
	return r.value(0)
}

type binaryReader struct {
	path        string
	modelValues []value.Value
	data        []byte
	at          int
	numbered    []value.Value // nil for one that has not ended
}

func (r *binaryReader) require(holds bool, otherwise string) {
	if !holds {
		value.Fail("cannot read %s as a value in TLC's format: %s (byte %d)", r.path, otherwise, r.at)
	}
}

// count checks a number of things, of which each takes at least a byte.
func (r *binaryReader) count(n int) int {
	r.require(0 <= n && n <= len(r.data)-r.at, "it ends too soon")
	return n
}

func (r *binaryReader) bytes(n int) []byte {
	r.at += r.count(n)
	return r.data[r.at-n : r.at]
}

func (r *binaryReader) short() int { return int(int16(endian.BigEndian.Uint16(r.bytes(2)))) }
func (r *binaryReader) int() int   { return int(int32(endian.BigEndian.Uint32(r.bytes(4)))) }

// natural reads two bytes, or four that hold the negated number.
func (r *binaryReader) natural() int {
	n := r.short()
	if n < 0 {
		n = -(n<<16 | r.short()&0xffff)
	}
	return n
}

// size reads a count whose sign says whether the parts are sorted.
func (r *binaryReader) size() int {
	n := r.int()
	return r.count(max(n, -n))
}

func (r *binaryReader) value(depth int) value.Value {
	r.require(depth <= maxBinaryDepth, "it is nested more than 1000 deep")
	tag := r.bytes(1)[0]
	switch tag {
	case boolTag:
		return value.NewBool(r.bytes(1)[0] != 0)
	case intTag:
		return integer(r.int())
	case intervalTag:
		return value.Interval(int64(r.int()), int64(r.int()))
	case modelTag:
		n := r.short()
		r.require(0 <= n && n < len(r.modelValues), "it has a model value that the .cfg file lacks")
		return r.modelValues[n]
	case repeatTag:
		n := r.natural()
		r.require(n < len(r.numbered) && r.numbered[n] != nil, "it repeats a value that has not come")
		return r.numbered[n]
	}
	number := len(r.numbered)
	r.numbered = append(r.numbered, nil)
	v := r.numberedValue(tag, depth+1)
	r.numbered[number] = v
	return v
}

func (r *binaryReader) numberedValue(tag byte, depth int) value.Value {
	list := func(n int) (items []value.Value) {
		for range n {
			items = append(items, r.value(depth))
		}
		return items
	}
	entries := func(n int) value.Value {
		var keys, items []value.Value
		for range n {
			keys, items = append(keys, r.value(depth)), append(items, r.value(depth))
		}
		r.require(value.Cardinality(set(append([]value.Value(nil), keys...)...)) == n, "a function has a key twice")
		return value.NewFunction(keys, items)
	}
	switch tag {
	case stringTag:
		r.bytes(8) // what the string was to the TLC that wrote it
		decoded, err := charmap.ISO8859_1.NewDecoder().Bytes(r.bytes(r.int()))
		failOn(err)
		return text(string(decoded))
	case tupleTag:
		return value.NewTuple(list(r.count(r.natural())))
	case setTag:
		return value.NewSet(list(r.size()))
	case recordTag:
		return entries(r.size())
	case functionTag:
		n := r.count(r.natural())
		if r.bytes(1)[0] != onInterval {
			return entries(n)
		}
		keys, first := make([]value.Value, n), r.int()
		r.int() // the last key
		for i := range keys {
			keys[i] = integer(first + i)
		}
		return value.NewFunction(keys, list(n))
	}
	r.require(false, "no value starts like this")
	return nil
}

// Binary writes a value in TLC's format. It may call value.Fail.
func (h *Host) Binary(v value.Value, compressed bool) []byte {
	w := binaryWriter{modelValues: h.ModelValues}
	if w.value(v); !compressed {
		return w.data
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(w.data)
	failOn(err)
	failOn(packer.Close())
	return packed.Bytes()
}

type binaryWriter struct {
	modelValues []value.Value
	data        []byte
}

func (w *binaryWriter) int(n int64) {
	if n < math.MinInt32 || n > math.MaxInt32 {
		value.Fail("TLC's format has 32 bits for an integer, too few for %d", n)
	}
	w.data = endian.BigEndian.AppendUint32(w.data, uint32(n))
}

func (w *binaryWriter) natural(n int) {
	if n > math.MaxInt16 {
		w.int(int64(-n))
	} else {
		w.data = endian.BigEndian.AppendUint16(w.data, uint16(n))
	}
}

func (w *binaryWriter) tag(tag byte) *binaryWriter {
	w.data = append(w.data, tag)
	return w
}

func (w *binaryWriter) value(v value.Value) {
	var parts []value.Value
	switch v.Kind() {
	case value.BoolKind:
		w.tag(boolTag).tag(map[bool]byte{true: 1}[value.AsBool(v)])
	case value.IntKind:
		w.tag(intTag).int(value.AsInt(v))
	case value.StringKind:
		encoded, err := charmap.ISO8859_1.NewEncoder().String(value.AsString(v))
		if err != nil {
			value.Fail("TLC's format has one byte for a character, too few for %s", value.Describe(v))
		}
		w.tag(stringTag).int(0)
		w.int(-1)
		w.int(int64(len(encoded)))
		w.data = append(w.data, encoded...)
	case value.ModelKind:
		for i, known := range w.modelValues {
			if value.Same(v, known) {
				w.tag(modelTag).natural(i)
				return
			}
		}
		value.Fail("TLC's format cannot hold the model value %s, which the .cfg file does not name", value.Format(v))
	case value.SetKind:
		parts = value.Elements(v)
		w.tag(setTag).int(int64(-len(parts)))
	case value.FunctionKind:
		if value.IsSequence(v) {
			parts = value.Items(v)
			w.tag(tupleTag).natural(len(parts))
			break
		}
		for key, item := range pairs(v) {
			parts = append(parts, key, item)
		}
		if forAll(value.Domain(v), isString) {
			w.tag(recordTag).int(int64(-len(parts) / 2))
		} else {
			w.tag(functionTag).natural(len(parts) / 2)
			w.tag(unsortedPairs)
		}
	}
	for _, part := range parts {
		w.value(part)
	}
}
