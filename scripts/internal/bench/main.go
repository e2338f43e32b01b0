//go:build unix

// Command bench measures tracecheck against TLC. Run it through scripts/bench.
//
// Each figure is of a whole process. A run counts only if it gives the right verdict, and each trace is also checked
// with its last event made wrong, so that no speed comes from work left undone.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/pflag"
)

type bench struct {
	root, work             string // the repository; a scratch folder that holds the built commands
	inputs, etcd, twoPhase string
	tlcPath                string
	runs                   int
}

// A row is one line of the table.
type row struct {
	name, target string
	needs        string // a folder without which the row is skipped
	measure      func() (cells, error)
}

type cells struct{ ours, theirs, result string }

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	var b bench
	pflag.StringVar(&b.root, "root", "", "")
	pflag.StringVar(&b.work, "work", "", "")
	pflag.StringVar(&b.inputs, "inputs", "", "the `folder` with generate, Replica.tla and the trace specs (default ../shared/bench)")
	pflag.StringVar(&b.etcd, "etcd", "", "a `checkout` of etcd-io/raft")
	pflag.StringVar(&b.twoPhase, "twophase", "", "a `checkout` of lbinria/TwoPhase")
	pflag.StringVar(&b.tlcPath, "tlc", "", "the class `path` of a TLC with the Community Modules; without it only tracecheck runs")
	pflag.IntVar(&b.runs, "runs", 5, "take the median of at least this many runs of tracecheck, over ten seconds or more; TLC runs once")
	only := pflag.String("only", "", "measure the rows whose name matches this `regexp`")
	plot := pflag.String("plot", "", "in place of the table, draw cost against trace length in this SVG `file`, with gnuplot")
	if err := errors.Join(pflag.CommandLine.MarkHidden("root"), pflag.CommandLine.MarkHidden("work")); err != nil {
		return err
	}
	pflag.Usage = func() {
		fmt.Print("usage: scripts/bench [flags]\n\nA row whose input is missing is skipped.\n\n", pflag.CommandLine.FlagUsages())
	}
	pflag.Parse()
	wanted, err := regexp.Compile("(?i)" + *only)
	if err != nil {
		return fmt.Errorf("--only: %w", err)
	}
	if b.runs < 1 {
		return errors.New("--runs must be at least 1")
	}
	if b.inputs == "" {
		b.inputs = filepath.Join(b.root, "../shared/bench")
	}
	if err := b.anchorPaths(); err != nil {
		return err
	}
	if *plot != "" {
		return b.plot(*plot)
	}
	return b.table(wanted)
}

// anchorPaths makes the paths absolute, as the runs start in other folders.
func (b *bench) anchorPaths() error {
	classPath := filepath.SplitList(b.tlcPath)
	paths := []*string{&b.inputs, &b.etcd, &b.twoPhase}
	for i := range classPath {
		paths = append(paths, &classPath[i])
	}
	for _, path := range paths {
		if *path == "" {
			continue
		}
		var err error
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	b.tlcPath = strings.Join(classPath, string(filepath.ListSeparator))
	return nil
}

func (b *bench) table(wanted *regexp.Regexp) error {
	fmt.Printf("%s, %s/%s, %d cores. Times are wall / CPU.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Work | tracecheck | Against | Result | Target |\n| --- | --- | --- | --- | --- |")
	for _, r := range b.rows() {
		if !wanted.MatchString(r.name) {
			continue
		}
		c := cells{result: "skipped: no input"}
		if _, err := os.Stat(r.needs); err == nil {
			if c, err = r.measure(); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
		}
		fmt.Printf("| %s | %s | %s | %s | %s |\n", r.name, c.ours, c.theirs, c.result, r.target)
	}
	return nil
}
