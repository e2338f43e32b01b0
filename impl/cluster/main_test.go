package cluster_test

import (
	"context"
	"os"
	"testing"

	"github.com/tracecheck/tracecheck/impl/cluster"
)

// TestMain lets `cluster up` start the test binary as its nodes.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "node" {
		os.Exit(cluster.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	m.Run()
}
