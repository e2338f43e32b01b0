//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

func init() {
	addSection("Logging", func(b *bench) []row { return []row{{"tracer, one Raft event", b.root, b.tracerAgainstSlog}} })
}

var benchmarkLine = regexp.MustCompile(`(?m)^BenchmarkRaftEvent/(\w+)\s+\d+\s+(\d+)`)

func (b *bench) tracerAgainstSlog() (cells, error) {
	_, output, err := job{dir: b.root, args: []string{
		"go", "test", "./impl/internal/raftcore", "-run", "^$", "-bench", "RaftEvent", "-cpu", "1", "-benchtime", "2s",
	}}.once()
	if err != nil {
		return cells{}, err
	}
	each := map[string]time.Duration{}
	for _, line := range benchmarkLine.FindAllSubmatch(output, -1) {
		nanoseconds, err := strconv.Atoi(string(line[2]))
		if err != nil {
			return cells{}, err
		}
		each[string(line[1])] = time.Duration(nanoseconds)
	}
	if each["tracer"] == 0 || each["slog"] == 0 {
		return cells{}, fmt.Errorf("found no figures in:\n%s", output)
	}
	return cells{each["tracer"].String(), "`log/slog`: " + each["slog"].String(), times(each["slog"], each["tracer"])}, nil
}
