package trace

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// interleave reads texts as the files a, b, c and so on, to the end or the first error.
func interleave(t testing.TB, texts ...string) (events []*Event, warnings []string, err error) {
	var readers []*Reader
	for i, text := range texts {
		r, err := NewReader(t.Context(), string(rune('a'+i)), strings.NewReader(text), Options{})
		require.NoError(t, err)
		defer r.Close()
		readers = append(readers, r)
	}
	for in := Interleave(readers, vocabulary()); ; {
		e, err := in.Next()
		if errors.Is(err, io.EOF) {
			return events, in.Warnings(), nil
		} else if err != nil {
			return events, nil, err
		}
		events = append(events, e)
	}
}

func TestAnInterleavingKeepsEveryCauseOrIsTangled(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(2, 0)), 0
	for range 200 {
		texts := randomRun(random, 1+random.IntN(5), 1+random.IntN(4), 12)
		events, warnings, err := interleave(t, texts...)
		for i, e := range events {
			for _, later := range events[i+1:] {
				require.False(t, isCause(later, e), texts)
			}
		}
		if err != nil {
			require.ErrorIs(t, err, ErrTangled)
			continue
		}
		whole++
		run, err := merge(t, Options{}, texts...)
		require.NoError(t, err)
		require.Len(t, events, 12)
		require.Equal(t, run.Warnings, warnings)
	}
	assert.Greater(t, whole, 100)
}

func TestAnInterleavingDoesNotEndWellWhereMergeFails(t *testing.T) {
	for name, texts := range map[string][]string{
		"a cycle":              {at("x", `"x":1,"y":1`), at("y", `"x":1,"y":1`)},
		"a missing log":        {at("x", `"x":1,"y":1`), head},
		"a repeated count":     {at("x", `"x":1`), at("x", `"x":1`)},
		"no count of its node": {at("x", `"y":0`)},
		"no event":             {head, head},
	} {
		_, _, err := interleave(t, texts...)
		assert.ErrorIs(t, err, ErrTangled, name)
	}
}
