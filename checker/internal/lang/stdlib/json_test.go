package stdlib_test

import (
	"encoding/json"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func (c caller) readJSON(content string) value.Value {
	c.save("in.json", content)
	return c.call("Json", "JsonDeserialize", "in.json")
}

func TestJSONNumbers(t *testing.T) {
	c := newCaller(t)
	assertValue(t, seq{4294967297, 2, 1000, 15, 0, 0, 100, -9223372036854775808},
		c.readJSON(`[4294967297, 2.0, 1e3, 1.5E+1, -0.0, 0e0, 100.00, -9223372036854775808]`))

	fraction := c.readJSON(`2.9`)
	assert.False(t, value.Equal(fraction, of(2)))
	assert.False(t, value.Equal(fraction, of(3)))
	assertValue(t, seq{fraction, fraction}, c.readJSON(`[2.90, 29e-1]`))
	assert.Contains(t, c.fault("Naturals", "+", fraction, 1).Message, "2.9")
	assert.Contains(t, c.fault("Naturals", "<", c.readJSON(`9223372036854775808`), 1).Message, "9223372036854775808")
	assertValue(t, `[2.9,-0.001,100000000000000000000]`, c.call("Json", "ToJson", c.readJSON(`[2.9, -1e-3, 1e20]`)))
}

func TestJSONObjects(t *testing.T) {
	assertValue(t, seq{seq{}, rec{"1": "é\n"}, rec{"a": 3, "b": 2}, rec{"a": 6, "b": 5}},
		newCaller(t).readJSON(`[{}, {"1": "\u00e9\n"}, {"a": 1, "b": 2, "a": 3}, {"a": 4, "b": 5, "a": 6}]`))
}

func TestJSONLinesAsPeopleSaveThem(t *testing.T) {
	const clean = "{\"a\": \"é\"}\n[2]\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	c := newCaller(t)
	for _, content := range []string{
		clean, utf16, "\ufeff" + clean, strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", " \n\t\n"),
	} {
		c.save("log", content)
		assertValue(t, seq{rec{"a": "é"}, seq{2}}, c.call("Json", "ndJsonDeserialize", "log"))
	}
}

func TestBadJSONNamesItsLine(t *testing.T) {
	c := newCaller(t)
	for _, bad := range []struct{ operator, content, want string }{
		{"ndJsonDeserialize", "1\n\n{\"a\": 1\n", ":3: not JSON"},
		{"ndJsonDeserialize", "1\n{} {}\n", ":2: not JSON"},
		{"ndJsonDeserialize", "1\n{} ,\n", ":2: not JSON"},
		{"ndJsonDeserialize", "1\n{} \"\n", ":2: not JSON"},
		{"ndJsonDeserialize", "1\n{} t\n", ":2: not JSON"},
		{"ndJsonDeserialize", "1\n01\n", ":2: not JSON"},
		{"ndJsonDeserialize", "1\n{\"a\": null}\n", ":2: null has no value"},
		{"ndJsonDeserialize", "1\n[1e999999999]\n", ":2: the exponent"},
		{"JsonDeserialize", "{\n\"a\": 1,\n}\n", ":3: not JSON"},
		{"JsonDeserialize", "[1,\nnull,\n2]", ":2: null has no value"},
		{"JsonDeserialize", "[1,\n1e-401,\n2]", ":2: the exponent"},
		{"JsonDeserialize", "", ":1: not JSON"},
		{"JsonDeserialize", strings.Repeat("[", 1<<20), ":1: not JSON"},
	} {
		c.save("log", bad.content)
		assert.Contains(t, c.fault("Json", bad.operator, "log").Message, filepath.Join(c.host.Dir, "log")+bad.want, "%.20q", bad.content)
	}
	assert.Contains(t, c.fault("Json", "JsonDeserialize", "absent.json").Message, "absent.json")
}

func randomDocument(random *rand.Rand, depth int) any {
	words := []string{"a", "b", "c", "", "é\"\\\n", "😀"}
	switch random.IntN(3 + min(depth, 2)) {
	case 0:
		return random.IntN(2) == 0
	case 1:
		return random.IntN(1<<40) - 1<<39
	case 2:
		return words[random.IntN(len(words))]
	case 3:
		items := seq{}
		for range random.IntN(4) {
			items = append(items, randomDocument(random, depth-1))
		}
		return items
	}
	fields := rec{}
	for range random.IntN(5) {
		fields[words[random.IntN(len(words))]] = randomDocument(random, depth-1)
	}
	return fields
}

func TestJSONAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	c := newCaller(t)
	c.host.AllowWrite = true
	var documents seq
	var log strings.Builder
	for range 500 {
		document := randomDocument(random, 4)
		documents = append(documents, document)
		require.NoError(t, json.NewEncoder(&log).Encode(document))
	}
	c.save("in", log.String())
	assertValue(t, documents, c.call("Json", "ndJsonDeserialize", "in"))

	c.call("Json", "JsonSerialize", "new/whole", documents)
	var whole any
	require.NoError(t, json.Unmarshal([]byte(c.saved("new/whole")), &whole))
	assertValue(t, documents, of(whole))

	c.call("Json", "ndJsonSerialize", "lines", documents)
	assertValue(t, documents, c.call("Json", "ndJsonDeserialize", "lines"))
}

func BenchmarkJSONLines(b *testing.B) {
	const line = `{"ts":1712329729.6024537,"event":{"name":"Send","node":"1","state":{"term":3,"commit":5},"conf":[["1","2"],[]]}}` + "\n"
	c := newCaller(b)
	c.save("log", strings.Repeat(line, 10_000))
	b.SetBytes(int64(10_000 * len(line)))
	for b.Loop() {
		c.call("Json", "ndJsonDeserialize", "log")
	}
}
