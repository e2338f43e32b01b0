package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// run is the logs that get one verdict.
type run struct {
	logs  []checker.Log
	fault error // of the one log, which is a folder that gives none
	shard *checker.Shard
}

// traceEndings are those of the files that are taken from a folder, also with .gz after them.
const traceEndings = ".log .jsonl .ndjson .json .trace"

// plan turns the operands into the runs that this process checks.
func (c *checking) plan(term *terminal, operands []string) ([]run, error) {
	runs, err := runsOf(term, operands, c.merge)
	if err != nil {
		return nil, err
	}
	mine := c.shard.pick(runs)
	if len(mine) == 0 {
		term.say("tracecheck: shard %d/%d has none of the %d runs", c.shard.index, c.shard.count, len(runs))
	}
	return mine, nil
}

func runsOf(term *terminal, operands []string, merge bool) (runs []run, _ error) {
	seen := map[string]bool{}
	for _, operand := range operands {
		if strings.HasSuffix(operand, ".tla") || strings.HasSuffix(operand, ".cfg") {
			return nil, usagef("%s is not a trace; give a spec with --spec, and its model with --config", operand)
		}
		files, err := expand(term, operand)
		if err != nil {
			runs = append(runs, run{logs: []checker.Log{checker.File(operand)}, fault: err})
		}
		for _, file := range files {
			log := checker.File(file)
			if file == "-" {
				log.Reader = term.stdin
			} else if absolute, err := filepath.Abs(file); err == nil {
				file = absolute
			}
			if !seen[file] { // a log that is merged with itself would be taken for two nodes
				seen[file], runs = true, append(runs, run{logs: []checker.Log{log}})
			}
		}
	}
	if merge {
		runs = []run{joined(runs)}
	}
	return runs, nil
}

func joined(runs []run) (all run) {
	for _, r := range runs {
		if r.fault != nil {
			return r
		}
		all.logs = append(all.logs, r.logs...)
	}
	return all
}

// expand lists the traces under a folder in the order of their names. Any other operand stands for itself.
func expand(term *terminal, operand string) (traces []string, err error) {
	if info, err := os.Stat(operand); operand == "-" || err != nil || !info.IsDir() {
		return []string{operand}, nil
	}
	var others []string
	err = fs.WalkDir(os.DirFS(operand), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		ending := filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
		switch hidden := name != "." && strings.HasPrefix(entry.Name(), "."); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), ending == ".tla", ending == ".cfg":
		case slices.Contains(strings.Fields(traceEndings), ending):
			traces = append(traces, filepath.Join(operand, name))
		default:
			others = append(others, name)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read all of the folder: %w", err)
	case traces == nil:
		return nil, errors.New("the folder holds no trace: no file's name ends in one of " + traceEndings)
	case others != nil:
		const named = 3
		if len(others) > named+1 {
			others = append(others[:named], fmt.Sprintf("and %d more", len(others)-named))
		}
		term.say("tracecheck: not read from %s, as their names end in none of %s: %s", operand, traceEndings, strings.Join(others, ", "))
	}
	return traces, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
