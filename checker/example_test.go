package checker_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/tracer"
)

// A library with one copy of a book lends it out twice.
func Example() {
	var run bytes.Buffer
	steps := tracer.New(&run, tracer.Options{Spec: "Shelf"})
	steps.Step("Borrow", tracer.Args("ann"), tracer.State("copies", 0))
	steps.Step("Borrow", tracer.Args("bob"), tracer.State("copies", -1))
	if err := steps.Close(); err != nil {
		log.Fatal(err)
	}

	c := checker.New(checker.Options{Include: []string{"testdata"}})
	result := c.Check(context.Background(), checker.Bytes("run.log", run.Bytes()))
	fmt.Println(result.Verdict, "at", result.Failure.Position)
	// Output: rejected at run.log:3
}
