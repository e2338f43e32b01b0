package value

import (
	"bytes"
	"strconv"
	"unicode/utf16"
)

// KeepSurrogates prepares JSON for a decoder whose strings become values.
//
// JSON may hold half of a UTF-16 pair, as in "\ud800", where Java or JavaScript has cut a string. Decoders turn every
// such half into U+FFFD, which makes different strings equal. Here it gets the three bytes that UTF-8 would give its
// number (WTF-8), which no other text has.
func KeepSurrogates(json []byte) []byte {
	var kept []byte
	for i := 0; ; {
		next := bytes.IndexByte(json[min(i, len(json)):], '\\')
		if next < 0 && kept == nil {
			return json
		} else if next < 0 {
			return append(kept, json...)
		}
		i += next
		switch r := codeUnit(json[i:]); {
		case !utf16.IsSurrogate(r):
			i += len(`\\`)
		case utf16.DecodeRune(r, codeUnit(json[i+escapeSize:])) > 0xFFFF:
			i += 2 * escapeSize
		default:
			kept = append(append(kept, json[:i]...), 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
			json, i = json[i+escapeSize:], 0
		}
	}
}

const escapeSize = len(`\ud800`)

// codeUnit returns the number of the \u escape that text starts with, or 0.
func codeUnit(text []byte) rune {
	if len(text) < escapeSize || text[0] != '\\' || text[1] != 'u' {
		return 0
	}
	n, _ := strconv.ParseUint(string(text[2:escapeSize]), 16, 16)
	return rune(n)
}
