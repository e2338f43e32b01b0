package test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A block is fenced code in a page. A comment on the line before it, such as <!-- file: A.tla -->, is its mark.
type block struct {
	line           int // of the first line of its text
	language       string
	mark, argument string
	lines          []string
}

var markPattern = regexp.MustCompile(`^<!-- ([a-z ]+): (.+) -->$`)

// splitPage returns a page's blocks, and the lines outside them.
func splitPage(page string) (blocks []block, prose []string) {
	var open *block
	var indent, previous string
	number := 0
	for line := range strings.Lines(page) {
		number++
		line = strings.TrimRight(line, "\r\n")
		before, language, isFence := strings.Cut(line, "```")
		isFence = isFence && strings.TrimSpace(before) == ""
		switch {
		case isFence && open == nil:
			open, indent = &block{line: number + 1, language: language}, before
			if mark := markPattern.FindStringSubmatch(previous); mark != nil {
				open.mark, open.argument = mark[1], mark[2]
			}
		case isFence:
			blocks, open = append(blocks, *open), nil
		case open != nil:
			open.lines = append(open.lines, strings.TrimPrefix(line, indent))
		default:
			prose = append(prose, line)
		}
		previous = strings.TrimSpace(line)
	}
	return blocks, prose
}

func (b block) text() string { return strings.Join(b.lines, "\n") + "\n" }

// A command is one of a block's shell commands, with what the page says of its outcome.
type command struct {
	line      int
	text      string
	output    []string
	generated bool // -update rewrites the output
}

// showing returns the page with another output for the command.
func (c command) showing(output, page string) string {
	lines := strings.SplitAfter(page, "\n")
	start := c.line + strings.Count(c.text, "\n")
	return strings.Join(slices.Replace(lines, start, start+len(c.output), output), "")
}

// commands splits an sh or console block. In the latter, the lines that do not start with "$ " are output.
func (b block) commands() (commands []command) {
	continued := false
	for i, line := range b.lines {
		text, prompted := strings.CutPrefix(line, "$ ")
		last := len(commands) - 1
		switch {
		case continued:
			commands[last].text += "\n" + line
		case b.language == "console" && !prompted && last >= 0:
			commands[last].output = append(commands[last].output, line)
			continue
		case line == "" || strings.HasPrefix(line, "#"):
			continue
		default:
			commands = append(commands, command{line: b.line + i, text: text, generated: b.mark == "generated"})
		}
		continued = strings.HasSuffix(line, `\`) || strings.HasSuffix(line, "|")
	}
	return commands
}

var (
	exitPattern  = regexp.MustCompile(`\s# (?:(rejected)|(error)|(inconclusive)|exit (\d+))`)
	needsPattern = regexp.MustCompile(`\s# .*\bneeds \w`)
)

// exitCode is the code that the command's comment announces.
func (c command) exitCode() string {
	found := exitPattern.FindStringSubmatch(c.text)
	switch {
	case found == nil:
		return "0"
	case found[1] != "":
		return "1"
	case found[2] != "":
		return "2"
	case found[3] != "":
		return "3"
	}
	return found[4]
}

func (c command) needsMoreThanGo() bool { return needsPattern.MatchString(c.text) }

// shows reports whether text is what a page shows of it, where "..." stands for anything. How much space lies
// between words does not count.
func shows(shown, text string) bool {
	words := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	parts := strings.Split(shown, "...")
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(words(part))
	}
	return regexp.MustCompile("^" + strings.Join(parts, ".*") + "$").MatchString(words(text))
}

func TestPagesAreReadAsContributingSays(t *testing.T) {
	const page = "Text\n<!-- file: a.sh -->\n```console\n$ a \\\n  b  # rejected: why\nout\n$ c  # needs Java\n```\n"
	blocks, prose := splitPage(page)
	assert.Equal(t, []string{"Text", "<!-- file: a.sh -->"}, prose)
	assert.Equal(t, []string{"file", "a.sh"}, []string{blocks[0].mark, blocks[0].argument})
	commands := blocks[0].commands()
	assert.Equal(t, []command{{4, "a \\\n  b  # rejected: why", []string{"out"}, false}, {7, "c  # needs Java", nil, false}}, commands)
	assert.Equal(t, strings.Replace(page, "out", "one\ntwo", 1), commands[0].showing("one\ntwo\n", page))
	assert.Equal(t, []string{"1", "0"}, []string{commands[0].exitCode(), commands[1].exitCode()})
	assert.Equal(t, []bool{false, true}, []bool{commands[0].needsMoreThanGo(), commands[1].needsMoreThanGo()})

	assert.True(t, shows("a: 1\n...\nz", "a:   1\nb\nc\nz\n"))
	assert.False(t, shows("a: 1\n...\nz", "a: 2\nz\n"))
	assert.False(t, shows("a", "a\nb\n"))
}
