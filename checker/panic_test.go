package checker

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestAPatternThatIsStoppedAnywhereIsNoInternalError(t *testing.T) {
	verdict := func(ctx context.Context, fault any) Verdict {
		var result Result
		result.fail(ctx, errorOfPanic(ctx, fault))
		return result.Verdict
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	assert.Equal(t, Inconclusive, verdict(stopped, &value.Error{TooLarge: true}))
	assert.Equal(t, Error, verdict(t.Context(), &value.Error{TooLarge: true}))
	assert.Equal(t, Error, verdict(stopped, "index out of range"))
}
