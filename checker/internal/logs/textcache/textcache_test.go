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
	c.Put([]byte(strings.Repeat("x", maxText+1)), 0)
	assert.Empty(t, c.slots)
	for i := range 10 * maxSlots {
		text := []byte(strconv.Itoa(i))
		_, found := c.Get(text)
		assert.False(t, found)
		c.Put(text, i)
		c.Put(text, i)
		got, _ := c.Get(text)
		assert.Equal(t, i, got)
	}
	assert.Len(t, c.slots, maxSlots)
}
