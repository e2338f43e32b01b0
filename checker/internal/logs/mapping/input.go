package mapping

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// A decoder turns JSON into jq's values. Numbers stay exact, and strings that repeat are shared.
type decoder struct {
	value any // of the last text that parse accepted

	wanted []string // the fields that pick keeps
	picked []byte

	json    jx.Decoder
	strings textcache.Cache[any]
	width   int        // of the last record
	keys    [64]string // those of the last record in order, which the next one mostly repeats
	seen    int        // keys in this record so far
}

// parse is a record.Parser.
func (d *decoder) parse(text []byte) bool {
	return d.decode(value.KeepSurrogates(text)) == nil && d.atEnd() && utf8.Valid(text)
}

func (d *decoder) decode(text []byte) error {
	d.json.ResetBytes(text)
	d.seen = 0
	object, err := d.object(d.width)
	d.value, d.width = object, min(len(object), 32)
	return err
}

func (d *decoder) atEnd() bool {
	return d.json.Next() == jx.Invalid && errors.Is(d.json.Skip(), io.EOF)
}

// pick is a record.Parser that only copies the wanted fields, as an object, to picked.
func (d *decoder) pick(text []byte) bool {
	d.json.ResetBytes(value.KeepSurrogates(text))
	d.picked = append(d.picked[:0], '{')
	err := d.json.ObjBytes(func(_ *jx.Decoder, key []byte) error {
		i := slices.IndexFunc(d.wanted, func(field string) bool { return field == string(key) })
		if i < 0 {
			return d.json.Skip()
		}
		if len(d.picked) > 1 {
			d.picked = append(d.picked, ',')
		}
		raw, err := d.json.Raw()
		d.picked = append(append(pattern.AppendString(d.picked, d.wanted[i]), ':'), raw...)
		return err
	})
	d.picked = append(d.picked, '}')
	return err == nil && d.atEnd() && utf8.Valid(text)
}

func (d *decoder) next() (any, error) {
	switch d.json.Next() {
	case jx.Null:
		return nil, d.json.Null()
	case jx.Bool:
		return d.json.Bool()
	case jx.String:
		text, err := pattern.ReadString(&d.json)
		return d.share(text), err
	case jx.Array:
		list := []any{}
		err := d.json.Arr(func(*jx.Decoder) error {
			item, err := d.next()
			list = append(list, item)
			return err
		})
		return list, err
	case jx.Object:
		return d.object(0)
	}
	digits, err := d.json.Raw()
	if n, ok := smallInteger(digits); ok {
		return n, err
	}
	return json.Number(digits), err
}

func smallInteger(digits []byte) (n int, ok bool) {
	for _, c := range digits {
		if c != '-' && c-'0' > 9 {
			return 0, false
		}
	}
	n, err := strconv.Atoi(string(digits))
	return n, err == nil
}

func (d *decoder) object(size int) (map[string]any, error) {
	object := make(map[string]any, size)
	err := d.json.ObjBytes(func(_ *jx.Decoder, text []byte) (err error) {
		key := d.key(text)
		object[key], err = d.next()
		return err
	})
	return object, err
}

func (d *decoder) key(text []byte) string {
	last := &d.keys[d.seen%len(d.keys)]
	if d.seen++; *last != string(text) {
		*last = d.share(text).(string)
	}
	return *last
}

func (d *decoder) share(text []byte) any {
	shared, known := d.strings.Get(text)
	if !known {
		shared = string(text)
		d.strings.Put(text, shared)
	}
	return shared
}
