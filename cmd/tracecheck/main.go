// Command tracecheck says whether a program's log is a behaviour of a TLA+ spec.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/tracecheck/tracecheck/checker/cli"
)

// ballast is never touched. It makes the collector wait for this much garbage, where it would
// otherwise spend a third of a check on marking the same few megabytes.
var ballast []byte

func main() {
	ballast = make([]byte, 16<<20)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
