package kvtest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAReadMayMissOnlyAWriteThatItOverlaps(t *testing.T) {
	write := Request{"put", "k", "1", 10, 20}
	assert.True(t, Linearizable([]Request{write, {"get", "k", "", 15, 30}}))
	assert.True(t, Linearizable([]Request{write, {"get", "other", "", 25, 30}}))
	assert.False(t, Linearizable([]Request{write, {"get", "k", "", 25, 30}}))
	assert.False(t, Linearizable([]Request{write, {"get", "k", "1", 0, 5}}))
}
