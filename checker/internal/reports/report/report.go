// Package report writes results for people and for CI systems.
//
// One function, [describe], lays a result out as lines of styled text; each format wraps those lines in its own
// way. Whatever comes from a log or a spec passes through [Plain] and then through the format's own escaping, so
// it stays text.
package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// Formats lists the values of --format.
func Formats() []string { return []string{"text", "json", "junit", "github"} }

// Options say where and how to write.
type Options struct {
	Out, Err io.Writer // the text format sends errors to Err, and the formats for programs all that is for people
	Colour   bool
	Verbose  bool
}

// Writer writes the results of one command.
type Writer interface {
	// Result writes the result of the next run, or keeps it for Close.
	Result(checker.Result) error
	// Close writes what can be said only of all runs.
	Close(Summary) error
}

// New returns the writer of a format.
func New(format string, o Options) (Writer, error) {
	switch format {
	case "text":
		return &textWriter{Options: o}, nil
	case "json":
		return jsonWriter{o}, nil
	case "junit":
		return &junitWriter{Options: o}, nil
	case "github":
		return githubWriter{o}, nil
	}
	return nil, fmt.Errorf("there is no format %q; the formats are %s", format, strings.Join(Formats(), ", "))
}
