package raftcore

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/kvtest"
	"github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"
	"github.com/tracecheck/tracecheck/tracer"
)

func traceOf(t *testing.T, s Simulation, events int) []byte {
	var out bytes.Buffer
	log := tracer.New(&out, s.Header())
	s.Run(log, func() bool { return log.Steps() >= events })
	require.NoError(t, log.Close())
	return out.Bytes()
}

func TestASeedGivesOneRun(t *testing.T) {
	first := traceOf(t, Simulation{Seed: 1}, 2000)
	assert.True(t, bytes.Equal(first, traceOf(t, Simulation{Seed: 1}, 2000)))
	assert.False(t, bytes.Equal(first, traceOf(t, Simulation{Seed: 2}, 2000)))
}

func TestClientsSeeOneCopyOfTheStoreThroughFaults(t *testing.T) {
	const faultsEnd, end = 400, 600
	judge := checker.New(checker.Options{})
	for seed := range uint64(30) {
		calls := checktest.TraceWith(t, judge, tracer.Options{Version: 2, Spec: "RaftStore", Meta: seed})
		sc := Simulation{Nodes: 1 + int(seed%5)}.scenario()
		sc.faults.Until = faultsEnd
		w := newWorld(seed, sc, nil)
		var history []kvtest.Request
		var clock int64
		answeredAt := 0
		w.onCall = func(c kv.Command) func(kv.Result) {
			clock++
			i := len(history)
			history = append(history, kvtest.Request{Op: string(c.Op), Key: c.Key, Value: c.Value, Call: clock, Return: math.MaxInt64})
			var call *tracer.Call
			if c.Op == kv.Get {
				call = calls.Begin("Get", tracer.Args(c.Key, tracer.Any))
			} else {
				call = calls.Begin("Put", tracer.Args(c.Key, c.Value))
			}
			return func(r kv.Result) {
				clock++
				history[i].Return, answeredAt = clock, w.network.Now()
				if c.Op == kv.Get {
					history[i].Value = r.Value
				}
				call.End(tracer.Args(c.Key, history[i].Value))
			}
		}
		w.network.Run(end, func() bool { return false })

		history = slices.DeleteFunc(history, func(r kvtest.Request) bool { return r.Op == "get" && r.Return == math.MaxInt64 })
		assert.True(t, kvtest.Linearizable(history), "seed %d", seed)
		assert.Greater(t, answeredAt, end-20, "seed %d: the cluster did not recover", seed)
	}
}

func TestARunCanFillTheLogs(t *testing.T) {
	var out bytes.Buffer
	s := Simulation{Seed: 1, Nodes: 3, Entries: 500}
	s.Run(tracer.New(&out, s.Header()), func() bool { return false })
	for _, id := range s.scenario().members {
		assert.Regexp(t, `"node":"`+id+`","action":"Flush".*"#len":[5-9]\d\d\}`, out.String())
	}
	assert.NotRegexp(t, `"#len":\d{4}`, out.String())
}
