package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// shard is the value of --shard; its count is 0 if that was not given.
type shard struct{ index, count int }

func (s *shard) set(text string) error {
	index, count, _ := strings.Cut(text, "/")
	s.index, _ = strconv.Atoi(index)
	s.count, _ = strconv.Atoi(count)
	if s.index < 1 || s.index > s.count {
		return errors.New("want I/N with I from 1 to N, such as 2/8")
	}
	return nil
}

// pick sorts the runs by name and deals them out in turn, so the order of the operands does not matter, nor the
// folder in which a machine keeps them all.
func (s shard) pick(runs []run) (mine []run) {
	if s.count == 0 {
		return runs
	}
	type named struct {
		name string
		run
	}
	sorted := make([]named, len(runs))
	for i, r := range runs {
		absolute, _ := filepath.Abs(r.logs[0].Name) // without a working folder no log can be read either
		sorted[i] = named{filepath.ToSlash(absolute), r}
	}
	slices.SortFunc(sorted, func(a, b named) int { return strings.Compare(a.name, b.name) })
	set := sha256.New()
	for _, r := range sorted {
		fmt.Fprintf(set, "%q", strings.TrimPrefix(r.name, commonFolder(sorted[0].name, sorted[len(sorted)-1].name)))
	}
	id := fmt.Sprintf("%.6x", set.Sum(nil))
	for i, r := range sorted {
		if i%s.count == s.index-1 {
			r.shard = &checker.Shard{Index: s.index, Count: s.count, Run: i + 1, Runs: len(runs), Set: id}
			mine = append(mine, r.run)
		}
	}
	return mine
}

func commonFolder(a, b string) string {
	end := 0
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if a[i] == '/' {
			end = i + 1
		}
	}
	return a[:end]
}

// split identifies the runs that were dealt out together.
type split struct {
	set         string
	count, runs int
}

// tally notes which runs of each split have a result.
type tally struct {
	splits []split
	seen   map[split]map[int]bool
}

func (t *tally) add(s checker.Shard) error {
	if s.Count < 1 || s.Run < 1 || s.Run > s.Runs || (s.Run-1)%s.Count != s.Index-1 {
		return errors.New(`"shard" is not as tracecheck writes it`)
	}
	key := split{s.Set, s.Count, s.Runs}
	if t.seen == nil {
		t.seen = map[split]map[int]bool{}
	}
	if t.seen[key] == nil {
		t.splits, t.seen[key] = append(t.splits, key), map[int]bool{}
	}
	if t.seen[key][s.Run] {
		return fmt.Errorf("shard %d/%d has given this result before", s.Index, s.Count)
	}
	t.seen[key][s.Run] = true
	return nil
}

// missing says which shards lack results.
func (t *tally) missing() (messages []string) {
	const named = 20
	for _, s := range t.splits {
		have := map[int]int{}
		for run := range t.seen[s] {
			have[(run-1)%s.count]++
		}
		for i := 0; i < min(s.count, s.runs) && len(messages) < named; i++ {
			switch want := (s.runs-i-1)/s.count + 1; have[i] {
			case want:
			case 0:
				messages = append(messages, fmt.Sprintf("shard %d/%d is missing", i+1, s.count))
			default:
				messages = append(messages, fmt.Sprintf("shard %d/%d is missing %d of its %d results", i+1, s.count, want-have[i], want))
			}
		}
	}
	if messages != nil && len(t.splits) > 1 {
		messages = append(messages, "not all shards were given the same traces and the same number of shards")
	}
	return messages
}

// idle counts the shards that were dealt no run.
func (t *tally) idle() (shards int) {
	for _, s := range t.splits {
		shards += max(0, s.count-s.runs)
	}
	return shards
}
