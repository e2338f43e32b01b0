package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/tracecheck/tracecheck/checker"
)

// jsonWriter writes a line for each run.
type jsonWriter struct{ Options }

func (w jsonWriter) Result(r checker.Result) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return err
	}
	_, err := io.WriteString(w.Out, inertJSON(text.String()))
	return err
}

func (w jsonWriter) Close(s Summary) error {
	return write(w.Err, append(s.coverageLines(w.Verbose), s.problemLines()...), false)
}

// inertJSON is Plain and Inert for compact JSON, whose meaning it keeps: what it escapes can only be inside a string.
func inertJSON(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return runnerCommand.ReplaceAllString(out.String(), `$1\u005b`)
}
