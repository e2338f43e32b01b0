package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// Summary is what is known of all runs together. The zero value is empty.
type Summary struct {
	Verdicts map[checker.Verdict]int
	Coverage []SpecCoverage // in the order of first sight
	Problems []Problem
}

// SpecCoverage is the coverage of one module, over all its runs.
type SpecCoverage struct {
	Module string
	checker.Coverage
}

// Problem is a failure of the whole, such as a missing shard. It weighs in the exit code as its verdict does.
type Problem struct {
	Verdict checker.Verdict
	Message string
}

// Add counts a run.
func (s *Summary) Add(r checker.Result) {
	if s.Verdicts == nil {
		s.Verdicts = map[checker.Verdict]int{}
	}
	s.Verdicts[r.Verdict]++
	if r.Coverage == nil || r.Basis == nil {
		return
	}
	i := slices.IndexFunc(s.Coverage, func(c SpecCoverage) bool { return c.Module == r.Basis.Module })
	if i < 0 {
		i, s.Coverage = len(s.Coverage), append(s.Coverage, SpecCoverage{Module: r.Basis.Module})
	}
	s.Coverage[i].Add(r.Coverage)
}

// Has reports whether a run or a problem has this verdict.
func (s *Summary) Has(v checker.Verdict) bool {
	return s.Verdicts[v] > 0 || slices.ContainsFunc(s.Problems, func(p Problem) bool { return p.Verdict == v })
}

// Require adds a problem for each spec of whose actions and branches less than this percentage was taken.
func (s *Summary) Require(percent float64) {
	for _, c := range s.Coverage {
		if taken, total := c.Count(); 100*float64(taken) < percent*float64(total) {
			s.Problems = append(s.Problems, Problem{
				checker.Rejected, fmt.Sprintf("the coverage of %s is %s, below --min-coverage %g", c.Module, c.percent(), percent),
			})
		}
	}
}

func (c SpecCoverage) percent() string { return percent(c.Count()) }

// percent rounds down, so that 100% means all.
func percent(taken, total int) string {
	if taken == total {
		return "100%"
	}
	return fmt.Sprintf("%g%%", float64(1000*taken/total)/10)
}

func (s *Summary) totalLines() []line {
	runs, parts := 0, []string{}
	for _, v := range []checker.Verdict{checker.Accepted, checker.Rejected, checker.Error, checker.Inconclusive} {
		switch n := s.Verdicts[v]; {
		case n == 0:
		case v == checker.Error:
			runs, parts = runs+n, append(parts, counted(n, "error"))
		default:
			runs, parts = runs+n, append(parts, fmt.Sprintf("%d %s", n, v))
		}
	}
	if runs < 2 {
		return nil
	}
	return []line{{{strong, counted(runs, "run") + ": " + strings.Join(parts, ", ")}}}
}

func (s *Summary) problemLines() (lines []line) {
	for _, p := range s.Problems {
		lines = append(lines, line{{bad, "tracecheck: "}, {normal, p.Message}})
	}
	return lines
}
