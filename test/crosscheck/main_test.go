package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/cli"
)

// explorer has `tracecheck model` stand in for TLC.
func explorer(ctx context.Context, folder string, _ []string, args ...string) (ran, error) {
	args = slices.Clone(args)
	args[len(args)-1] = filepath.Join(folder, args[len(args)-1])
	if i := slices.Index(args, "-config"); i >= 0 {
		args[i+1] = filepath.Join(folder, args[i+1])
	}
	return call(ctx, cli.Main, append([]string{"model"}, args...)...), nil
}

func answering(code int, output string, err error) tlcRunner {
	return func(context.Context, string, []string, ...string) (ran, error) {
		return ran{code: code, stdout: output}, err
	}
}

func crosscheck(t *testing.T, tlc tlcRunner, line string) (code int, output string) {
	t.Setenv("TMPDIR", t.TempDir())
	var out strings.Builder
	return run(t.Context(), strings.Fields(line), &out, "specs", tlc), out.String()
}

// withLamp changes to a folder that has a system of two states, and a log of each verdict.
func withLamp(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("specs/lamp", 0o755))
	const header, flip = `{"tracecheck":1,"spec":"Lamp"}` + "\n", `{"action":"Flip","state":{"on":true}}` + "\n"
	for name, text := range map[string]string{
		"specs/lamp/Lamp.tla":   "---- MODULE Lamp ----\nVARIABLE on\nInit == on = FALSE\nFlip == on' = ~on\nNext == Flip\nDark == ~on\n====",
		"specs/lamp/Lamp.cfg":   "INIT Init NEXT Next",
		"specs/lamp/Dark.cfg":   "INIT Init NEXT Next INVARIANT Dark",
		"specs/lamp/models.txt": "# module model outcome\nLamp Lamp.cfg ok\n\nLamp Dark.cfg invariant Dark\n",
		"good.log":              header + flip,
		"bad.log":               header + flip + flip,
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func TestComparisons(t *testing.T) {
	withLamp(t)
	for _, c := range []struct {
		line string
		tlc  tlcRunner
		code int
		says string
	}{
		{"check good.log", explorer, 0, "Agree: 1 traces (0 rejected)"},
		{"check bad.log", explorer, 0, "Agree: 1 traces (1 rejected)"},
		{"check bad.log", answering(0, "", nil), 1, "but TLC accepts"},
		{"check good.log", answering(12, "[matched |-> 0, of |-> 1]", nil), 1, "but TLC rejects after 0"},
		{"check bad.log", answering(12, "[matched |-> 0, of |-> 2]", nil), 1, "rejected after 1 events, but TLC rejects after 0"},
		{"check bad.log", answering(150, "", nil), 1, "but TLC exits with 150"},
		{"check good.log", answering(75, `"No verdict: TLC cannot list Nat"`, nil), 3, "cannot list Nat"},
		{"check good.log", answering(0, "", context.DeadlineExceeded), 3, "ran out of time"},
		{"check good.log bad.log", explorer, 2, "give one at a time"},
		{"check missing.log", explorer, 2, "missing.log"},
		{"models", explorer, 0, "lamp/Dark.cfg: exit code 12 Dark"},
		{"models lamp Lamp.cfg", explorer, 0, "Lamp.cfg: 2 states\nAgree: 0 traces (0 rejected), 1 models"},
		{"models lamp Lamp.cfg", answering(0, "4 states generated, 3 distinct states found", nil), 1, "2 states, but TLC has 3 states"},
		{"models lamp Dark.cfg", answering(12, "Error: Invariant Lit is violated.", nil), 1, "but TLC has exit code 12 Lit"},
		{"models torch", explorer, 2, "nothing to compare"},
		{"traces torch", explorer, 2, "unknown system"},
		{"trace", explorer, 2, "see --help"},
	} {
		code, output := crosscheck(t, c.tlc, c.line)
		assert.Equal(t, c.code, code, "%s: %s", c.line, output)
		assert.Contains(t, output, c.says, c.line)
	}
}

// These numbers meet each system, fault and form.
func TestSamplesKeepTheirVerdictsWhenExported(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	var out strings.Builder
	c := &comparer{tlc: explorer, timeout: time.Hour, score: score{out: &out}}
	for _, number := range []int{7, 15, 25, 34, 36} {
		require.NoError(t, c.sample(t.Context(), newSample(number)))
	}
	assert.Zero(t, c.close(), out.String())
	assert.Positive(t, c.counts[bothAccept])
	assert.Positive(t, c.counts[bothReject])
}
