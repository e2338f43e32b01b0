//go:build unix

// Command bench measures tracecheck, against TLC and against itself. Run it through scripts/bench.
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
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

type bench struct {
	root, work     string // the repository; a scratch folder that holds the built commands
	etcd, twoPhase string
	examples       string // a checkout of tlaplus/Examples
	baseline       string // another build of tracecheck
	tlcPath        string
	runs           int
	span           time.Duration
}

// A section is one table.
type section struct {
	title string
	rows  func(*bench) []row
}

var sections []section

// addSection is for the init function of the file that holds the rows. Tables come in the order of those files' names.
func addSection(title string, rows func(*bench) []row) {
	sections = append(sections, section{title, rows})
}

// A row is one line of a table.
type row struct {
	name    string
	needs   string // a path without which the row is skipped
	measure func() (cells, error)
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
	pflag.StringVar(&b.baseline, "baseline", "", "another tracecheck `binary`, to measure side by side")
	pflag.StringVar(&b.etcd, "etcd", "", "a `checkout` of etcd-io/raft")
	pflag.StringVar(&b.twoPhase, "twophase", "", "a `checkout` of lbinria/TwoPhase")
	pflag.StringVar(&b.examples, "examples", "", "a `checkout` of tlaplus/Examples")
	pflag.StringVar(&b.tlcPath, "tlc", "", "the class `path` of a TLC with the Community Modules; without it only tracecheck runs")
	pflag.IntVar(&b.runs, "runs", 5, "take the median of at least this many runs of tracecheck; TLC runs once")
	pflag.DurationVar(&b.span, "span", 10*time.Second, "repeat short runs for this long, as a shared machine is slow or fast for seconds on end")
	only := pflag.String("only", "", "measure the rows whose name or table matches this `regexp`")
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
	if err := b.anchorPaths(); err != nil {
		return err
	}
	if *plot != "" {
		return b.plot(*plot)
	}
	return b.tables(wanted)
}

// anchorPaths makes the paths absolute, as the runs start in other folders.
func (b *bench) anchorPaths() error {
	classPath := filepath.SplitList(b.tlcPath)
	paths := []*string{&b.baseline, &b.etcd, &b.twoPhase, &b.examples}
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

func (b *bench) tables(wanted *regexp.Regexp) error {
	fmt.Printf("%s, %s/%s, %d cores. Times are wall / CPU.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, s := range sections {
		rows := slices.DeleteFunc(s.rows(b), func(r row) bool { return !wanted.MatchString(s.title) && !wanted.MatchString(r.name) })
		if len(rows) > 0 {
			fmt.Printf("\n## %s\n\n| Work | tracecheck | Against | Result |\n| --- | --- | --- | --- |\n", s.title)
		}
		for _, r := range rows {
			c := cells{result: "skipped: no input"}
			if _, err := os.Stat(r.needs); err == nil {
				if c, err = r.measure(); err != nil {
					return fmt.Errorf("%s: %w", r.name, err)
				}
			}
			fmt.Printf("| %s | %s | %s | %s |\n", r.name, c.ours, c.theirs, c.result)
		}
	}
	return nil
}
