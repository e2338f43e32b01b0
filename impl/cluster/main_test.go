package cluster_test

import (
	"testing"

	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

func TestMain(m *testing.M) { simtest.Main(m) }
