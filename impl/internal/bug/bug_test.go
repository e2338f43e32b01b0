package bug_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
)

func TestSelectSwitchesOnOneBugAtMost(t *testing.T) {
	known := []bug.Bug{{Name: "a"}, {Name: "b"}}
	for _, name := range []string{"", "a", "b"} {
		s, err := bug.Select(known, name)
		require.NoError(t, err)
		assert.Equal(t, name == "a", s.On("a"))
		assert.Equal(t, name == "b", s.On("b"))
	}
	_, err := bug.Select(known, "c")
	assert.EqualError(t, err, `unknown bug "c"; the bugs are a, b`)
}
