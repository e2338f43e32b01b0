package pluscal

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// The Java translator's checksums would make TLC call a new translation stale.
var checksums = regexp.MustCompile(`(?i)(BEGIN[ \t]+TRANSLATION)[ \t]+\([ \t]*ch(ec)?ksum\(.*(STRING|")[ \t]*\)`)

var moduleName = regexp.MustCompile(`MODULE\s+(\w+)`)

// Rewrite returns the file with a fresh translation, and says what was wrong with the one that it had.
// A file whose translation agrees with its algorithm gives nil for both.
func Rewrite(path string, data []byte) (rewritten []byte, outdated *source.Error, err error) {
	defer source.Catch(&err)
	module, err := syntax.ParseModule(path, data)
	if err != nil {
		// The fault may be in the translation, as after a merge.
		if module, _ = syntax.ParseModule(path, blankTranslation(path, data)); module == nil {
			return nil, nil, err
		}
	}
	module, l := firstWithAlgorithm(module)
	outdated = source.Errorf(l.start, "the algorithm has no translation")
	if committed := l.committed(module); len(committed) > 0 {
		if _, outdated = l.compare(committed); outdated == nil {
			return nil, nil, nil
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		source.Fail(l.start, "the file is UTF-16, which TLC cannot read: save it as UTF-8")
	}
	t := l.translate(readOptions(l.file))
	before, after := l.around("\n")
	t.parse(before, after, module.At.Start)

	byteOrderMark := ""
	if bytes.HasPrefix(data, []byte("\uFEFF")) {
		byteOrderMark = "\uFEFF"
	}
	text := l.file.Text
	lineBreak := cmp.Or(text[endOfLine(text, l.start.Start):nextLine(text, l.start.Start)], "\n")
	before, after = l.around(lineBreak)
	marker := startOfLine(before, len(strings.TrimRight(before, "\r\n")))
	before = before[:marker] + checksums.ReplaceAllString(before[marker:], "$1")
	return []byte(byteOrderMark + before + strings.ReplaceAll(t.text.String(), "\n", lineBreak) + after), outdated, nil
}

// firstWithAlgorithm looks at the first module of a file, and then at those that follow it.
func firstWithAlgorithm(first *syntax.Module) (*syntax.Module, *layout) {
	if l := layoutOf(first); l != nil {
		return first, l
	}
	for _, header := range moduleName.FindAllStringSubmatch(first.At.File.Text[first.At.End:], -1) {
		if module, _ := syntax.ParseCompanion(first.At.File, header[1]); module != nil && layoutOf(module) != nil {
			return module, layoutOf(module)
		}
	}
	panic(source.Errorf(first.Name.At, "the module has no PlusCal algorithm: one starts with `--algorithm`, inside `(*` and `*)`"))
}

// blankTranslation puts spaces in place of a translation, and keeps its lines.
func blankTranslation(path string, data []byte) []byte {
	between, _ := findMarkers(source.Span{File: source.NewFile(path, string(data)), End: len(data)})
	blanked := bytes.Clone(data)
	for i := between.start; i < between.end; i++ {
		if blanked[i] != '\n' && blanked[i] != '\r' {
			blanked[i] = ' '
		}
	}
	return blanked
}
