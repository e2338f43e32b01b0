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
	"strconv"
	"time"
)

// specs gathers the generated traces' specs in one folder, as TLC wants them.
func (b *bench) specs() (string, error) {
	dir := filepath.Join(b.work, "specs")
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	if err := os.CopyFS(dir, os.DirFS(b.inputs)); err != nil {
		return "", err
	}
	lease := filepath.Join(b.inputs, "../cases/specs/Lease")
	_, _, err := job{args: []string{"cp", lease + ".tla", lease + ".cfg", dir}}.once()
	return dir, err
}

// trace saves a command's output under a name, unless that is done.
func (b *bench) trace(name string, command ...string) (string, error) {
	path := filepath.Join(b.work, name+".log")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return path, nil
	} else if err != nil {
		return "", err
	}
	cmd := job{args: command}.command()
	cmd.Stdout, cmd.Stderr = file, os.Stderr
	return path, cmp.Or(cmd.Run(), file.Close())
}

func (b *bench) generate(spec string, events int) (string, error) {
	count := strconv.Itoa(events)
	return b.trace(spec+count, filepath.Join(b.inputs, "generate"), spec, count, "42")
}

func (b *bench) checkGenerated(spec string, events int) (cost, error) {
	dir, specsErr := b.specs()
	trace, err := b.generate(spec, events)
	if err := cmp.Or(specsErr, err); err != nil {
		return cost{}, err
	}
	specFlag := "--spec=" + filepath.Join(dir, spec+".tla")
	ours, _, err := b.median(job{args: []string{b.tool("tracecheck"), specFlag, trace}})
	if err != nil {
		return cost{}, err
	}
	return ours, b.rejectsDamaged(b.damage, trace, events+1, specFlag)
}

// both measures tracecheck on a generated trace, and TLC on the trace spec that makes the same check.
func (b *bench) both(spec string, events int) (ours, tlc cost, err error) {
	if ours, err = b.checkGenerated(spec, events); err != nil {
		return ours, tlc, err
	}
	dir, specsErr := b.specs()
	trace, err := b.generate(spec, events)
	if err := cmp.Or(specsErr, err); err != nil {
		return ours, tlc, err
	}
	tlc, _, err = b.tlc(dir, []string{"JSON=" + trace}, nil, "Trace"+spec+".tla")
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

// decodeLease times the yardstick: reading a million Lease events with encoding/json, and doing nothing with them.
func (b *bench) decodeLease() (time.Duration, error) {
	trace, err := b.generate("Lease", 1_000_000)
	if err != nil {
		return 0, err
	}
	start := time.Now()
	err = eachLine(trace, func(_ int, line []byte) error {
		var event any
		return json.Unmarshal(line, &event)
	})
	return time.Since(start), err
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
