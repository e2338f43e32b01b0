package step

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// A Location is a place in a spec as TLC gives it: the end is the last character.
type Location struct {
	Module                                     string
	BeginLine, BeginColumn, EndLine, EndColumn int
}

// Locate converts a span.
func Locate(at source.Span) Location {
	if at.File == nil {
		return Location{Module: "--unknown--"}
	}
	end := at.After()
	return Location{strings.TrimSuffix(filepath.Base(at.File.Path), ".tla"), at.Line(), at.Column(), end.Line(), end.Column() - 1}
}

func (l Location) String() string {
	return fmt.Sprintf("line %d, col %d to line %d, col %d of module %s", l.BeginLine, l.BeginColumn, l.EndLine, l.EndColumn, l.Module)
}
