//go:build unix

package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func init() {
	addSection("Histories", func(b *bench) []row {
		return []row{
			{"Porcupine's 108 test histories", b.root, b.porcupinesHistories},
			{"1,000,000 calls by 16 clients on 100 keys", b.root, func() (cells, error) { return b.longHistory(false) }},
			{"the same, with a stale read near the end", b.root, func() (cells, error) { return b.longHistory(true) }},
		}
	})
}

type timedCall struct {
	Node   int    `json:"node"`
	Action string `json:"action"`
	Args   []any  `json:"args"`
	Start  int    `json:"start"`
	End    int    `json:"end,omitempty"`
}

func writeHistory(to io.Writer, spec string, calls []timedCall) error {
	buffer := bufio.NewWriter(to)
	lines := json.NewEncoder(buffer)
	err := lines.Encode(map[string]any{"tracecheck": 2, "spec": spec})
	for _, c := range calls {
		err = cmp.Or(err, lines.Encode(c))
	}
	return cmp.Or(err, buffer.Flush())
}

func (b *bench) goCommand(args ...string) (string, error) {
	_, output, err := job{dir: b.root, args: append([]string{"go"}, args...)}.once()
	return strings.TrimSpace(string(output)), err
}

func (b *bench) longHistory(stale bool) (cells, error) {
	if _, err := b.goCommand("build", "-o", b.tool("porcupine"), "./scripts/internal/bench/porcupine"); err != nil {
		return cells{}, err
	}
	trace, err := b.saved(fmt.Sprint("calls-", stale, ".log"), func(to io.Writer) error {
		return writeHistory(to, "RaftStore", storeCalls(1_000_000, stale))
	})
	if err != nil {
		return cells{}, err
	}
	ours, theirs := b.check(trace), job{args: []string{b.tool("porcupine"), trace}}
	if stale {
		ours.exit, theirs.exit = 1, 1
	}
	costs, err := b.inTurn(ours.cost, func() (cost, error) { return decoding(trace) }, theirs.cost)
	result := cpuRatio(costs, "`encoding/json`")
	result.theirs += "; Porcupine: " + costs[2].String()
	return result, err
}

// storeCalls lets 16 clients call without pause. Each call takes effect at a random moment, and is logged as it returns.
func storeCalls(count int, stale bool) []timedCall {
	random, calls, free := rand.New(rand.NewPCG(1, 0)), make([]timedCall, count), make([]int, 16)
	moments, order := make([]int, count), make([]int, count)
	for i := range calls {
		client, lasts := slices.Index(free, slices.Min(free)), 10+random.IntN(2000)
		calls[i] = timedCall{Node: client, Start: free[client], End: free[client] + lasts}
		moments[i], order[i], free[client] = free[client]+random.IntN(lasts), i, calls[i].End+1+random.IntN(50)
	}
	slices.SortFunc(order, func(i, j int) int { return moments[i] - moments[j] })
	written := map[string][]string{}
	for position, i := range order {
		key := "k" + strconv.Itoa(random.IntN(100))
		values := written[key]
		switch last := len(values) - 1; {
		case last < 0 || random.IntN(2) == 0:
			written[key] = append(values, "v"+strconv.Itoa(i))
			calls[i].Action, calls[i].Args = "Put", []any{key, written[key][last+1]}
		case stale && position > count-1000:
			calls[i].Action, calls[i].Args, stale = "Get", []any{key, values[last-3]}, false
		default:
			calls[i].Action, calls[i].Args = "Get", []any{key, values[last]}
		}
	}
	slices.SortStableFunc(calls, func(x, y timedCall) int { return x.End - y.End })
	return calls
}

// porcupinesHistories checks the test data of that module, and holds each verdict to the one that its tests expect.
func (b *bench) porcupinesHistories() (cells, error) {
	const module = "github.com/anishathalye/porcupine"
	_, err := b.goCommand("test", "-c", "-o", b.tool("porcupine.test"), module)
	home, err2 := b.goCommand("list", "-m", "-f", "{{.Dir}}", module)
	tests, err3 := os.ReadFile(filepath.Join(home, "porcupine_test.go"))
	stores, err4 := filepath.Glob(filepath.Join(home, "test_data/kv/*"))
	if err := errors.Join(err, err2, err3, err4); err != nil {
		return cells{}, err
	}
	fits := map[string]bool{}
	for _, test := range regexp.MustCompile(`checkJepsen\(t, (\d+), (\w+)\)`).FindAllStringSubmatch(string(tests), -1) {
		fits[filepath.Join(home, fmt.Sprintf("test_data/jepsen/etcd_%03s.log", test[1]))] = test[2] == "true"
	}
	for _, path := range stores {
		fits[path] = strings.Contains(filepath.Base(path), "-ok")
	}
	ours, want := job{args: []string{b.tool("tracecheck"), "--format=json", "-I", b.specs()}, exit: 1}, map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(fits)) {
		trace, err := b.saved(filepath.Base(path)+".log", func(to io.Writer) error { return convertHistory(to, path) })
		if err != nil {
			return cells{}, err
		}
		ours.args, want[trace] = append(ours.args, trace), fits[path]
	}
	if err := givesVerdicts(ours, want); err != nil {
		return cells{}, err
	}
	theirs := job{dir: home, args: []string{b.tool("porcupine.test"), `-test.run=^Test(EtcdJepsen|Kv\d+Client)`}}
	costs, err := b.inTurn(ours.cost, theirs.cost)
	return cpuRatio(costs, "Porcupine's tests"), err
}

func givesVerdicts(check job, accepted map[string]bool) error {
	_, output, err := check.once()
	got := map[string]bool{}
	for line := range strings.Lines(string(output)) {
		var result struct{ Trace, Verdict string }
		if json.Unmarshal([]byte(line), &result) == nil && (result.Verdict == "accepted" || result.Verdict == "rejected") {
			got[result.Trace] = result.Verdict == "accepted"
		}
	}
	if err == nil && !maps.Equal(got, accepted) {
		err = errors.New("the verdicts differ from Porcupine's")
	}
	return err
}

// Each gives the process, the kind of record, the operation and its values.
var (
	registerRecord = regexp.MustCompile(`- (\d+)\s+:(\w+)\s+:(\w+)\s+(.*)`)
	storeRecord    = regexp.MustCompile(`(\d+), :type :(\w+), :f :(\w+), :key "(.*?)", :value "?(.*?)"?}`)
	registerValue  = regexp.MustCompile(`\d+|nil`)
)

func convertHistory(to io.Writer, path string) error {
	text, err := os.ReadFile(path)
	spec, records := "Cell", registerRecord.FindAllStringSubmatch(string(text), -1)
	if records == nil {
		spec, records = "Texts", storeRecord.FindAllStringSubmatch(string(text), -1)
	}
	var calls []timedCall
	open := map[string]int{}
	for time, record := range records {
		process, kind, operation := record[1], record[2], record[3]
		var args []any
		if spec == "Texts" {
			args = []any{record[4], record[5]}
		} else {
			for _, word := range registerValue.FindAllString(record[4], -1) {
				args = append(args, json.Number(strings.Replace(word, "nil", "-1", 1)))
			}
		}
		if operation == "cas" {
			args = append(args, map[string]any{"ok": true, "fail": false}[kind])
		}
		if kind == "invoke" {
			node, _ := strconv.Atoi(process)
			open[process], calls = len(calls), append(calls, timedCall{Node: node, Action: operation, Args: args, Start: time})
		} else if !strings.Contains(record[0], ":timed-out") {
			calls[open[process]].Args, calls[open[process]].End = args, time
		}
	}
	return cmp.Or(err, writeHistory(to, spec, calls))
}
