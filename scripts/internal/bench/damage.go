//go:build unix

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// firstLogged ends where the first value that an event logs about the state begins, or the number of a fan-in message.
var firstLogged = regexp.MustCompile(`"(state|local)":(\{"[^"]*":)+\[?"?|"number":`)

// A damager copies a trace, and makes one line wrong.
type damager func(trace string, line int) (string, error)

// damage copies a trace, with a 1 put before a logged number or string of one line.
func (b *bench) damage(trace string, wrong int) (string, error) {
	return b.rewrite(trace, wrong, func(line []byte) []byte {
		found := firstLogged.FindIndex(line)
		if found == nil {
			return line
		}
		return fmt.Appendf(nil, "%s1%s", line[:found[1]], line[found[1]:])
	})
}

// lastWithState returns the last line that damage changes.
func lastWithState(trace string) (last int, err error) {
	err = eachLine(trace, func(n int, line []byte) error {
		if firstLogged.Match(line) {
			last = n
		}
		return nil
	})
	return last, err
}

// repeatLineBefore copies a trace, in which one line has the keys of the line before, but for the first: its seq.
func (b *bench) repeatLineBefore(trace string, wrong int) (string, error) {
	var repeated []byte
	err := eachLine(trace, func(n int, line []byte) error {
		if n == wrong-1 {
			repeated = bytes.Clone(line[bytes.IndexByte(line, ','):])
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return b.rewrite(trace, wrong, func(line []byte) []byte { return slices.Concat(line[:bytes.IndexByte(line, ',')], repeated) })
}

// rewrite copies a trace with one line changed.
func (b *bench) rewrite(trace string, wrong int, change func(line []byte) []byte) (string, error) {
	path := filepath.Join(b.work, "damaged.log")
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	out := bufio.NewWriter(file)
	err = eachLine(trace, func(n int, line []byte) error {
		if n == wrong {
			line = change(line)
		}
		return writeLine(out, line)
	})
	return path, cmp.Or(err, out.Flush(), file.Close())
}

func countLines(path string) (lines int, err error) {
	err = eachLine(path, func(n int, _ []byte) error { lines = n; return nil })
	return lines, err
}

// eachLine never holds a whole trace, because a child's peak memory starts from its parent's.
func eachLine(path string, visit func(n int, line []byte) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, 16<<20) // the header of a long fan-in run holds all its input
	for n := 1; lines.Scan(); n++ {
		if err := visit(n, lines.Bytes()); err != nil {
			return err
		}
	}
	return lines.Err()
}
