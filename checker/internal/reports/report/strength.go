package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/search/strength"
)

// Unless it is verbose, a report of strength shows so many rows, and so many things to log in each.
const (
	shownRows   = 12
	shownPlaces = 4
)

// Strength writes what got through of the damages to a spec's traces.
func Strength(r *strength.Report, o Options) error {
	lines := []line{{
		{strong, "strength of " + r.Module},
		{normal, fmt.Sprintf(": %d of %d damaged traces were caught (%s), from %s", r.Caught, r.Caught+r.Missed,
			percent(r.Caught, r.Caught+r.Missed), counted(r.Events, "event"))},
	}}
	if r.Commuting+r.Inconclusive > 0 {
		lines = append(lines, plainLine("  not in the score: %s of steps that commute, %d inconclusive", counted(r.Commuting, "swap"), r.Inconclusive))
	}
	if r.Unlogged != nil {
		lines = append(lines, plainLine("  never logged: %s", names(r.Unlogged)))
	}
	rows := slices.DeleteFunc(slices.Clone(r.Rows), func(row *strength.Row) bool { return row.Missed == 0 })
	if len(rows) > 0 {
		lines = append(lines, line{{strong, "got through:"}})
	}
	for i, row := range rows {
		if i == shownRows && !o.Verbose {
			lines = append(lines, line{{faint, fmt.Sprintf("  and %d more; -v shows all", len(rows)-i)}})
			break
		}
		lines = append(lines, missedLines(row, o.Verbose)...)
	}
	return write(o.Out, append(lines, droppedLines(r.Dropped)...), o.Colour)
}

func missedLines(row *strength.Row, verbose bool) []line {
	what, example := fmt.Sprintf("%s %s", row.Action, row.Damage), fmt.Sprintf("%s:%d", row.Example.File, row.Example.Line)
	advice := "the state is the same either way, so no further field would show it"
	switch row.Damage {
	case strength.Changed:
		what = fmt.Sprintf("%s with a wrong %s", row.Action, row.Field)
		example += fmt.Sprintf(", %s for %s", pattern.Abridge(row.Example.To), pattern.Abridge(row.Example.From))
		advice = "no further field would show it: the spec allows both values"
	case strength.Swapped:
		what += " with the next event"
	case strength.Dropped, strength.Repeated:
	}
	if places := row.Log; places != nil {
		if !verbose {
			places = places[:min(len(places), shownPlaces)]
		}
		if advice = "to catch it, log " + strings.Join(places, " or "); row.Damage == strength.Dropped || row.Damage == strength.Swapped {
			advice += " in the next event"
		}
	}
	count := fmt.Sprintf("%d of %d", row.Missed, row.Caught+row.Missed)
	return []line{{{bad, fmt.Sprintf("%10s  ", count)}, {normal, what}, {faint, "  " + example}}, plainLine("%14s%s", "", advice)}
}

// droppedLines names once the fields that are dropped for every action in the list.
func droppedLines(dropped map[string][]string) (lines []line) {
	actions := slices.Sorted(maps.Keys(dropped))
	if actions == nil {
		return nil
	}
	common := slices.DeleteFunc(slices.Clone(dropped[actions[0]]), func(field string) bool {
		return slices.ContainsFunc(actions, func(action string) bool { return !slices.Contains(dropped[action], field) })
	})
	lines = []line{{{strong, "fields that the map drops:"}}}
	if len(common) > 0 {
		lines = append(lines, plainLine("  %s: %s", strings.Join(actions, ", "), strings.Join(common, " ")))
	}
	for _, action := range actions {
		if own := slices.DeleteFunc(slices.Clone(dropped[action]), func(f string) bool { return slices.Contains(common, f) }); len(own) > 0 {
			lines = append(lines, plainLine("  %s: %s", action, strings.Join(own, " ")))
		}
	}
	return lines
}
