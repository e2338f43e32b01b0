package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
)

// This file reads objects that do not simply fill a line: several lines long, in an array, or with text after them.

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*[mK]")

// plain removes a terminal's colours. JSON cannot hold the escape character unquoted, so nothing of a record is lost.
func plain(line []byte) []byte {
	if bytes.IndexByte(line, 0x1b) < 0 {
		return line
	}
	return colourCode.ReplaceAll(line, nil)
}

// An extent finds where an object ends, given its text piece by piece. It does not check the syntax.
type extent struct {
	depth    int
	inString bool
}

// end returns the length of the piece up to the object's last byte, or -1 if the object goes on.
func (e *extent) end(piece []byte) int {
	for i := 0; i < len(piece); i++ {
		switch c := piece[i]; {
		case c == '\\' && e.inString:
			i++
		case c == '"':
			e.inString = !e.inString
		case e.inString:
		case c == '{':
			e.depth++
		case c == '}':
			if e.depth--; e.depth == 0 {
				return i + 1
			}
		}
	}
	return -1
}

// object returns the object that text starts with, and what follows it on its last line. It reads on while the lines
// are laid out as the rest of an object; where they are not, it returns the object as far as it came.
func (r *Reader) object(text []byte) (object, rest []byte, err error) {
	var e extent
	if end := e.end(text); end >= 0 {
		return text[:end], text[end:], nil
	}
	r.joined = append(r.joined[:0], text...)
	for !e.inString && r.unread == nil {
		line, more := r.nextLine()
		if !more {
			break
		}
		line = plain(line)
		if len(line) > 0 && !bytes.ContainsAny(line[:1], " \t\"}]") || isResumption(line) {
			r.unread = line
			break
		}
		if r.joined = append(r.joined, '\n'); len(r.joined)+len(line) > r.options.MaxLine {
			return nil, nil, fmt.Errorf("the object is longer than the limit of %d bytes (--max-line)", r.options.MaxLine)
		}
		if end := e.end(line); end >= 0 {
			r.joined = append(r.joined, line[:end]...)
			return r.joined, line[end:], nil
		}
		r.joined = append(r.joined, line...)
	}
	return r.joined, nil, nil
}

// oneLine returns a valid object without its line breaks.
func oneLine(object []byte) []byte {
	var compact bytes.Buffer
	if bytes.IndexByte(object, '\n') < 0 || json.Compact(&compact, object) != nil {
		return object
	}
	return compact.Bytes()
}

var nextObject = regexp.MustCompile(`\{\s*("|\}|$)`)

// trail judges the text after an object, and keeps any further object in it for the next record.
func (r *Reader) trail(rest []byte) error {
	text := rest
	if at := nextObject.FindIndex(rest); at != nil {
		text, r.trailing = rest[:at[0]], rest[at[0]:]
	}
	switch {
	case bytes.Contains(bytes.TrimRight(text, "\r"), []byte("\r")), r.trailing != nil && bytes.HasSuffix(text, []byte("\r")):
		return errLoneCR
	case bytes.IndexByte(text, 0) >= 0:
		return errBinary
	case bytes.Contains(text, []byte(`":`)) || bytes.Count(text, []byte("}")) > bytes.Count(text, []byte("{")):
		// A stray brace, or two writers at once: what looks like text would be part of an event.
		return fmt.Errorf("%q follows the JSON object", Show(bytes.TrimSpace(rest)))
	}
	r.bracket(text)
	return nil
}

// bracket notes the opening or the end of an array of records, and reports whether text holds nothing else.
func (r *Reader) bracket(text []byte) bool {
	switch string(bytes.Trim(plain(text), " \t\r,")) {
	case "[":
		r.inArray = r.inArray || !r.begun
	case "]":
		if r.inArray {
			r.inArray, r.begun = false, false
			return true
		}
	case "":
	default:
		return false
	}
	return r.inArray
}
