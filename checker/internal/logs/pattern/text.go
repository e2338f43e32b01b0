package pattern

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf16"

	"github.com/go-faster/jx"
)

// JSON may hold half of a UTF-16 pair, as in "\ud800", where Java or JavaScript has cut a string. Decoders turn every
// such half into U+FFFD, which makes different strings equal. Here it gets the three bytes that UTF-8 would give its
// number (WTF-8), which no other text has.

// ReadString consumes a JSON string. The result is valid until the decoder's text changes.
func ReadString(d *jx.Decoder) ([]byte, error) {
	quoted, err := d.Raw()
	if err != nil {
		return nil, err
	}
	return Unquote(quoted), nil
}

// Unquote returns the text of a valid JSON string.
func Unquote(quoted []byte) []byte {
	rest := quoted[1 : len(quoted)-1]
	if bytes.IndexByte(rest, '\\') < 0 {
		return rest
	}
	text := make([]byte, 0, len(rest))
	for {
		plain, escape, found := bytes.Cut(rest, []byte(`\`))
		if text = append(text, plain...); !found {
			return text
		}
		if escape[0] != 'u' {
			text, rest = append(text, "\"\\/\b\f\n\r\t"[bytes.IndexByte([]byte(`"\/bfnrt`), escape[0])]), escape[1:]
			continue
		}
		r := codeUnit(escape[1:])
		if rest = escape[5:]; bytes.HasPrefix(rest, []byte(`\u`)) {
			if pair := utf16.DecodeRune(r, codeUnit(rest[2:])); pair > 0xFFFF {
				r, rest = pair, rest[6:]
			}
		}
		if utf16.IsSurrogate(r) {
			text = append(text, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		} else {
			text = append(text, string(r)...)
		}
	}
}

func codeUnit(hex []byte) rune {
	n, _ := strconv.ParseUint(string(hex[:4]), 16, 16)
	return rune(n)
}

// AppendString appends text as a JSON string. It is the inverse of Unquote, and leaves other invalid UTF-8 as it is.
func AppendString(out []byte, text string) []byte {
	out = append(out, '"')
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ':
			out = fmt.Appendf(out, `\u%04x`, c)
		case c == 0xED && i+2 < len(text) && text[i+1]&0xE0 == 0xA0 && text[i+2]&0xC0 == 0x80:
			out = fmt.Appendf(out, `\u%04x`, 0xD000|int(text[i+1]&0x3F)<<6|int(text[i+2]&0x3F))
			i += 2
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}
