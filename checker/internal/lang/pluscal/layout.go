package pluscal

import (
	"regexp"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

const (
	beginMarker = `\* BEGIN TRANSLATION`
	endMarker   = `\* END TRANSLATION`
)

var (
	beginWords = regexp.MustCompile(`BEGIN[ \t]+TRANSLATION`)
	endWords   = regexp.MustCompile(`END[ \t]+TRANSLATION`)
	// A marker's words come first in their comment.
	beforeMarker = regexp.MustCompile(`(^|\\\*|\(\*)\W*$`)
)

// layout says where a module has its algorithm and its translation.
type layout struct {
	file  *source.File
	start source.Span // `--algorithm`
	end   int         // the algorithm ends before this

	// translation is the lines between the two markers. Without markers, it is empty and follows the algorithm's comment.
	translation stretch
	hasMarkers  bool
}

// layoutOf returns nil for a module without an algorithm. One that has the markers may keep its algorithm before its
// first line or after its last.
func layoutOf(module *syntax.Module) *layout {
	file := module.At.File
	if module.Algorithm.File == nil && !strings.Contains(file.Text, "TRANSLATION") {
		return nil
	}
	l := &layout{file: file, translation: stretch{module.Algorithm.End, module.Algorithm.End}}
	places := []source.Span{module.Algorithm}
	if between, ok := findMarkers(module.At); ok {
		l.translation, l.hasMarkers = between, true
		places = append(places, source.Span{File: file, End: module.At.Start}, source.Span{File: file, Start: module.At.End, End: endOfEpilogue(module)})
	}
	for _, place := range places {
		if place.File == nil {
			continue
		}
		for l.start = range syntax.Algorithms(place) {
			l.end = place.End
			return l
		}
	}
	return nil
}

// endOfEpilogue stops before another module, which may have an algorithm of its own.
func endOfEpilogue(module *syntax.Module) int {
	text := module.At.File.Text
	if i := strings.Index(text[module.At.End:], "- MODULE "); i >= 0 {
		return module.At.End + i
	}
	return len(text)
}

// findMarkers returns the lines between the two.
func findMarkers(in source.Span) (between stretch, ok bool) {
	begin, ok := findMarker(beginWords, in)
	if !ok {
		return stretch{}, false
	}
	in.Start = min(nextLine(in.File.Text, begin), in.End)
	end, ok := findMarker(endWords, in)
	if !ok {
		return stretch{}, false
	}
	return stretch{in.Start, startOfLine(in.File.Text, end)}, true
}

func findMarker(words *regexp.Regexp, in source.Span) (offset int, ok bool) {
	const longestLead = 200
	text := in.File.Text
	for _, match := range words.FindAllStringIndex(text[in.Start:in.End], -1) {
		start := in.Start + match[0]
		lead := text[max(0, start-longestLead):start]
		if beforeMarker.MatchString(lead[startOfLine(lead, len(lead)):]) {
			return start, true
		}
	}
	return 0, false
}

func startOfLine(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

func endOfLine(text string, offset int) int {
	if i := strings.IndexAny(text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(text)
}

func nextLine(text string, offset int) int {
	end := endOfLine(text, offset)
	if strings.HasPrefix(text[end:], "\r\n") {
		return end + 2
	}
	return min(end+1, len(text))
}

// around returns the text before and after the translation's place, with the markers added if they are missing.
func (l *layout) around(lineBreak string) (before, after string) {
	text := l.file.Text
	before, after = text[:l.translation.start], text[l.translation.end:]
	if l.hasMarkers {
		return before, after
	}
	// The rest of the comment's last line stays there, if it holds no TLA+.
	rest := after[:endOfLine(after, 0)]
	if trimmed := strings.TrimSpace(rest); trimmed == "" || strings.HasPrefix(trimmed, `\*`) {
		return before + rest + lineBreak + beginMarker + lineBreak, endMarker + after[len(rest):]
	}
	return before + lineBreak + beginMarker + lineBreak, endMarker + lineBreak + after
}

// committed lists the units of the module that stand between the markers.
func (l *layout) committed(module *syntax.Module) (units []syntax.Unit) {
	for _, unit := range module.Units {
		if at := placeOf(unit); l.translation.holds(stretch{at.Start, at.End}) {
			units = append(units, unit)
		}
	}
	return units
}

func placeOf(unit syntax.Unit) source.Span {
	switch u := unit.(type) {
	case *syntax.Declaration:
		return u.Names[0].At
	case *syntax.Definition:
		return u.At
	case *syntax.Instance:
		return u.At
	case *syntax.Statement:
		return u.At
	}
	return unit.(*syntax.Module).Name.At
}
