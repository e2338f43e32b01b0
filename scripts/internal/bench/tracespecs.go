//go:build unix

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// TLC needs an hour and a half for etcd's whole trace. It was run once, beside the decoding of a million Lease events, and is scaled from that.
const (
	etcdInDecodings = 1340
	etcdMegabytes   = 2168
)

// A traceSpec is another project's spec for TLC, which both tools run unchanged.
type traceSpec struct {
	dir, module, traceVariable, trace string
	env, javaFlags                    []string
	stopsShort                        int // the exit code for a trace that does not fit
}

func (b *bench) etcdSpec(events int) traceSpec {
	dir := filepath.Join(b.etcd, "tla")
	return traceSpec{
		dir: dir, module: "Traceetcdraft", traceVariable: "JSON", trace: filepath.Join(dir, "example.ndjson"),
		env: []string{"MAX_TRACE=" + strconv.Itoa(events)}, stopsShort: 12,
	}
}

func (b *bench) etcdWhole() (cells, error) {
	const events = 4888
	ours, _, err := b.runModel(b.etcdSpec(events), events, b.damage)
	if err != nil || b.tlcPath == "" {
		return cells{ours: ours.String()}, err
	}
	trace, err := b.generate(workload{spec: "Lease", events: 1_000_000})
	if err != nil {
		return cells{}, err
	}
	yardstick, err := decoding(trace)
	tlc := yardstick.cpu * etcdInDecodings
	return cells{
		ours.String(), fmt.Sprintf("TLC about %.0f s, %d MB (scaled)", oneDigit(tlc.Seconds()), etcdMegabytes),
		fmt.Sprintf("about %.0f×", oneDigit(float64(tlc)/float64(ours.cpu))),
	}, err
}

func oneDigit(x float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(x)))
	return math.Round(x/unit) * unit
}

func (b *bench) etcdStart() (cells, error) {
	const events = 1000
	// That event is the leader's Ready, whose state etcd's spec does not look at.
	electLeaderAgain := func(trace string, line int) (string, error) {
		return b.rewrite(trace, line, func(text []byte) []byte { return bytes.Replace(text, []byte("Ready"), []byte("BecomeLeader"), 1) })
	}
	return b.sideBySide(b.etcdSpec(events), events, electLeaderAgain)
}

func (b *bench) sideBySide(spec traceSpec, events int, damage damager) (cells, error) {
	ours, ourOutput, err := b.runModel(spec, events, damage)
	if err != nil {
		return cells{}, err
	}
	tlc, output, err := b.tlc(spec.dir, spec.reading(spec.trace), spec.javaFlags, spec.args()...)
	return compare(ours, tlc), cmp.Or(err, sameStates(ourOutput, output))
}

// sameStates compares the outputs of the two tools, unless TLC did not run.
func sameStates(ours, tlc []byte) error {
	if theirs := figure(distinctStates, tlc); tlc != nil && theirs != figure(distinctStates, ours) {
		return fmt.Errorf("TLC found %d distinct states, and tracecheck %d", theirs, figure(distinctStates, ours))
	}
	return nil
}

// runModel measures `tracecheck model`, and makes sure that it stops one step short when the last event is wrong.
func (b *bench) runModel(spec traceSpec, events int, damage damager) (cost, []byte, error) {
	model := b.traceSpecJob(spec)
	ours, accepted, err := b.median(model)
	if err != nil || damage == nil {
		return ours, accepted, err
	}
	damaged, err := damage(spec.trace, events)
	if err != nil {
		return cost{}, nil, err
	}
	model.env, model.exit = spec.reading(damaged), spec.stopsShort
	_, rejected, err := model.once()
	if want, got := figure(searchDepth, accepted)-1, figure(searchDepth, rejected); err == nil && got != want {
		err = fmt.Errorf("with its last event wrong, the trace was followed to depth %d, not %d", got, want)
	}
	return ours, accepted, err
}

func (b *bench) traceSpecJob(spec traceSpec) job {
	return job{dir: spec.dir, env: spec.reading(spec.trace), args: slices.Concat([]string{b.tool("tracecheck"), "model"}, spec.javaFlags, spec.args())}
}

func (s traceSpec) reading(trace string) []string {
	return append(slices.Clip(s.env), s.traceVariable+"="+trace)
}

func (s traceSpec) args() []string {
	return []string{"-lncheck", "final", "-config", s.module + ".cfg", s.module + ".tla"}
}

var (
	distinctStates = regexp.MustCompile(`([\d,]+) distinct states found`)
	searchDepth    = regexp.MustCompile(`state graph search is (\d+)`)
)

// figure is the last number that the pattern finds, or 0.
func figure(pattern *regexp.Regexp, output []byte) (n int) {
	for _, found := range pattern.FindAllSubmatch(output, -1) {
		n, _ = strconv.Atoi(string(bytes.ReplaceAll(found[1], []byte(","), nil)))
	}
	return n
}
