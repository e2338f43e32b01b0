package textcache

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDecodesOnceButRetriesFailures(t *testing.T) {
	var c Cache[int]
	calls := 0
	for _, fault := range []error{errors.New("bad"), nil, nil} {
		_, err := c.Decode([]byte("a"), func() (int, error) { calls++; return 7, fault })
		assert.Equal(t, fault, err)
	}
	assert.Equal(t, 2, calls)
}

func TestStaysBounded(t *testing.T) {
	var c Cache[int]
	c.Put(strings.Repeat("x", maxText+1), 0)
	assert.Empty(t, c.entries)
	for i := range 3 * maxEntries {
		c.Put(strconv.Itoa(i), i)
	}
	assert.LessOrEqual(t, len(c.entries), maxEntries)
}
