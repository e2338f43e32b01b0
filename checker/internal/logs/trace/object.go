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
	viaKey // the keys of version 2 start here
	beforeKey
	startKey
	endKey
	versionKey // the keys of a header start here
	specKey
	constantsKey
	hiddenKey
	initKey
	metaKey
	resumedKey
	fromKey
	keyCount
)

var keyNames = [keyCount]string{
	"", "action", "args", "state", "local", "node", "seq", "vc", "time", "source", "via", "before", "start", "end",
	"tracecheck", "spec", "constants", "hidden", "init", "meta", "resumed", "from",
}

// spelling is a key as a log writes it.
type spelling struct {
	text    string
	key     key   // what it is, in any letter case
	near    []key // what it may be a typo of
	failed  key   // the key whose error it is: zap writes stateError if it cannot encode state
	ignored bool  // already in the notes
}

func newSpelling(text string, version int) *spelling {
	lower := strings.ToLower(text)
	s := &spelling{text: text, key: keyNamed(lower, version)}
	for _, k := range [...]key{actionKey, argsKey, stateKey, localKey, constantsKey, viaKey, beforeKey, startKey, endKey, fromKey} {
		if s.key == noKey && k.since() <= version && oneSlipApart(lower, keyNames[k]) {
			s.near = append(s.near, k)
		}
	}
	if name, found := strings.CutSuffix(text, "Error"); found {
		s.failed = keyNamed(strings.ToLower(name), version)
	}
	return s
}

func keyNamed(lower string, version int) key {
	if k := key(max(0, slices.Index(keyNames[:], lower))); k.since() <= version {
		return k
	}
	return noKey
}

// isNewerFor reports whether a later version of the format would read the key in this object.
func (k key) isNewerFor(o *object) bool {
	return k.since() > max(o.version, 1) && k > versionKey == o.isHeader()
}

// since is the first version of the format that has the key.
func (k key) since() int {
	if viaKey <= k && k < versionKey || k == fromKey {
		return 2
	}
	return 1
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

	version   int  // of the format; 0 is 1
	repeats   bool // sortKeys has met a key twice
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
			s = o.spelling(name)
		}
		value, err := o.json.Raw()
		o.members, o.values[s.key] = append(o.members, member{s, value}), value
		return err
	})
	return err == nil && atEnd(&o.json) && utf8.Valid(text)
}

func (o *object) spelling(name []byte) *spelling {
	s, _ := o.spellings.Decode(name, func() (*spelling, error) { return newSpelling(string(name), max(o.version, 1)), nil })
	return s
}

// inVersion returns the object as a later version of the format reads it.
func (o *object) inVersion(version int) *object {
	later := &object{version: version}
	for _, m := range o.members {
		m.spelling = newSpelling(m.text, version)
		later.members, later.values[m.key] = append(later.members, m), m.value
	}
	return later
}

func (o *object) isHeader() bool { return o.values[versionKey] != nil }

func (o *object) isEvent() bool {
	return o.values[actionKey] != nil || o.values[localKey] != nil || o.values[stateKey] != nil && (o.isHeader() || !o.hasStateOfItsOwn())
}

// given returns the value of k, or nil if it is absent or null.
func (o *object) given(k key) []byte {
	if v := o.values[k]; v != nil && v[0] != 'n' {
		return v
	}
	return nil
}

// sortKeys refuses a key of the format that has two values or was lost, and notes the keys that this kind of object does not have.
func (o *object) sortKeys(notes *record.Notes) error {
	var seen [keyCount]bool
	o.repeats = false
	for _, m := range o.members {
		switch {
		case m.failed != noKey && o.isLost(m):
			return m.lost()
		case m.key == sourceKey && !o.isHeader() && m.value[0] == '"': // loggers have a source of their own
		case m.key == noKey, m.key == sourceKey, m.key >= versionKey != o.isHeader():
			if !m.ignored {
				m.ignored = true
				notes.Ignore(m.text)
				if keyNamed(strings.ToLower(m.text), Version).isNewerFor(o) {
					notes.IgnoreNewer(m.text)
				}
			}
		case m.key == timeKey: // a logger and its caller may each give one
		case !bytes.Equal(m.value, o.values[m.key]):
			return pattern.Twice(keyNames[m.key])
		case seen[m.key]:
			o.repeats = true
		default:
			seen[m.key] = true
		}
	}
	return nil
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
func unquote(quoted []byte) string { return string(pattern.Unquote(quoted)) }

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
