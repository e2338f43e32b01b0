//go:debug randseednop=0

package hashicorp

import (
	"flag"
	"fmt"
	"io"
	"math/rand"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tracecheck/tracecheck/examples/libraries/internal/campaign"
)

var (
	reads        = flag.Bool("reads", false, "let clients call VerifyLeader")
	lateRequests = flag.Bool("late-requests", false, "deliver what a server sends as leader after it has stepped down")
)

func TestRunsFollowTheSpec(t *testing.T) {
	campaign.Check(t, "Apply", func(t *testing.T, seed uint64, trace io.Writer) {
		defer forgiveLeak()
		rand.Seed(int64(seed)) //nolint:staticcheck // the library draws its timeouts from the global source
		synctest.Test(t, func(t *testing.T) {
			if err := run(seed, workload{*reads, *lateRequests}, trace); err != nil {
				t.Fatal(err)
			}
		})
	})
}

// forgiveLeak recovers from synctest's panic over goroutines that outlive a run. The library leaves two behind if a
// leader steps down at the wrong moment of a transfer.
func forgiveLeak() {
	if p := recover(); p != nil && !strings.Contains(fmt.Sprint(p), "blocked goroutines remain") {
		panic(p)
	}
}
