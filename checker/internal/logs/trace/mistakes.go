package trace

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// This file finds the records in which something was meant to be checked and would not be: a key is misspelt, a
// logger has lost a value, or the event lies inside another record.

// isDoubtful reports whether a record that is no event might fail checkMistakes, depending on the spec.
func (o *object) isDoubtful() bool {
	return slices.ContainsFunc(o.members, func(m member) bool { return o.nearMiss(m) != noKey || o.isLost(m) }) ||
		o.checkNested(nil) != nil
}

func (o *object) checkMistakes(v *Vocabulary) error {
	for _, m := range o.members {
		if m.failed != noKey && o.isLost(m) {
			return m.lost()
		}
		if k := o.nearMiss(m); k != noKey && v.suits(k, m.value) {
			return m.typo(k)
		}
	}
	if o.isEvent() {
		return nil
	}
	return o.checkNested(v)
}

// nearMiss returns a key that would matter here and is absent, if m is spelled nearly as it and has its type.
func (o *object) nearMiss(m member) key {
	for _, k := range m.near {
		if o.values[k] == nil && o.isHeader() == (k > versionKey) && o.hasTypeOf(k, m.value) {
			return k
		}
	}
	return noKey
}

func (o *object) hasTypeOf(k key, text []byte) bool {
	switch k {
	case actionKey:
		return text[0] == '"' || text[0] == '['
	case argsKey, viaKey:
		return text[0] == '[' && o.isEvent()
	case beforeKey:
		return o.isEvent() && namesAny(text, []string{"state", "local"})
	case startKey, endKey:
		return o.isEvent() && (isNumber(text) || text[0] == '"' && new(time.Time).UnmarshalJSON(text) == nil)
	}
	return text[0] == '{'
}

// suits reports whether a value of the right type for a key speaks of the spec. A nil Vocabulary has all names.
func (v *Vocabulary) suits(k key, text []byte) bool {
	switch {
	case v == nil:
		return true
	case k == actionKey:
		names, _ := actionNames(text)
		return slices.ContainsFunc(names, func(name string) bool { return name == unchanged || v.actionIndex(name) >= 0 })
	case k == stateKey, k == localKey:
		return namesAny(text, v.Variables) || v.namesDefinition(text)
	}
	return true
}

func (v *Vocabulary) namesDefinition(text []byte) bool {
	var object map[string]json.RawMessage
	if v.Definition == nil || json.Unmarshal(text, &object) != nil {
		return false
	}
	for name := range object {
		if parameters, err := v.Definition(name); parameters >= 0 && err == nil {
			return true
		}
	}
	return false
}

func (s *spelling) typo(meant key) error {
	return fmt.Errorf("the key %q would be ignored; did you mean %q?", s.text, keyNames[meant])
}

// encodingFault is how slog and zerolog write a value that they could not encode.
var encodingFault = regexp.MustCompile(`^(!ERROR|!PANIC|marshaling error):`)

// hasStateOfItsOwn tells a record such as {"msg":"connection","state":"open"} from an event.
func (o *object) hasStateOfItsOwn() bool {
	state := o.values[stateKey]
	if state[0] != '"' || o.values[argsKey] != nil || o.values[seqKey] != nil {
		return false
	}
	text := pattern.Unquote(state)
	return !json.Valid(text) && !encodingFault.Match(text)
}

// isLost reports whether m is the error that a logger wrote in place of a key's value, or after a part of it.
func (o *object) isLost(m member) bool {
	if m.value[0] != '"' {
		return false
	}
	switch m.failed {
	case stateKey, localKey:
		return !o.isHeader()
	case argsKey, vcKey, viaKey, beforeKey:
		return o.isEvent()
	case actionKey, nodeKey, seqKey, startKey, endKey:
		return o.values[m.failed] == nil && (o.isEvent() || o.values[argsKey] != nil)
	case constantsKey, initKey, fromKey:
		return o.isHeader()
	}
	return false
}

func (m member) lost() error {
	return fmt.Errorf("the logger could not write %q, and gave %q instead: %s", keyNames[m.failed], m.text, record.Show(m.value))
}

// maxNesting is how deep in a record an event is looked for.
const maxNesting = 8

// checkNested refuses a record that has a header or an event inside it, and says which map gets that out.
func (o *object) checkNested(v *Vocabulary) error {
	isEvent := func(k key, text []byte) bool {
		return k == versionKey && isNumber(text) || (k == actionKey || k == stateKey || k == localKey) && o.hasTypeOf(k, text) && v.suits(k, text)
	}
	if path := o.find(isEvent); path != "" {
		return fmt.Errorf("an event lies inside this record, where it would not be checked; read the log with --map '%s | embedded', "+
			"or leave such lines out with --match", path)
	}
	return nil
}

func (o *object) holdsHeader() bool {
	return !o.isEvent() && o.find(func(k key, text []byte) bool { return k == versionKey && isNumber(text) }) != ""
}

// find returns a jq filter for the first object inside the record that has a wanted member, or "".
func (o *object) find(wanted func(key, []byte) bool) string {
	for _, m := range o.members {
		path, found := findIn(m.value, wanted, maxNesting)
		switch path = selector(m.text) + path; {
		case found && m.value[0] == '{' && !strings.ContainsAny(path, "|]"): // a logger's group, which other events may lack
			return "(" + path + " // .)"
		case found:
			return path
		}
	}
	return ""
}

func findIn(text []byte, wanted func(key, []byte) bool, depth int) (path string, found bool) {
	if depth == 0 || bytes.IndexByte(text, '{') < 0 {
		return "", false
	}
	d := jx.DecodeBytes(text)
	switch text[0] { // what does not parse holds nothing
	case '"':
		inner := pattern.Unquote(text)
		if path, found = findIn(inner[bytes.IndexByte(inner, '{'):], wanted, depth-1); path != "" {
			path = " | embedded | " + path
		}
	case '[':
		_ = d.Arr(func(d *jx.Decoder) error {
			d.Next() // passes white space
			item, err := d.Raw()
			if err == nil && !found {
				path, found = findIn(item, wanted, depth-1)
				path = "[]?" + path
			}
			return err
		})
	case '{':
		_ = eachMember(d, func(name []byte) error {
			key := string(name)
			value, err := d.Raw()
			switch {
			case err != nil:
			case wanted(keyNamed(strings.ToLower(key), 1), value):
				path, found = "", true
			case !found:
				path, found = findIn(value, wanted, depth-1)
				path = selector(key) + path
			}
			return err
		})
	}
	return path, found
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// selector is jq for the value of a key. It holds no single quote, as it is shown inside a shell's.
func selector(key string) string {
	if identifier.MatchString(key) {
		return "." + key
	}
	return "." + strings.ReplaceAll(string(pattern.AppendString(nil, key)), "'", `\u0027`)
}
