package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

var (
	errCutShort = errors.New("the JSON is cut short")
	errBinary   = errors.New("this is binary data, not text; a trace is UTF-8, or UTF-16 with a byte order mark, " +
		"and a compressed one is named .gz")
	errLoneCR  = errors.New("a line ends in CR alone; lines must end in LF or CRLF")
	errNotUTF8 = errors.New("the text is not UTF-8; save the trace as UTF-8")
)

// Diagnose says what is wrong with text that is not one JSON value in UTF-8, and at which byte.
// It asks encoding/json, which words its errors for people.
func Diagnose(text []byte) (offset int, fault error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(new(json.RawMessage))
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return len(text), errCutShort
	case bytes.IndexByte(text, 0) >= 0:
		return bytes.IndexByte(text, 0), errBinary
	case !utf8.Valid(text):
		return bytes.IndexRune(text, utf8.RuneError), errNotUTF8
	case broken && strings.Contains(syntax.Error(), "max depth"):
		return int(syntax.Offset) - 1, pattern.ErrTooDeep
	case broken:
		offset = int(syntax.Offset) - 1
		if found, size := utf8.DecodeRune(text[offset:]); size > 1 { // encoding/json would show its first byte
			return offset, fmt.Errorf("not valid JSON: invalid character %q", found)
		}
		return offset, fmt.Errorf("not valid JSON: %w", syntax)
	}
	offset = int(decoder.InputOffset())
	if bytes.HasPrefix(text[offset:], []byte("\r")) {
		return offset, errLoneCR
	}
	return offset, fmt.Errorf("%q follows the JSON object", Show(bytes.TrimSpace(text[offset:])))
}

// Show cuts a log's text down for a message.
func Show(text []byte) string { return pattern.Abridge(string(text[:min(len(text), 1024)])) }
