//go:build unix

package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// specs is the folder of the specs that the rows use.
func (b *bench) specs() string { return filepath.Join(b.root, "scripts/internal/bench/specs") }

// saved writes a file of that name in the scratch folder, unless that is done.
func (b *bench) saved(name string, write func(io.Writer) error) (string, error) {
	path := filepath.Join(b.work, name)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return path, nil
	} else if err != nil {
		return "", err
	}
	return path, cmp.Or(write(file), file.Close())
}

// trace saves a command's output.
func (b *bench) trace(name string, command ...string) (string, error) {
	return b.saved(name+".log", func(file io.Writer) error {
		cmd := job{args: command}.command()
		cmd.Stdout, cmd.Stderr = file, os.Stderr
		return cmd.Run()
	})
}

func (b *bench) generate(w workload) (string, error) { return b.saved(w.String()+".log", w.write) }

func (b *bench) specFlag(w workload) string {
	return "--spec=" + filepath.Join(b.specs(), w.spec+".tla")
}

// check is the job that checks a trace.
func (b *bench) check(trace string, flags ...string) job {
	return job{args: append([]string{b.tool("tracecheck"), trace}, flags...)}
}

func (b *bench) checkGenerated(w workload) (cost, error) {
	trace, err := b.generate(w)
	if err != nil {
		return cost{}, err
	}
	ours, _, err := b.median(b.check(trace, b.specFlag(w)))
	if err != nil {
		return cost{}, err
	}
	return ours, b.rejectsDamaged(b.damage, trace, w.events+1, b.specFlag(w))
}

// both measures tracecheck on a generated trace, and TLC on the trace spec that makes the same check.
func (b *bench) both(w workload) (ours, tlc cost, err error) {
	if ours, err = b.checkGenerated(w); err != nil {
		return ours, tlc, err
	}
	trace, err := b.generate(w)
	if err != nil {
		return ours, tlc, err
	}
	tlc, _, err = b.tlc(b.specs(), []string{"JSON=" + trace}, nil, "Trace"+w.spec+".tla")
	return ours, tlc, err
}

// rejectsDamaged makes sure that a copy of the trace that is wrong in one line is rejected at that line.
func (b *bench) rejectsDamaged(damage damager, trace string, line int, flags ...string) error {
	damaged, err := damage(trace, line)
	if err != nil {
		return err
	}
	_, output, err := job{args: append([]string{b.tool("tracecheck"), "--format=json", damaged}, flags...), exit: 1}.once()
	if err != nil {
		return err
	}
	var result struct{ Failure struct{ Line int } }
	if err := json.Unmarshal(output, &result); err != nil {
		return err
	}
	if result.Failure.Line != line {
		return fmt.Errorf("a copy that is wrong in line %d was rejected at line %d", line, result.Failure.Line)
	}
	return nil
}

// decoding measures the yardstick: reading each line with encoding/json, and doing nothing with it.
func decoding(trace string) (cost, error) {
	start, before := time.Now(), ownCPU()
	err := eachLine(trace, func(_ int, line []byte) error {
		var event any
		return json.Unmarshal(line, &event)
	})
	return cost{wall: time.Since(start), cpu: ownCPU() - before}, err
}

// raftTenths feeds a trace through a pipe, which holds the writer to the checker's pace.
func (b *bench) raftTenths() (cells, error) {
	trace, err := b.trace("raft", b.tool("cluster"), "sim", "raft", "--nodes", "5", "--entries", "50000")
	if err != nil {
		return cells{}, err
	}
	lines, err := countLines(trace)
	if err != nil {
		return cells{}, err
	}
	cmd := job{args: []string{b.tool("tracecheck"), "-"}}.command()
	cmd.Stderr = os.Stderr
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return cells{}, err
	}
	if err := cmd.Start(); err != nil {
		return cells{}, err
	}
	start := time.Now()
	var first time.Duration
	var lastStart time.Time
	out := bufio.NewWriter(pipe)
	err = eachLine(trace, func(n int, line []byte) error {
		switch n {
		case lines / 10:
			first = time.Since(start)
		case lines - lines/10:
			lastStart = time.Now()
		}
		return writeLine(out, line)
	})
	if err := errors.Join(err, out.Flush(), pipe.Close(), cmd.Wait()); err != nil {
		return cells{}, err
	}
	last, whole := time.Since(lastStart), costOf(cmd.ProcessState, time.Since(start))
	ours := fmt.Sprintf("%s s (all %d events: %s)", seconds(last), lines-1, whole)
	return cells{ours, "first tenth: " + seconds(first) + " s", times(last, first)}, b.rejectsDamaged(b.damage, trace, lines)
}

func writeLine(w io.Writer, line []byte) error {
	_, err := fmt.Fprintf(w, "%s\n", line)
	return err
}
