package xsync

import (
	"io"
	"testing"

	"github.com/tracecheck/tracecheck/examples/libraries/internal/campaign"
)

func TestRunsFollowTheSpec(t *testing.T) {
	campaign.Check(t, "Clear", func(t *testing.T, seed uint64, trace io.Writer) {
		if err := run(seed, trace); err != nil {
			t.Fatal(err)
		}
	})
}
