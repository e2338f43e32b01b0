package pattern

import (
	"bytes"
	"fmt"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// ReadString consumes a JSON string. The result is valid until the decoder's text changes.
func ReadString(d *jx.Decoder) ([]byte, error) {
	quoted, err := d.Raw()
	if err != nil {
		return nil, err
	}
	return Unquote(quoted), nil
}

// Unquote returns the text of a valid JSON string, with lone surrogates kept.
func Unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jx.DecodeBytes(value.KeepSurrogates(quoted)).StrAppend(nil)
	return text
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
