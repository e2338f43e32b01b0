package main

import (
	"bytes"
	"runtime"
	"testing"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/tracer"
)

func TestStackIsLinearizable(t *testing.T) {
	run(&stack{pause: runtime.Gosched}, checktest.Trace(t, header))
}

func TestAPushInsideAPop(t *testing.T) {
	for racy, want := range map[bool]checker.Verdict{false: checker.Accepted, true: checker.Rejected} {
		var history bytes.Buffer
		calls := tracer.New(&history, header)
		s := &stack{racy: racy}
		s.pause = func() {
			s.pause = func() {}
			push(s, calls.Node("b"), 2)
		}
		push(s, calls.Node("a"), 1)
		pop(s, calls.Node("a"))
		pop(s, calls.Node("a"))

		result := checker.New(checker.Options{Spec: "Stack.tla"}).Check(t.Context(), checker.Bytes("stack.log", history.Bytes()))
		if result.Verdict != want {
			t.Errorf("with racy %v got %s, want %s", racy, result, want)
		}
	}
}
