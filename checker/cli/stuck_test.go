package cli

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestWorkThatOutlastsItsContextIsLeftBehind(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, ended := unlessStuck(ctx, 0, func() int { <-t.Context().Done(); return 1 })
	assert.False(t, ended)

	result, ended := unlessStuck(ctx, time.Hour, func() int { return 1 })
	assert.True(t, ended)
	assert.Equal(t, 1, result)

	assert.Panics(t, func() { unlessStuck(ctx, time.Hour, func() int { panic("fault") }) })
}
