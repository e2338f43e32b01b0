// Command profiled is tracecheck for scripts/pgo: each run leaves a CPU profile in the folder $PROFILES.
package main

import (
	"context"
	"log"
	"os"
	"runtime/pprof"

	"github.com/tracecheck/tracecheck/checker/cli"
	"github.com/tracecheck/tracecheck/internal/heap"
)

func main() {
	heap.Tune()
	profile, err := os.CreateTemp(os.Getenv("PROFILES"), "*.pprof")
	if err == nil {
		err = pprof.StartCPUProfile(profile)
	}
	if err != nil {
		log.Fatal(err)
	}
	code := cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	pprof.StopCPUProfile()
	os.Exit(code)
}
