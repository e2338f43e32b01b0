package tracer_test

import (
	"encoding/json"
	"regexp"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/tracer"
)

var history = tracer.Options{Version: 2}

func TestCalls(t *testing.T) {
	lines, err := record(history, func(t *tracer.Tracer) {
		keys := []string{"a"}
		t.Node(1).Begin("Put", tracer.Args(keys))
		keys[0] = "changed later"
		get, take := t.Begin("Get", tracer.Args("a", tracer.Any)), t.Begin("Take", tracer.Args(tracer.Any))
		t.Begin("Refused").Cancel()
		t.Begin("Clear").End()
		take.EndAs("Empty")
		get.End(tracer.Args("a", 7))
	})
	require.NoError(t, err)
	for i := range lines {
		lines[i] = regexp.MustCompile(`\d{19}`).ReplaceAllString(lines[i], "T")
	}
	assert.Equal(t, []string{
		`{"seq":1,"action":"Clear","start":T,"end":T}`,
		`{"seq":2,"action":"Empty","start":T,"end":T}`,
		`{"seq":3,"action":"Get","args":["a",7],"start":T,"end":T}`,
		`{"seq":4,"node":1,"action":"Put","args":[["a"]],"start":T}`,
	}, lines)
}

func TestConcurrentCallsAreAllLoggedInTheirOwnOrder(t *testing.T) {
	lines, err := record(history, func(t *tracer.Tracer) {
		var clients sync.WaitGroup
		for client := range 8 {
			clients.Go(func() {
				for range 100 {
					t.Begin("Op", tracer.Args(client)).End()
				}
				t.Begin("Op", tracer.Args(client))
			})
		}
		clients.Wait()
	})
	require.NoError(t, err)
	require.Len(t, lines, 8*101)
	var ended [8]int64
	for _, line := range lines {
		var call struct {
			Args       []int
			Start, End int64
		}
		require.NoError(t, json.Unmarshal([]byte(line), &call))
		require.GreaterOrEqual(t, call.Start, ended[call.Args[0]])
		ended[call.Args[0]] = call.End
	}
	assert.Zero(t, ended, "each client's last call never returned")
}

func TestFaultyCalls(t *testing.T) {
	for want, test := range map[string]struct {
		options tracer.Options
		log     func(*tracer.Tracer)
	}{
		"needs Version 2": {tracer.Options{}, func(t *tracer.Tracer) { t.Begin("A").End() }},
		"ended twice":     {history, func(t *tracer.Tracer) { c := t.Begin("A"); c.End(); c.End() }},
		"float":           {history, func(t *tracer.Tracer) { t.Begin("A", tracer.Args(0.5)) }},
	} {
		lines, err := record(test.options, test.log)
		require.ErrorContains(t, err, want)
		assert.Contains(t, lines[len(lines)-1], `"action":null`)
	}
	_, err := record(tracer.Options{Version: 3}, func(*tracer.Tracer) {})
	assert.ErrorContains(t, err, "no version 3")
}

func TestCallsOfANilTracer(t *testing.T) {
	var none *tracer.Tracer
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		none.Begin("A").End()
		none.Begin("A").EndAs("B")
		none.Begin("A").Cancel()
	}))
}
