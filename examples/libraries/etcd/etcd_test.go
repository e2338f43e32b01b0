//go:build with_tla

package etcd

import (
	"flag"
	"io"
	"testing"
	"testing/cryptotest"
	"testing/synctest"

	"github.com/tracecheck/tracecheck/examples/libraries/internal/campaign"
)

var fewestVoters = flag.Int("fewest-voters", 2, "how far changes of membership may shrink the cluster")

func TestRunsFollowTheSpec(t *testing.T) {
	campaign.Check(t, "AnswerRead", func(t *testing.T, seed uint64, trace io.Writer) {
		cryptotest.SetGlobalRandom(t, seed) // the library draws its election timeouts from crypto/rand
		synctest.Test(t, func(t *testing.T) {
			if err := run(seed, *fewestVoters, trace); err != nil {
				t.Fatal(err)
			}
		})
	})
}
