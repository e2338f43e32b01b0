// Command tracecheck says whether a program's log is a behaviour of a TLA+ spec.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/tracecheck/tracecheck/checker/cli"
	"github.com/tracecheck/tracecheck/internal/heap"
)

func main() {
	heap.Tune()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(cli.Main(heap.Limit(ctx), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
