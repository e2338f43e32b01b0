package report

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// CoverageText is the coverage as the text format writes it.
func (s *Summary) CoverageText() string {
	var text strings.Builder
	_ = write(&text, s.coverageLines(false), false) // a Builder takes anything
	return text.String()
}

func (s *Summary) coverageLines(verbose bool) (lines []line) {
	for _, c := range s.Coverage {
		taken, total := c.Count()
		lines = append(lines, nil, line{
			{strong, "coverage of " + c.Module},
			{normal, fmt.Sprintf(": %d of %d actions and branches were taken (%s)", taken, total, c.percent())},
		})
		var never []string
		for _, action := range c.Actions {
			if action.Taken == 0 {
				never = append(never, action.Name)
			}
			lines = append(lines, countLine(action.Taken, action.Name, action.Spec))
			for _, branch := range action.Branches {
				if action.Taken > 0 || verbose {
					lines = append(lines, countLine(branch.Taken, "  "+branch.Text, branch.Spec))
				}
			}
		}
		lines = append(lines, plainLine("  actions never taken: %s", names(never)), plainLine("  variables that no event pinned: %s", names(openVariables(c.Variables))))
		if open := openArguments(c.Arguments); open != nil {
			lines = append(lines, plainLine("  arguments that no event pinned: %s", names(open)))
		}
		lines = append(lines, alternativeLines(c.Alternatives)...)
	}
	return lines
}

// Unpinned names the variables and arguments that no event pinned.
func (c SpecCoverage) Unpinned() []string {
	return append(openVariables(c.Variables), openArguments(c.Arguments)...)
}

func openVariables(variables []checker.VariableCoverage) (open []string) {
	for _, variable := range variables {
		if !variable.Pinned {
			open = append(open, variable.Name)
		}
	}
	return open
}

func openArguments(arguments []checker.ArgumentCoverage) (open []string) {
	for _, argument := range arguments {
		if !argument.Pinned {
			open = append(open, argument.Name+" of "+argument.Action)
		}
	}
	return open
}

func alternativeLines(alternatives []checker.AlternativeCoverage) (lines []line) {
	if len(alternatives) == 0 {
		return nil
	}
	taken := 0
	for _, a := range alternatives {
		taken += int(min(a.Taken, 1))
		lines = append(lines, countLine(a.Taken, a.Action+": "+a.Text, a.Spec))
	}
	return append([]line{plainLine("  %d of %d alternatives of guards were taken", taken, len(alternatives))}, lines...)
}

func countLine(taken int64, what string, at checker.Position) line {
	count := span{normal, strconv.FormatInt(taken, 10)}
	if taken == 0 {
		count = span{bad, "never"}
	}
	count.text = fmt.Sprintf("%10s  ", count.text)
	return line{count, {normal, what}, {faint, fmt.Sprintf("  %s:%d", filepath.Base(at.File), at.Line)}}
}
