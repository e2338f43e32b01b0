package main

import (
	"bytes"
	"testing"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/tracer"
)

func TestSemaphoreFollowsItsAlgorithm(t *testing.T) {
	run(newSemaphore(permits, checktest.TraceFinished(t, header()), false))
}

func TestTakingTooManyPermitsIsRejected(t *testing.T) {
	var trace bytes.Buffer
	s := newSemaphore(permits, tracer.New(&trace, header()), true)
	for _, worker := range workers[:2] {
		s.steps.Step("Start", tracer.Args(worker))
		s.acquire(worker, 2)
	}

	result := checker.New(checker.Options{Spec: "Semaphore.tla"}).Check(t.Context(), checker.Bytes("semaphore.log", trace.Bytes()))
	const want = "the spec does not allow this Acquire here: await n <= free is false"
	if result.Verdict != checker.Rejected || result.Failure.Message != want {
		t.Errorf("got %s with %+v, want %q", result.Verdict, result.Failure, want)
	}
}
