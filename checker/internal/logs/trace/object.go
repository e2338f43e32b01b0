package trace

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// key is a key of the format.
type key uint8

const (
	noKey key = iota
	actionKey
	argsKey
	stateKey
	localKey
	nodeKey
	seqKey
	vcKey
	timeKey
	sourceKey
	versionKey // the keys of a header start here
	specKey
	constantsKey
	hiddenKey
	initKey
	metaKey
	resumedKey
	keyCount
)

var keyNames = [keyCount]string{
	"", "action", "args", "state", "local", "node", "seq", "vc", "time", "source",
	"tracecheck", "spec", "constants", "hidden", "init", "meta", "resumed",
}

// spelling is a key as a log writes it.
type spelling struct {
	text    string
	key     key  // what it is, in any letter case
	near    key  // what it may be a typo of
	ignored bool // already in the notes
}

func newSpelling(text string) *spelling {
	lower := strings.ToLower(text)
	s := &spelling{text: text, key: key(max(0, slices.Index(keyNames[:], lower)))}
	for _, k := range [...]key{actionKey, argsKey, stateKey, localKey, constantsKey} {
		if s.key == noKey && oneSlipApart(lower, keyNames[k]) {
			s.near = k
		}
	}
	return s
}

func oneSlipApart(typed, meant string) bool {
	for i := 1; i < len(meant); i++ {
		if typed == meant[:i-1]+meant[i:i+1]+meant[i-1:i]+meant[i+1:] {
			return true
		}
	}
	return len(typed) <= len(meant)+utf8.UTFMax && levenshtein.ComputeDistance(typed, meant) == 1
}

type member struct {
	*spelling
	value []byte
}

// object is the top level of one line, with each value left as text. It is used again for the next line.
type object struct {
	members []member
	values  [keyCount][]byte // nil if absent

	spellings textcache.Cache[*spelling]
	json      jx.Decoder
}

// scan takes text apart, and reports whether it is one JSON object in UTF-8.
func (o *object) scan(text []byte) bool {
	before := o.members
	o.members, o.values = o.members[:0], [keyCount][]byte{}
	o.json.ResetBytes(text)
	err := eachMember(&o.json, func(name []byte) error {
		var s *spelling
		if i := len(o.members); i < len(before) && before[i].text == string(name) { // most lines are laid out alike
			s = before[i].spelling
		} else {
			s, _ = o.spellings.Decode(name, func() (*spelling, error) { return newSpelling(string(name)), nil })
		}
		value, err := o.json.Raw()
		o.members, o.values[s.key] = append(o.members, member{s, value}), value
		return err
	})
	return err == nil && atEnd(&o.json) && utf8.Valid(text)
}

func (o *object) isHeader() bool { return o.values[versionKey] != nil }

func (o *object) isEvent() bool {
	return o.values[actionKey] != nil || o.values[stateKey] != nil || o.values[localKey] != nil
}

// given returns the value of k, or nil if it is absent or null.
func (o *object) given(k key) []byte {
	if v := o.values[k]; v != nil && v[0] != 'n' {
		return v
	}
	return nil
}

// sortKeys refuses a key of the format that comes twice, and notes the keys that this kind of object does not have.
func (o *object) sortKeys(notes *record.Notes) error {
	var seen [keyCount]bool
	for _, m := range o.members {
		switch {
		case m.key == sourceKey && !o.isHeader() && m.value[0] == '"': // loggers have a source of their own
		case m.key == noKey, m.key == sourceKey, m.key >= versionKey != o.isHeader():
			if !m.ignored {
				m.ignored = true
				notes.Ignore(m.text)
			}
		case seen[m.key]:
			return pattern.Twice(keyNames[m.key])
		default:
			seen[m.key] = true
		}
	}
	return nil
}

// suspect reports whether m is spelled nearly as a key that would matter here and is absent, and has that key's type.
func (o *object) suspect(m member) bool {
	if m.near == noKey || o.values[m.near] != nil || o.isHeader() != (m.near == constantsKey) {
		return false
	}
	switch m.near {
	case actionKey:
		return m.value[0] == '"'
	case argsKey:
		return m.value[0] == '[' && o.isEvent()
	}
	return m.value[0] == '{'
}

// checkTypos refuses a misspelt key that would switch a check off.
func (o *object) checkTypos(v *Vocabulary) error {
	for _, m := range o.members {
		if !o.suspect(m) {
			continue
		}
		if m.near == argsKey || m.near == actionKey && v.actionIndex(unquote(m.value)) >= 0 || namesAny(m.value, v.Variables) {
			return m.typo()
		}
	}
	return nil
}

func (s *spelling) typo() error {
	return fmt.Errorf("the key %q would be ignored; did you mean %q?", s.text, keyNames[s.near])
}

// namesAny reports whether text is an object that has one of names as a key.
func namesAny(text []byte, names []string) (found bool) {
	d := jx.DecodeBytes(text)
	_ = eachMember(d, func(name []byte) error { // what is no object names nothing
		found = found || slices.Contains(names, string(name))
		return d.Skip()
	})
	return found
}

// eachMember calls read with each key of the object that comes next, to consume its value.
func eachMember(d *jx.Decoder, read func(key []byte) error) error {
	members, err := d.ObjIter()
	for err == nil && members.Next() {
		err = read(members.Key())
	}
	if err != nil {
		return err
	}
	return members.Err()
}

func atEnd(d *jx.Decoder) bool {
	return d.Next() == jx.Invalid && errors.Is(d.Skip(), io.EOF)
}

// unquote returns the text of a valid JSON string.
func unquote(quoted []byte) string { return string(unquoteBytes(quoted)) }

func unquoteBytes(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jx.DecodeBytes(quoted).StrBytes()
	return text
}

func isNumber(text []byte) bool { return text[0] == '-' || '0' <= text[0] && text[0] <= '9' }

// count reads an integer that is 0 or more.
func count(text []byte) (n int64, ok bool) {
	if !isNumber(text) {
		return 0, false
	}
	n, err := pattern.Integer(text)
	return n, err == nil && n >= 0
}

func wrongType(k key, want string, text []byte) error {
	return fmt.Errorf("%q must be %s, not %s", keyNames[k], want, record.Show(text))
}
