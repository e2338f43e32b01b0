package bind

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

var (
	// A keyword may stand between a comment and the name that it is about.
	keywordBefore = regexp.MustCompile(`(?:\b(?:LOCAL|VARIABLES?|CONSTANTS?|variables?))?[ \t]*$`)
	restOfName    = regexp.MustCompile(`^\w+[ \t]*,?[ \t]*((?:\\\*|\(\*).*)`)
	restOfHeading = regexp.MustCompile(`^\w+(?:\([\w\s,]*\))?\s*(?:==|≜)\s*((?s:\\\*|\(\*))`)
	lineEnds      = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	commentMarks  = regexp.MustCompile(`^\s*(?:\\\*+|\(\*+|\*+\s)?|\s*\*+\)\s*$`)
)

// commentsAt returns the lines of the comments around a name: those that end just above it, and those after it, which
// are on a declaration's own line or open a definition's body.
func commentsAt(at source.Span) (above, after []string) {
	if at.File == nil {
		return nil, nil
	}
	at = at.Origin().At
	before, rest := at.File.Text[:at.Start], lineEnds.Replace(at.File.Text[at.Start:])
	before = keywordBefore.ReplaceAllString(before[strings.LastIndexAny(before, "\r\n")+1:], "")
	if strings.TrimSpace(before) == "" {
		above = commentAbove(at.File, at.Line())
	}
	if found := restOfName.FindStringSubmatch(rest); found != nil {
		after = found[1:]
	} else if found := restOfHeading.FindStringSubmatchIndex(rest); found != nil {
		after = leadingComment(rest[found[2]:])
	}
	return withoutMarks(above), withoutMarks(after)
}

func commentAbove(file *source.File, line int) (lines []string) {
	var pending []string // of a block whose start is yet to come
	for depth := 0; line > 1; line-- {
		text := strings.TrimSpace(file.Line(line - 1))
		isLine := depth == 0 && strings.HasPrefix(text, `\*`)
		if !isLine && depth == 0 && !strings.HasSuffix(text, "*)") {
			break
		}
		if pending = append(pending, text); !isLine {
			depth += strings.Count(text, "*)") - strings.Count(text, "(*")
		}
		if depth <= 0 && !isLine && !strings.HasPrefix(text, "(*") {
			break // it follows some other text, and is about that
		} else if depth <= 0 {
			lines, pending = append(lines, pending...), nil
		}
	}
	slices.Reverse(lines)
	return lines
}

func leadingComment(text string) (lines []string) {
	depth := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if depth == 0 && !strings.HasPrefix(line, `\*`) && !strings.HasPrefix(line, "(*") {
			break
		}
		if depth > 0 || line[0] == '(' {
			depth += strings.Count(line, "(*") - strings.Count(line, "*)")
			if end := strings.LastIndex(line, "*)"); depth <= 0 && end+2 < len(line) {
				return append(lines, line[:end+2])
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func withoutMarks(lines []string) (plain []string) {
	for _, line := range lines {
		plain = append(plain, strings.TrimSpace(commentMarks.ReplaceAllString(line, "")))
	}
	return plain
}

// commentAt is what the spec says of a name, as the lines of a Go comment.
func commentAt(at source.Span) (lines []string) {
	above, after := commentsAt(at)
	prose := anyAnnotation.ReplaceAllString(strings.Join(slices.Concat(above, after), "\n"), "")
	for line := range strings.Lines(strings.ToValidUTF8(prose, "")) {
		line = strings.TrimSpace(strings.Map(func(r rune) rune {
			if !unicode.IsGraphic(r) {
				return ' '
			}
			return r
		}, line))
		// A line of stars or dashes is a frame, and Go would take "+build" for a constraint.
		if strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			lines = append(lines, strings.Replace(line, "+build", "+ build", 1))
		}
	}
	return lines
}
