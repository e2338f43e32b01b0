package mapping

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/itchyny/gojq"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

//go:embed library.jq
var libraryText string

// library returns the functions that are written in jq.
func library() []*gojq.FuncDef {
	query, err := gojq.Parse(libraryText)
	if err != nil {
		panic(err)
	}
	return query.FuncDefs
}

// functions returns those that are written in Go.
func functions() []gojq.CompilerOption {
	return []gojq.CompilerOption{
		onString("logfmt", logfmt), onString("tla", tla), onString("millis", millis), onString("_records_in", recordsIn),
	}
}

func onString(name string, f func(string) (any, error)) gojq.CompilerOption {
	return gojq.WithFunction(name, 0, 0, func(input any, _ []any) any {
		text, ok := input.(string)
		if !ok {
			return fmt.Errorf("%s needs a string, not %s", name, gojq.Preview(input))
		}
		result, err := f(text)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return result
	})
}

// logfmt reads key=value pairs, where either side may be quoted as Go does. Words without = are passed over.
func logfmt(line string) (any, error) {
	fields := map[string]any{}
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimLeft(line, " \t") {
		key, rest, err := word(line, "= \t")
		if err != nil { // a stray quote among other words
			key, rest = "", line[1:]
		}
		var isPair bool
		if line, isPair = strings.CutPrefix(rest, "="); !isPair {
			continue
		}
		if fields[key], line, err = word(line, " \t"); err != nil {
			return nil, fmt.Errorf("the value of %s is not a whole quoted string", key)
		}
	}
	return fields, nil
}

// word cuts a quoted string off text, or else all up to one of the characters in ends.
func word(text, ends string) (first, rest string, err error) {
	if strings.HasPrefix(text, `"`) {
		quoted, err := strconv.QuotedPrefix(text)
		first, _ = strconv.Unquote(quoted)
		return first, text[len(quoted):], err
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:], nil
	}
	return text, "", nil
}

func millis(text string) (any, error) {
	if moment, err := time.Parse(time.RFC3339Nano, strings.ToUpper(strings.Replace(text, " ", "T", 1))); err == nil {
		return int(moment.UnixMilli()), nil
	}
	if span, err := time.ParseDuration(text); err == nil {
		return int(span.Milliseconds()), nil
	}
	return nil, fmt.Errorf("%q is neither an RFC 3339 time nor a duration such as 1.5s", record.Show([]byte(text)))
}

// recordsIn reads text as a piece of a log.
func recordsIn(text string) (any, error) {
	var d decoder
	found := []any{}
	records := record.NewReader(strings.NewReader(text), record.Options{MaxLine: len(text)}, new(record.Notes))
	for {
		if _, err := records.Next(d.parse); errors.Is(err, io.EOF) {
			return found, nil
		} else if err != nil {
			return nil, err
		}
		found = append(found, d.value)
	}
}
