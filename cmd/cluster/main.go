// Command cluster runs the example systems, simulated or for real.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/tracecheck/tracecheck/impl/cluster"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := cluster.Main(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}
