package cli

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// endless repeats a byte for ever, so only a reader that stops at a limit returns.
type endless byte

func (b endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(b)
	}
	return len(p), nil
}

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	nested := func(open, inner, closing string, depth int) string {
		return strings.Repeat(open, depth) + inner + strings.Repeat(closing, depth)
	}
	noise := make([]byte, 1<<16)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	inFolder(t, map[string]string{
		"good.log":      goodLog,
		"deep.log":      shelfHeader + `{"state":{"lent":` + nested("[", "", "]", 100_000) + "}}\n",
		"deep.itf.json": `{"states":[{"lent":` + nested("[", "", "]", 100_000) + "}]}",
		"Deep.tla":      "---- MODULE Deep ----\nOne == " + nested("(", "1", ")", 10_000) + "\n====",
		"deep.cfg":      "CONSTANT Reader = " + nested("{", "", "}", 10_000),
		"noise.log":     string(noise),
		"far.log":       shelfHeader + `{"seq":4611686018427387904,"action":"Buy"}`,
	})
	for line, says := range map[string]string{
		"deep.log":                   "deep.log:2: column 10016: arrays and objects are nested deeper than the limit of 1000",
		"deep.itf.json":              "nested deeper than the limit of 1000",
		"--spec Deep.tla good.log":   "nested more deeply than the limit of 1000",
		"--config deep.cfg good.log": "nested more deeply than the limit of 1000",
		"noise.log":                  "binary data",
		"far.log":                    "--seq-window",
		"-":                          "--max-line",
	} {
		var stderr strings.Builder
		stdin := io.MultiReader(strings.NewReader(`{"action":"`), endless('a'))
		assert.Equal(t, exitError, Main(t.Context(), strings.Fields(line), stdin, io.Discard, &stderr), line)
		assert.Contains(t, stderr.String(), says, line)
	}
}
