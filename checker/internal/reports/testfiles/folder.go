package testfiles

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/search/generate"
)

// receiptName is the file in which Save lists what it wrote, as sha256sum would.
const receiptName = ".tracecheck-generate"

// Save writes numbered tests into a folder, which it makes if need be, and returns their paths. Unless it is to add to
// them, it first removes the tests that an earlier Save left there and that nobody has edited. No other file changes.
func (w *Writer) Save(folder string, tests []generate.Test, add bool) (paths []string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	receipt, _ := os.ReadFile(filepath.Join(folder, receiptName)) // without one, every file is the user's
	if !add {
		if err := removeUnedited(folder, string(receipt)); err != nil {
			return nil, err
		}
		receipt = nil
	}
	last, err := lastNumber(folder)
	width := max(len(strconv.Itoa(last+len(tests))), 3)
	for i := 0; i < len(tests) && err == nil; i++ {
		name, text := fmt.Sprintf("%0*d-%s", width, last+i+1, w.Name(tests[i])), w.Text(tests[i])
		paths, receipt = append(paths, filepath.Join(folder, name)), append(receipt, receiptLine(name, text)...)
		err = os.WriteFile(paths[i], text, 0o666)
	}
	return paths, errors.Join(err, os.WriteFile(filepath.Join(folder, receiptName), receipt, 0o666))
}

func receiptLine(name string, text []byte) string {
	return fmt.Sprintf("%x  %s\n", sha256.Sum256(text), name)
}

func removeUnedited(folder, receipt string) error {
	for line := range strings.Lines(receipt) {
		_, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		path := filepath.Join(folder, filepath.Base(name))
		if text, err := os.ReadFile(path); err == nil && receiptLine(name, text) == strings.TrimSpace(line)+"\n" {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// lastNumber is the highest number with which the name of a file starts, as in 007-Open.log.
func lastNumber(folder string) (last int, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		digits, _, _ := strings.Cut(entry.Name(), "-")
		if number, err := strconv.ParseInt(digits, 10, 32); err == nil {
			last = max(last, int(number))
		}
	}
	return last, err
}
