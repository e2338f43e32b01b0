package stdlib

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestJSONKeepsLoneSurrogatesApart(t *testing.T) {
	items := value.Items(readJSON("halves.json", []byte(`["\ud800", "\ud801", {"\ud800": 1}, {"\ud801": 1}]`)))
	assert.False(t, value.Same(items[0], items[1]))
	assert.False(t, value.Same(items[2], items[3]))
}
