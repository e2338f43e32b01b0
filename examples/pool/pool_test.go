package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/tracer"
)

func TestPoolFollowsItsSpec(t *testing.T) {
	workers := []string{"w1", "w2", "w3"}
	steps := checktest.Trace(t, header(workers))
	run(newPool(poolSize, steps, false), workers, 20)
}

func TestPutAfterDiscardIsRejected(t *testing.T) {
	var trace bytes.Buffer
	workers := []string{"w1"}
	run(newPool(poolSize, tracer.New(&trace, header(workers)), true), workers, 20)

	result := checker.New(checker.Options{Spec: "Pool.tla"}).Check(t.Context(), checker.Bytes("pool.log", trace.Bytes()))
	if result.Verdict != checker.Rejected || !strings.Contains(result.Failure.Event, `"Put"`) {
		t.Errorf("got %s with %+v, want a rejected Put", result.Verdict, result.Failure)
	}
}
