// Package source names places in spec and configuration files, and reports faults at them.
package source

import (
	"cmp"
	"fmt"
	"sort"
	"strings"
	"unicode/utf8"
)

// File is the text of one file.
type File struct {
	Path  string
	Text  string
	lines []int // byte offset at which each line starts

	// Both are nil unless the text is generated.
	written *File
	locate  func(start, end int) Origin
}

// NewFile indexes the lines of text, which end in LF, CRLF or CR.
func NewFile(path, text string) *File {
	f := &File{Path: path, Text: text, lines: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			f.lines = append(f.lines, i+1)
		}
	}
	return f
}

// Line returns line n, counted from 1, without its ending.
func (f *File) Line(n int) string {
	end := len(f.Text)
	if n < len(f.lines) {
		end = f.lines[n]
	}
	return strings.TrimRight(f.Text[f.lines[n-1]:end], "\r\n")
}

// Span is a stretch of a file, in byte offsets. The zero Span is no place. In generated text, such as the translation
// of a PlusCal algorithm, its methods speak of the file that the user wrote.
type Span struct {
	File       *File
	Start, End int
}

// Line is the line on which the span starts, counted from 1; 0 for no place.
func (s Span) Line() int {
	if s.File == nil {
		return 0
	}
	s = s.Origin().At
	return sort.SearchInts(s.File.lines, s.Start+1)
}

// Column is the character at which the span starts in its line, counted from 1; 0 for no place.
func (s Span) Column() int {
	if s.File == nil {
		return 0
	}
	s = s.Origin().At
	return utf8.RuneCountInString(s.File.Text[s.File.lines[s.Line()-1]:s.Start]) + 1
}

// Text is the source text of the span.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	o := s.Origin()
	return cmp.Or(o.Wording, o.At.File.Text[o.At.Start:o.At.End])
}

// After is the empty span at the end of s.
func (s Span) After() Span {
	s = s.Origin().At
	s.Start = s.End
	return s
}

func (s Span) String() string {
	if s.File == nil {
		return "(built in)"
	}
	return fmt.Sprintf("%s:%d:%d", s.File.Path, s.Line(), s.Column())
}
