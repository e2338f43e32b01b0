package pattern

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-faster/jx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestLoneSurrogatesStayApart(t *testing.T) {
	texts := []string{`"\ud800"`, `"\ud801"`, `"\udc00"`, `"\ufffd"`, `"\udc00\ud800"`, `"\ud800\udc00"`}
	for _, a := range texts {
		for _, b := range texts {
			assert.Equal(t, a == b, parse(t, a).Match(constant(t, b)), "%s %s", a, b)
			assert.Equal(t, a == b, parse(t, "{"+a+":1}").Match(constant(t, "{"+b+":1}")), "keys %s %s", a, b)
		}
	}
}

func TestUnquoteAgreesWithEncodingJSON(t *testing.T) {
	pieces := strings.Fields(`a é 😀 \" \\ \/ \b \f \n \r \t \u0000 \u00e9 \ud83d \ude00 \ud83d\ude00 u`)
	r := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		quoted := `"`
		for range r.IntN(5) {
			quoted += pieces[r.IntN(len(pieces))]
		}
		quoted += `"`
		var want string
		require.NoError(t, json.Unmarshal([]byte(quoted), &want))
		got := Unquote([]byte(quoted))
		if !strings.ContainsRune(want, '\uFFFD') {
			require.Equal(t, want, string(got), quoted)
		}
		require.Equal(t, got, Unquote(AppendString(nil, string(got))), quoted)
	}
}

func TestAHaltedMatchGivesNoAnswer(t *testing.T) {
	parser := Parser{Halt: new(atomic.Bool)}
	p, err := parser.Read(jx.DecodeStr(`{"#has":[{"a":2}]}`))
	require.NoError(t, err)
	set := constant(t, `[{"a":1}]`)
	assert.False(t, p.Match(set))
	parser.Halt.Store(true)
	assert.ErrorContains(t, value.Try(func() { p.Match(set) }), "stopped")
}

func TestAWideValueIsRefused(t *testing.T) {
	parser := Parser{MaxCollections: 3}
	for range 2 { // the count is of each value
		_, err := parser.Read(jx.DecodeStr(`[[],{}]`))
		require.NoError(t, err)
	}
	_, err := parser.Read(jx.DecodeStr(`[[],{},[]]`))
	assert.ErrorContains(t, err, "limit of 3")
}
