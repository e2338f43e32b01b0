// Command stack lets goroutines share a lock-free stack, and prints their calls as a history for Stack.tla.
// docs/histories.md goes through it.
package main

import (
	"flag"
	"log"
	"os"
	"runtime"
	"sync"

	"github.com/tracecheck/tracecheck/tracer"
)

const (
	goroutines = 4
	rounds     = 200 // of each
)

var header = tracer.Options{Version: 2, Spec: "Stack"}

func main() {
	bug := flag.Bool("bug", false, "pop without compare-and-swap")
	flag.Parse()

	calls := tracer.New(os.Stdout, header)
	run(&stack{racy: *bug, pause: runtime.Gosched}, calls)
	if err := calls.Close(); err != nil {
		log.Fatal(err)
	}
}

func run(s *stack, calls *tracer.Tracer) {
	var all sync.WaitGroup
	for id := range goroutines {
		all.Go(func() {
			client := calls.Node(id)
			for round := range rounds {
				push(s, client, id*rounds+round)
				runtime.Gosched() // so that calls mix on one core too
				pop(s, client)
			}
		})
	}
	all.Wait()
}

func push(s *stack, client *tracer.Tracer, value int) {
	call := client.Begin("Push", tracer.Args(value))
	s.push(value)
	call.End()
}

func pop(s *stack, client *tracer.Tracer) {
	call := client.Begin("Pop", tracer.Args(tracer.Any))
	if value, ok := s.pop(); ok {
		call.End(tracer.Args(value))
	} else {
		call.EndAs("Empty")
	}
}
