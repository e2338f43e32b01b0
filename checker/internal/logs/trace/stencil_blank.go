package trace

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A blank is a number, or the text of a string, in which the lines of one stencil may differ.
type blank struct {
	start, end int
	number     int64
	kind       blankKind
	escaped    bool // the text must be unquoted
}

type blankKind uint8

const (
	droppedNumber blankKind = iota
	droppedString
	// These are in a pattern or in the clock.
	numberBlank
	stringBlank
	keyBlank // only a key with a digit, as those have that never come again
)

const safeDigits = 18 // always fit in 64 bits

// read finds the end of the blank, or sets it to 0 if the line has no valid one of its kind at its start.
func (b *blank) read(line []byte) {
	if b.kind == numberBlank || b.kind == droppedNumber {
		if b.number, b.end = plainCount(line, b.start); b.end == 0 && b.kind == droppedNumber {
			b.end = numberEnd(line, b.start)
		}
		return
	}
	end, has := stringEnd(line, b.start)
	b.escaped = has&needsCare != 0
	switch {
	case end >= len(line),
		b.kind == keyBlank && (has&digit == 0 || b.escaped || line[b.start] == '#'),
		b.escaped && (!json.Valid(line[b.start-1:end+1]) || !utf8.Valid(line[b.start:end])):
		end = 0
	}
	b.end = end
}

func (b *blank) of(line []byte) []byte { return line[b.start:b.end] }

func (b *blank) inPattern(line []byte) pattern.Blank {
	switch {
	case b.kind == numberBlank:
		return pattern.Blank{Number: b.number}
	case b.escaped:
		return pattern.Blank{Text: pattern.Unquote(line[b.start-1 : b.end+1])}
	}
	return pattern.Blank{Text: b.of(line)}
}

// numberEnd returns the end of a JSON number without a sign, or 0.
func numberEnd(line []byte, start int) (end int) {
	for end = start; end < len(line) && characters[line[end]]&inNumber != 0; {
		end++
	}
	if end == start || line[start] == '-' || !json.Valid(line[start:end]) {
		return 0
	}
	return end
}

// plainCount reads a number that is only a few digits. For any other, end is 0.
func plainCount(line []byte, start int) (n int64, end int) {
	for end = start; end < len(line) && line[end]-'0' <= 9; end++ {
		n = n*10 + int64(line[end]-'0')
	}
	if digits := end - start; digits == 0 || digits > safeDigits || digits > 1 && line[start] == '0' ||
		end < len(line) && characters[line[end]]&inNumber != 0 {
		return 0, 0
	}
	return n, end
}

// The classes of characters.
const (
	digit = 1 << iota
	inNumber
	needsCare // in a string: an escape, a control character, or a part of one beyond ASCII
	endsRun   // a quote or a backslash
)

var characters = func() (classes [256]uint8) {
	for b := range classes {
		if b < ' ' || b >= utf8.RuneSelf {
			classes[b] = needsCare
		}
	}
	for _, b := range "0123456789" {
		classes[b] = digit | inNumber
	}
	for _, b := range ".eE+-" {
		classes[b] = inNumber
	}
	classes['"'], classes['\\'] = endsRun, endsRun
	return classes
}()

// stringEnd returns the place of a string's last quote, or one past the line; and the classes of its characters.
func stringEnd(line []byte, at int) (end int, has uint8) {
	for ; at < len(line); at++ {
		class := characters[line[at]]
		if class&endsRun != 0 {
			if line[at] == '"' {
				break
			}
			at, class = at+1, needsCare
		}
		has |= class
	}
	return at, has
}

func skipSpace(line []byte, at int) int {
	for at < len(line) && line[at] <= ' ' {
		at++
	}
	return at
}
