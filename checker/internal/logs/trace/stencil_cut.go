package trace

import (
	"bytes"
	"slices"
)

// A cutLine is a valid event with the places of its blanks. It is used again for the next line.
type cutLine struct {
	text   []byte
	blanks []blank // from index 1; the first is the empty one before the line
	values [len(placedKeys)]stretch
}

// placedKeys are those whose value a step takes from the line as it stands.
var placedKeys = [...]key{seqKey, timeKey, startKey, endKey}

// A stretch is where a value is, in every line of one stencil. That of an absent key is empty.
type stretch struct{ start, end mark }

// A mark is a place in a line: so many bytes after the end of a blank.
type mark struct{ blank, offset int }

func (s stretch) in(blanks []blank) (start, end int) {
	return blanks[s.start.blank].end + s.start.offset, blanks[s.end.blank].end + s.end.offset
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

const maxCutLine = 16 << 10

// cut takes an event without fault, and reports whether it has a stencil. spellings gives the meaning of keys.
func (c *cutLine) cut(line []byte, spellings *object) bool {
	if len(line) > maxCutLine || line[0] != '{' {
		return false
	}
	*c = cutLine{text: line, blanks: append(c.blanks[:0], blank{})}
	for at := 0; line[at] != '}'; {
		start := skipSpace(line, at+1) + 1
		end, has := stringEnd(line, start)
		if has&needsCare != 0 {
			return false
		}
		key := spellings.spelling(line[start:end])
		start = skipSpace(line, skipSpace(line, end+1)+1)
		from := c.mark(start)
		if end = c.value(start, key.treatment()); end == 0 {
			return false
		}
		if i := slices.Index(placedKeys[:], key.key); i >= 0 {
			c.values[i] = stretch{from, c.mark(end)}
		}
		at = skipSpace(line, end)
	}
	return true
}

func (c *cutLine) mark(at int) mark {
	last := len(c.blanks) - 1
	return mark{last, at - c.blanks[last].end}
}

// value cuts the value of a member. It returns where that ends, or 0 if the line has no stencil.
func (c *cutLine) value(at int, how treatment) (end int) {
	for depth := 0; at > 0 && how != uncut; {
		switch b := c.text[at]; {
		case b == '"':
			at = c.quoted(at+1, how, depth)
		case b-'0' <= 9 && how == blanked:
			at = c.leaveOut(at, numberBlank)
		case b-'0' <= 9 && how == dropped:
			at = c.leaveOut(at, droppedNumber)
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

// quoted cuts a string, given the place after its first quote. It returns the place after its last, or 0.
func (c *cutLine) quoted(start int, how treatment, depth int) int {
	end, has := stringEnd(c.text, start)
	text, isKey := c.text[start:end], c.text[skipSpace(c.text, end+1)] == ':'
	switch {
	case how == blanked && isKey && (has&needsCare != 0 || bytes.Equal(text, []byte("#bigint"))):
		return 0
	case how == blanked && isKey && depth >= 2: // within a pattern
		c.leaveOut(start, keyBlank)
	case how == blanked && !isKey:
		c.leaveOut(start, stringBlank)
	case how == dropped && !isKey:
		c.leaveOut(start, droppedString)
	}
	return end + 1
}

// leaveOut returns the end of the blank, or 0 if the text there is none of that kind.
func (c *cutLine) leaveOut(start int, kind blankKind) (end int) {
	b := blank{start: start, kind: kind}
	if b.read(c.text); b.end > 0 {
		c.blanks = append(c.blanks, b)
	}
	return b.end
}
