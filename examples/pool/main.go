// Command pool runs workers that share a pool of connections, and prints its steps as a trace for Pool.tla.
// docs/tutorial.md goes through it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"sync"

	"github.com/tracecheck/tracecheck/examples/pool/internal/poolspec"
	"github.com/tracecheck/tracecheck/tracer"
)

const poolSize = 2

func main() {
	count := flag.Int("workers", 3, "how many workers share the pool")
	requests := flag.Int("requests", 20, "how many each worker makes; every fifth, from the third on, breaks its connection")
	bug := flag.Bool("bug", false, "put a connection back after discarding it")
	flag.Parse()

	var workers []string
	for i := range *count {
		workers = append(workers, fmt.Sprint("w", i+1))
	}
	steps := tracer.New(os.Stdout, header(workers))
	run(newPool(poolSize, steps, *bug), workers, *requests)
	if err := steps.Close(); err != nil {
		log.Fatal(err)
	}
}

func header(workers []string) tracer.Options {
	return tracer.Options{
		Spec:      poolspec.Spec,
		Constants: map[string]any{"Worker": workers, "Size": poolSize},
		Source:    true,
	}
}

func run(p *pool, workers []string, requests int) {
	var all sync.WaitGroup
	for _, worker := range workers {
		all.Go(func() {
			for request := range requests {
				p.release(worker, p.get(worker), request%5 == 2)
			}
		})
	}
	all.Wait()
}
