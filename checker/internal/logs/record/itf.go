package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// MaxITF is the most bytes that an ITF file may have. It is one JSON value, and is read whole.
const MaxITF = 128 << 20

// ITF is a file in the Informal Trace Format of Apalache and Quint.
type ITF struct {
	Meta   json.RawMessage
	Vars   []string
	Params []string
	States []Record
}

// ReadITF reads a whole file. With an error it returns the line at fault, or 0.
func ReadITF(from io.Reader, notes *Notes) (file ITF, line int, err error) {
	text, err := io.ReadAll(io.LimitReader(from, MaxITF+1))
	switch {
	case err != nil:
		return file, 0, err
	case len(text) > MaxITF:
		return file, 0, fmt.Errorf("the ITF file is larger than the limit of %d bytes", MaxITF)
	case !json.Valid(text) || !utf8.Valid(text):
		offset, fault := Diagnose(text)
		return file, 1 + newlines(text[:offset]), fault
	}
	top := jx.DecodeBytes(text)
	if top.Next() != jx.Object {
		return file, 0, nil
	}
	err = top.Obj(func(top *jx.Decoder, key string) error {
		if key == "states" && top.Next() == jx.Array {
			return file.findStates(top, text)
		}
		value, err := top.Raw()
		switch key {
		case "#meta":
			file.Meta = bytes.Clone(value)
		case "params":
			if json.Unmarshal(value, &file.Params) != nil {
				return fmt.Errorf(`"params" must be an array of names, not %q`, Show(value))
			}
		case "vars":
			_ = json.Unmarshal(value, &file.Vars) // the states name them again
		default:
			notes.Ignore(key)
		}
		return err
	})
	return file, 0, cmp.Or(errors.Unwrap(err), err) // jx wraps what a callback returns
}

func (f *ITF) findStates(top *jx.Decoder, whole []byte) error {
	if f.States != nil {
		return pattern.Twice("states")
	}
	line, counted := 1, 0
	items, err := top.ArrIter()
	for err == nil && items.Next() {
		var text []byte
		top.Next() // passes white space
		text, err = top.Raw()
		offset := cap(whole) - cap(text)
		line, counted = line+newlines(whole[counted:offset]), offset
		f.States = append(f.States, Record{Line: line, Text: text})
	}
	return err
}

func newlines(text []byte) int { return bytes.Count(text, []byte("\n")) }
