package source

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGeneratedTextSpeaksOfItsOrigin(t *testing.T) {
	user := NewFile("P.tla", "L:\n  x := y + 1")
	in := func(file *File, part string) Span {
		start := strings.Index(file.Text, part)
		return Span{File: file, Start: start, End: start + len(part)}
	}
	plain := NewFile("", `pc = "L" /\ x' = y[self] + 1`)
	origin := func(generated, written string, run int) Origin {
		at := in(plain, generated)
		return Origin{Start: at.Start, End: at.End, At: in(user, written), Run: run}
	}
	file := NewGenerated(plain.Text, []Origin{
		origin(plain.Text, user.Text, 0), origin("x' = y[self] + 1", "x := y + 1", 0),
		origin("y[self]", "y", 1), origin("+", "+", 1), origin("1", "1", 1),
	})
	for generated, want := range map[string]string{
		"x' = y[self] + 1": "P.tla:2:3 x := y + 1",
		"y[self] + 1":      "P.tla:2:8 y + 1",
		"self":             "P.tla:2:8 self",
		`pc = "L"`:         `P.tla:1:1 pc = "L"`,
	} {
		at := in(file, generated)
		assert.Equal(t, want, at.String()+" "+at.Text())
	}
	assert.Equal(t, "P.tla:2:9", in(file, "y[self]").After().String())
	assert.EqualError(t, Errorf(in(file, "1"), "no"), "P.tla:2:12: no\n      x := y + 1\n               ^")
}
