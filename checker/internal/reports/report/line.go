package report

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// style is the parameter of an escape code that sets how text looks.
type style string

const (
	normal style = ""
	faint  style = "2"
	strong style = "1"
	good   style = "1;32"
	bad    style = "1;31"
	unsure style = "1;33"
)

// span is text of one style, as it came.
type span struct {
	style style
	text  string
}

type line []span

func plainLine(format string, args ...any) line { return line{{normal, fmt.Sprintf(format, args...)}} }

// labelled is an indented line of a table with two columns.
func labelled(label, text string) line {
	return line{{faint, fmt.Sprintf("  %-12s", label)}, {normal, text}}
}

func (l line) render(colour bool) string {
	var text strings.Builder
	for _, s := range l {
		if colour && s.style != normal {
			fmt.Fprintf(&text, "\x1b[%sm%s\x1b[0m", s.style, Plain(s.text))
		} else {
			text.WriteString(Plain(s.text))
		}
	}
	return Inert(strings.TrimRight(text.String(), " "))
}

func render(lines []line, colour bool) string {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.render(colour) + "\n")
	}
	return text.String()
}

func write(w io.Writer, lines []line, colour bool) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := io.WriteString(w, render(lines, colour))
	return err
}

// Plain spells out what would not show as itself on one line: line breaks, escape codes, marks that turn the
// direction of writing, spaces other than the plain one, and bytes that are not UTF-8.
func Plain(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 || !unicode.IsPrint(r) {
			quoted := strconv.QuoteToASCII(text[:size])
			out.WriteString(quoted[1 : len(quoted)-1])
		} else {
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}

// runnerCommand is the start of a command to GitHub Actions, Azure Pipelines or TeamCity, anywhere in a line.
var runnerCommand = regexp.MustCompile(`(##[a-z]*)\[`)

// Inert keeps a CI runner from obeying a line: one that starts with "::", or holds a runnerCommand.
func Inert(line string) string {
	if rest := strings.TrimSpace(line); strings.HasPrefix(rest, "::") {
		line = strings.Replace(line, "::", `\x3a:`, 1)
	}
	return runnerCommand.ReplaceAllString(line, `$1\x5b`)
}

// shorten cuts text down to width characters, and keeps its end, where a message often says what to do.
func shorten(text string, width int) string {
	if utf8.RuneCountInString(text) <= width {
		return text
	}
	runes, tail := []rune(text), width/4
	return string(runes[:width-tail-1]) + "…" + string(runes[len(runes)-tail:])
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Counted is a number with its noun, as in "1 step" and "2 steps".
func Counted(n int, noun string) string { return counted(n, noun) }

// AsText passes on whole lines from a log or a spec, so that no terminal or CI runner obeys them.
func AsText(to io.Writer) io.Writer { return asText{to} }

type asText struct{ to io.Writer }

func (w asText) Write(p []byte) (int, error) {
	lines := strings.Split(string(p), "\n")
	for i, line := range lines {
		lines[i] = Inert(Plain(line))
	}
	_, err := io.WriteString(w.to, strings.Join(lines, "\n"))
	return len(p), err
}
