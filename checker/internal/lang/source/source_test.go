package source

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func at(text, word string) Span {
	start := strings.Index(text, word)
	return Span{File: NewFile("M.tla", text), Start: start, End: start + len(word)}
}

func TestErrorMarksThePlace(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		err := Errorf(at("first"+ending+"\té here"+ending+"last", "here"), "no %d", 1)
		assert.EqualError(t, err, "M.tla:2:4: no 1\n     é here\n       ^", "%q", ending)
	}
	assert.EqualError(t, Errorf(Span{}, "nowhere"), "nowhere")
}

func TestErrorShowsPartOfALongLine(t *testing.T) {
	dots := func(n int) string { return strings.Repeat(".", n) }
	assert.EqualError(t, Errorf(at(dots(500)+"x"+dots(500), "x"), "no"),
		"M.tla:1:501: no\n    "+dots(100)+"x"+dots(99)+"\n    "+strings.Repeat(" ", 100)+"^")
}

func TestCatchTakesOnlyFaults(t *testing.T) {
	run := func(work func()) (err error) {
		defer Catch(&err)
		work()
		return nil
	}
	assert.EqualError(t, run(func() { Fail(Span{}, "no") }), "no")
	assert.PanicsWithValue(t, "other", func() { _ = run(func() { panic("other") }) })
}

func TestSuggest(t *testing.T) {
	known := []string{"holder", "Queue", "y", "cat", "bat"}
	for wrong, want := range map[string]string{"holdr": "holder", "queue": "Queue", "Y": "y", "hat": "bat", "cta": "cat"} {
		assert.Equal(t, "; did you mean "+want+"?", Suggest(wrong, known))
	}
	for _, wrong := range []string{"x", "", "timeout"} {
		assert.Empty(t, Suggest(wrong, known), wrong)
	}
}
