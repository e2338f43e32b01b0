// Command semaphore runs workers that share a weighted semaphore, and prints its steps as a trace for the PlusCal
// algorithm in Semaphore.tla. docs/pluscal.md goes through it.
package main

import (
	"flag"
	"log"
	"os"
	"sync"
	"time"

	"github.com/tracecheck/tracecheck/tracer"
)

const (
	permits = 3
	jobs    = 20 // of each worker
)

var workers = []string{"w1", "w2", "w3"}

func main() {
	bug := flag.Bool("bug", false, "wait for any permit, and not for enough of them")
	flag.Parse()

	steps := tracer.New(os.Stdout, header())
	run(newSemaphore(permits, steps, *bug))
	if err := steps.Close(); err != nil {
		log.Fatal(err)
	}
}

func header() tracer.Options {
	return tracer.Options{
		Spec:      "Semaphore",
		Constants: map[string]any{"Worker": workers, "Permits": permits, "Jobs": jobs},
		Hidden:    []string{"pc"},
	}
}

func run(s *semaphore) {
	var all sync.WaitGroup
	for _, worker := range workers {
		all.Go(func() {
			for job := range jobs {
				s.steps.Step("Start", tracer.Args(worker))
				n := 2 - job%2
				s.acquire(worker, n)
				time.Sleep(time.Millisecond) // the job's work
				s.release(worker, n)
			}
			s.steps.Step("Leave", tracer.Args(worker))
		})
	}
	all.Wait()
}
