package source

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGeneratedTextSpeaksOfItsOrigin(t *testing.T) {
	written, generated := NewFile("P.tla", "L:\n  x := y + 1"), NewFile("P.tla", `x' = y[self] + 1`)
	generated.Attribute(written, func(start, _ int) Origin {
		if start == 0 {
			return Origin{At: Span{File: written, End: 1}, Wording: "at L"}
		}
		return Origin{At: Span{File: written, Start: 10, End: 15}}
	})
	whole, sum := Span{File: generated, End: 16}, Span{File: generated, Start: 5, End: 16}

	assert.Equal(t, "P.tla:1:1 at L", whole.String()+" "+whole.Text())
	assert.Equal(t, "P.tla:2:8 y + 1", sum.String()+" "+sum.Text())
	assert.Equal(t, "P.tla:2:13", sum.After().String())
	assert.EqualError(t, Errorf(sum, "no"), "P.tla:2:8: no\n      x := y + 1\n           ^")
	assert.Same(t, written, generated.Written())
	assert.Same(t, written, written.Written())
}
