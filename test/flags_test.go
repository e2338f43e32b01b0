package test

import (
	"regexp"
	"strings"
	"testing"
)

var (
	flagPattern = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S)?`)
	rowPattern  = regexp.MustCompile(`(?m)^  (\w+)  `)
)

// TestFlags reads the commands and their flags from --help, as a user would.
func TestFlags(t *testing.T) {
	var features []string
	add := func(words ...string) {
		code, help, _ := run(t, append(words, "--help")...)
		name := strings.Join(words, " ")
		if code != 0 || !strings.HasPrefix(help, name) {
			return // not every system has every command
		}
		features = append(features, name)
		for _, found := range flagPattern.FindAllStringSubmatch(help, -1) {
			for _, spelling := range strings.Fields(found[1] + " " + found[2]) {
				if found[3] != "" {
					spelling += " VALUE"
				}
				features = append(features, name+" "+spelling)
			}
		}
	}
	for _, command := range listed(t, "tracecheck", "Commands:") {
		add("tracecheck", command)
	}
	for _, command := range listed(t, "cluster", "Commands:") {
		for _, system := range listed(t, "cluster", "Systems:") {
			add("cluster", command, system)
		}
	}
	keepsPromises(t, "testdata/flags.txt", features)
}

// listed gives the names in the table under a heading of a program's help.
func listed(t *testing.T, program, heading string) (names []string) {
	_, help, _ := run(t, program, "--help")
	_, table, _ := strings.Cut(help, heading)
	table, _, _ = strings.Cut(table, "\n\n")
	for _, row := range rowPattern.FindAllStringSubmatch(table, -1) {
		names = append(names, row[1])
	}
	return names
}
