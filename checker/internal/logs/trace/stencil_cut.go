package trace

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A cutLine is a line taken apart into its stencil and its blanks. It is used again for the next line.
//
// Cutting checks each blank and nothing else. If the stencil is that of a valid event, so is the line.
type cutLine struct {
	stencil []byte
	blanks  []pattern.Blank // those in patterns and in the clock, from index 1
	spans   []span          // of blanks

	seq              int64 // -1 if absent
	time, start, end span  // the values of these keys; empty if absent

	keys   []*spelling // of the last line
	copied int         // how much of the line the stencil covers
}

// A span is a stretch of a line.
type span struct{ start, end, inStencil int }

func (s span) of(line []byte) []byte { return line[s.start:s.end] }

// given returns the text of a value, or "" for null.
func (s span) given(line string) string {
	if s.start == s.end || line[s.start] == 'n' {
		return ""
	}
	return line[s.start:s.end]
}

// A treatment says what becomes of the strings and numbers in the value of a key.
type treatment uint8

const (
	kept    treatment = iota // they stay in the stencil
	dropped                  // they are checked, and left out
	blanked                  // they are left out, and put in blanks
	uncut                    // the line has no stencil
)

func (s *spelling) treatment() treatment {
	switch s.key {
	case argsKey, stateKey, localKey, vcKey:
		return blanked
	case seqKey, timeKey, startKey, endKey:
		return dropped
	case actionKey, nodeKey, sourceKey:
		return kept
	case viaKey, beforeKey, versionKey:
		return uncut
	}
	if s.near != nil { // its value decides whether it is a typo
		return kept
	}
	return dropped
}

const (
	maxCutLine = 16 << 10
	safeDigits = 18 // always fit in 64 bits
)

// cut reports whether the line has a stencil. spellings gives the meaning of keys.
func (c *cutLine) cut(line []byte, spellings *object) bool {
	if len(line) == 0 || len(line) > maxCutLine || line[0] != '{' {
		return false
	}
	c.stencil, c.blanks, c.spans = c.stencil[:0], append(c.blanks[:0], pattern.Blank{}), append(c.spans[:0], span{})
	c.seq, c.time, c.start, c.end, c.copied = -1, span{}, span{}, span{}, 0
	for at, member := 0, 0; line[at] != '}'; member++ {
		key, start := c.key(line, skipSpace(line, at+1), member, spellings)
		if key == nil {
			return false
		}
		end := c.value(line, start, key.treatment())
		if at = skipSpace(line, end); end <= start || at == len(line) {
			return false
		}
		switch key.key {
		case seqKey:
			var after int
			if c.seq, after = plainCount(line, start); after != end {
				return false
			}
		case timeKey:
			c.time = span{start: start, end: end}
		case startKey:
			c.start = span{start: start, end: end}
		case endKey:
			c.end = span{start: start, end: end}
		}
	}
	c.stencil = append(c.stencil, line[c.copied:]...)
	return true
}

// key returns the key of a member and where its value starts, or nil.
func (c *cutLine) key(line []byte, at, member int, spellings *object) (key *spelling, value int) {
	if at == len(line) || line[at] != '"' {
		return nil, 0
	}
	if at++; member < len(c.keys) { // most lines are laid out alike
		key = c.keys[member]
		if end := at + len(key.text); end+1 < len(line) && line[end] == '"' && line[end+1] == ':' && string(line[at:end]) == key.text {
			return key, skipSpace(line, end+2)
		}
	}
	end, has := stringEnd(line, at)
	colon := skipSpace(line, end+1)
	if has&needsCare != 0 || colon >= len(line) || line[colon] != ':' {
		return nil, 0
	}
	if key = spellings.spelling(line[at:end]); member < len(c.keys) {
		c.keys[member] = key
	} else {
		c.keys = append(c.keys, key)
	}
	return key, skipSpace(line, colon+1)
}

// value cuts the value of a member. It returns where that ends, or 0 if the line has no stencil.
func (c *cutLine) value(line []byte, at int, how treatment) (end int) {
	for depth := 0; at < len(line) && how != uncut; {
		switch b := line[at]; {
		case b == '"':
			if at = c.text(line, at+1, how, depth); at == 0 || depth == 0 {
				return at
			}
		case b-'0' <= 9 && how != kept:
			if at = c.number(line, at, how); at == 0 {
				return 0
			}
		case b == '{' || b == '[':
			at, depth = at+1, depth+1
		case depth == 0 && (b == ',' || b == '}' || b <= ' '):
			return at
		case b == '}' || b == ']':
			at, depth = at+1, depth-1
		default:
			at++
		}
	}
	return 0
}

// text cuts a string, given the place after its first quote. It returns the place after its last, or 0.
func (c *cutLine) text(line []byte, start int, how treatment, depth int) int {
	end, has := stringEnd(line, start)
	if end >= len(line) {
		return 0
	}
	text := line[start:end]
	if next := skipSpace(line, end+1); next < len(line) && line[next] == ':' {
		// A key is a blank only within a pattern, and if it has a digit, as those do that never come again.
		switch {
		case how == blanked && (has&needsCare != 0 || string(text) == "#bigint"):
			return 0
		case how != blanked || depth < 2 || has&digit == 0 || text[0] == '#':
			return end + 1
		}
	} else if how == kept {
		return end + 1
	}
	if quoted := line[start-1 : end+1]; has&needsCare != 0 {
		if !json.Valid(quoted) || !utf8.Valid(text) {
			return 0
		}
		if how == blanked {
			text = pattern.Unquote(quoted)
		}
	}
	c.leaveOut(line, start, end, how, pattern.Blank{Text: text})
	return end + 1
}

// number cuts a number, given the place of its first digit. It returns its end, or 0.
func (c *cutLine) number(line []byte, start int, how treatment) int {
	n, end := plainCount(line, start)
	if end == 0 {
		for end = start; end < len(line) && characters[line[end]]&inNumber != 0; {
			end++
		}
		if how == blanked || !json.Valid(line[start:end]) {
			return 0
		}
	}
	c.leaveOut(line, start, end, how, pattern.Blank{Number: n})
	return end
}

func (c *cutLine) leaveOut(line []byte, start, end int, how treatment, blank pattern.Blank) {
	c.stencil, c.copied = append(append(c.stencil, line[c.copied:start]...), '0'), end
	if how == blanked {
		c.blanks, c.spans = append(c.blanks, blank), append(c.spans, span{start, end, len(c.stencil) - 1})
	}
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
