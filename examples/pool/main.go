// Command pool runs workers that share a pool of connections, and prints its steps as a trace for Pool.tla.
// docs/tutorial.md goes through it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"sync"

	"github.com/tracecheck/tracecheck/tracer"
)

const (
	poolSize = 2
	requests = 20 // of each worker
)

func main() {
	count := flag.Int("workers", 3, "how many workers share the pool")
	bug := flag.Bool("bug", false, "put a connection back after discarding it")
	flag.Parse()

	var workers []string
	for i := range *count {
		workers = append(workers, fmt.Sprint("w", i+1))
	}
	steps := tracer.New(os.Stdout, header(workers))
	run(newPool(poolSize, steps), workers, *bug)
	if err := steps.Close(); err != nil {
		log.Fatal(err)
	}
}

func header(workers []string) tracer.Options {
	return tracer.Options{
		Spec:      "Pool",
		Constants: map[string]any{"Worker": workers, "Size": poolSize},
		Source:    true,
	}
}

func run(p *pool, workers []string, bug bool) {
	var all sync.WaitGroup
	for _, worker := range workers {
		all.Go(func() {
			for request := range requests {
				conn := p.get(worker)
				if broken := request%5 == 2; broken {
					p.discard(worker, conn)
					if !bug {
						continue
					}
				}
				p.put(worker, conn)
			}
		})
	}
	all.Wait()
}
