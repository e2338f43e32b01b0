//go:build unix

package main

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

func (b *bench) twoPhaseTrace() string {
	return filepath.Join(b.twoPhase, "BenchMarks/trace.ndjson.16RM.E")
}

// twoPhaseDepthFirst has no damaged copy. To refute one, a trace spec must try every permutation of the 16 managers.
func (b *bench) twoPhaseDepthFirst() (cells, error) {
	return b.sideBySide(traceSpec{
		dir: filepath.Join(b.twoPhase, "spec"), module: "TwoPhaseTrace", traceVariable: "TRACE_PATH", trace: b.twoPhaseTrace(),
		env:       []string{"CONFIG_PATH=../BenchMarks/conf.16RM.ndjson"},
		javaFlags: []string{"-Dtlc2.tool.queue.IStateQueue=StateDeque"},
	}, 0, nil)
}

// twoPhaseNative checks the same events by the plain spec.
func (b *bench) twoPhaseNative() (cells, error) {
	const events = 90
	text, readErr := os.ReadFile(b.twoPhaseTrace())
	trace := filepath.Join(b.work, "twophase.log")
	if err := cmp.Or(readErr, os.WriteFile(trace, bytes.ReplaceAll(text, []byte(`"event"`), []byte(`"action"`)), 0o666)); err != nil {
		return cells{}, err
	}
	managers := make([]string, 16)
	for i := range managers {
		managers[i] = strconv.Quote("rm-" + strconv.Itoa(i))
	}
	flags := []string{"--spec", filepath.Join(b.twoPhase, "spec/TwoPhase.tla"), "--const", "RM={" + strings.Join(managers, ",") + "}"}
	ours, _, err := b.median(job{args: append([]string{b.tool("tracecheck"), trace}, flags...)})
	if err != nil {
		return cells{}, err
	}
	abortAfterCommit := func(trace string, line int) (string, error) {
		return b.rewrite(trace, line, func([]byte) []byte { return []byte(`{"action":"TMAbort"}`) })
	}
	return cells{ours: ours.String()}, b.rejectsDamaged(abortAfterCommit, trace, events, flags...)
}
