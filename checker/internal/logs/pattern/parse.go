package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// MaxDepth is how deep the arrays and objects of a pattern may be nested.
const MaxDepth = 1000

// ErrTooDeep is the error for JSON nested past MaxDepth.
var ErrTooDeep = fmt.Errorf("arrays and objects are nested deeper than the limit of %d", MaxDepth)

// Parse reads a pattern from JSON text.
func Parse(text string) (*Pattern, error) {
	if err := jx.DecodeStr(text).Validate(); err != nil {
		return nil, err
	}
	return new(Parser).Read(jx.DecodeBytes(value.KeepSurrogates([]byte(text))))
}

// Parser builds patterns straight from JSON tokens. The zero Parser is ready; it serves one goroutine.
type Parser struct {
	// IsModelValue, if set, tells the names of all model values, so that other strings stand for themselves alone.
	IsModelValue func(name string) bool
	// Exact reads as ITF does: an array is a sequence, and an object has no keys but those written.
	Exact bool
	// VariantsAreFunctions reads ITF's {"tag": T, "value": V} as T :> V.
	VariantsAreFunctions bool
	// MaxCollections, if not 0, is how many arrays and objects one value may have.
	MaxCollections int
	// Halt, if set, stops the matching of the patterns that are read.
	Halt *atomic.Bool

	names, keys textcache.Cache[*Pattern]
	numbers     [256]*Pattern // by their last bits
	stack       []*Pattern    // the parts of the arrays and objects that are open
	depth       int
	collections int // in the value so far
}

// Read consumes one JSON value. A text from outside must have gone through value.KeepSurrogates.
func (r *Parser) Read(d *jx.Decoder) (*Pattern, error) {
	switch d.Next() {
	case jx.Null:
		if r.Exact {
			return nil, errors.New("null is no value; a state in ITF gives each value whole")
		}
		return nil, d.Null()
	case jx.Bool:
		b, err := d.Bool()
		return scalar(value.NewBool(b)), err
	case jx.String:
		text, err := ReadString(d)
		return r.name(&r.names, text), err
	case jx.Array:
		return r.list(d, r.arrayKind())
	case jx.Object:
		return r.object(d)
	}
	return r.integer(d)
}

func (r *Parser) arrayKind() Kind {
	if r.Exact {
		return Tuple
	}
	return Array
}

// Key is the pattern of an object's key: a string, a model value or an integer.
func (r *Parser) Key(text []byte) *Pattern { return r.name(&r.keys, text) }

func (r *Parser) name(cache *textcache.Cache[*Pattern], text []byte) *Pattern {
	if p, ok := cache.Get(text); ok {
		return p
	}
	name := string(text)
	p := scalar(value.NewString(name))
	modelValue := name
	if r.Exact {
		modelValue = strings.TrimPrefix(name, modelValuePrefix)
	}
	if r.IsModelValue == nil || r.IsModelValue(modelValue) {
		p.Values = append(p.Values, value.NewModelValue(modelValue))
	} else if modelValue != name && r.IsModelValue(name) {
		p.Values = append(p.Values, value.NewModelValue(name))
	}
	if cache == &r.keys {
		if n, err := strconv.ParseInt(name, 10, 64); err == nil && strconv.FormatInt(n, 10) == name {
			p.Values = append(p.Values, value.NewInt(n))
		}
	}
	cache.Put(text, p)
	return p
}

func (r *Parser) integer(d *jx.Decoder) (*Pattern, error) {
	text, err := d.Raw()
	if err != nil {
		return nil, err
	}
	n, err := Integer(text)
	return r.number(n), err
}

func (r *Parser) number(n int64) *Pattern {
	recent := &r.numbers[uint64(n)%uint64(len(r.numbers))]
	if *recent == nil || (*recent).Values[0].(value.Int) != value.Int(n) {
		*recent = scalar(value.NewInt(n))
	}
	return *recent
}

// nested runs read one level deeper, and returns what it left on the stack, valid until the next push.
func (r *Parser) nested(read func() error) ([]*Pattern, error) {
	if r.depth == MaxDepth {
		return nil, ErrTooDeep
	}
	if r.collections++; r.depth == 0 {
		r.collections = 1
	} else if r.collections == r.MaxCollections+1 && r.MaxCollections > 0 {
		return nil, fmt.Errorf("the value has more arrays and objects than the limit of %d, which a larger --max-line raises", r.MaxCollections)
	}
	base := len(r.stack)
	r.depth++
	err := read()
	r.depth--
	parts := r.stack[base:]
	r.stack = r.stack[:base]
	return parts, err
}

func (r *Parser) list(d *jx.Decoder, kind Kind) (*Pattern, error) {
	elements, err := r.nested(func() error {
		items, err := d.ArrIter()
		for err == nil && items.Next() {
			var element *Pattern
			element, err = r.Read(d)
			r.stack = append(r.stack, element)
		}
		if err != nil {
			return err
		}
		return items.Err()
	})
	return &Pattern{Kind: kind, Elements: slices.Clone(elements), halt: r.Halt}, err
}

func (r *Parser) object(d *jx.Decoder) (*Pattern, error) {
	const most = 8 // each tag may come once
	tags, tagged := make([]string, 0, most), make([]*Pattern, 0, most)
	pairs, err := r.nested(func() error {
		members, err := d.ObjIter()
		for err == nil && members.Next() {
			var p *Pattern
			if text := members.Key(); bytes.HasPrefix(text, []byte("#")) {
				tag := r.Key(text).Name()
				if slices.Contains(tags, tag) {
					return Twice(tag)
				}
				p, err = r.tagged(d, tag)
				tags, tagged = append(tags, tag), append(tagged, p)
			} else {
				key := r.Key(text)
				p, err = r.Read(d)
				r.stack = append(r.stack, key, p)
			}
		}
		if err != nil {
			return err
		}
		return members.Err()
	})
	if err != nil {
		return nil, err
	}
	for i, p := range tagged {
		if (p == nil || p.Kind != Len && p.Kind != Has && p.Kind != Items) && len(tagged)+len(pairs) > 1 {
			return nil, fmt.Errorf("%q gives a whole value, so it cannot stand beside other keys", tags[i])
		}
	}
	if len(pairs) > 0 || len(tagged) == 0 {
		record, err := r.record(pairs)
		if err != nil || len(tagged) == 0 {
			return record, err
		}
		tagged = append(tagged, record)
	}
	if len(tagged) == 1 {
		return tagged[0], nil
	}
	return &Pattern{Kind: All, Elements: append([]*Pattern(nil), tagged...)}, nil
}

// record takes keys that alternate with their patterns.
func (r *Parser) record(pairs []*Pattern) (*Pattern, error) {
	n := len(pairs) / 2
	parts := make([]*Pattern, 2*n)
	p := &Pattern{Kind: Record, Keys: parts[:n:n], Elements: parts[n:], halt: r.Halt}
	for i := range n {
		p.Keys[i], p.Elements[i] = pairs[2*i], pairs[2*i+1]
	}
	if n == 0 || r.Exact {
		p.Kind = Map
	}
	if name, found := repeated(p.Keys); found {
		return nil, Twice(name)
	}
	if r.VariantsAreFunctions {
		return asFunction(p), nil
	}
	return p, nil
}

func repeated(keys []*Pattern) (name string, found bool) {
	if len(keys) <= few {
		for i, key := range keys {
			if slices.ContainsFunc(keys[:i], func(k *Pattern) bool { return k.Name() == key.Name() }) {
				return key.Name(), true
			}
		}
		return "", false
	}
	seen := make(map[string]bool, len(keys))
	for _, key := range keys {
		if seen[key.Name()] {
			return key.Name(), true
		}
		seen[key.Name()] = true
	}
	return "", false
}

// Twice is the error for a key that one object repeats.
func Twice(key string) error {
	return fmt.Errorf("the key %q is given twice in one object", Abridge(key))
}

func (r *Parser) tagged(d *jx.Decoder, tag string) (*Pattern, error) {
	switch tag {
	case "#len":
		if d.Next() == jx.Number {
			if n, err := r.integer(d); err != nil {
				return nil, err
			} else if n.size() >= 0 {
				return &Pattern{Kind: Len, Values: n.Values}, nil
			}
		}
		return nil, errors.New(`"#len" takes a number, 0 or more`)
	case "#any":
		if yes, _ := d.Bool(); !yes || r.Exact {
			return nil, errors.New(`"#any" takes true, and is no part of ITF`)
		}
		return nil, nil
	case "#bigint":
		digits, _ := d.Str()
		n, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return nil, errors.New(`"#bigint" takes a string of digits, within the limit of 64 bits`)
		}
		return scalar(value.NewInt(n)), nil
	}
	kind := Kind(slices.Index(tagOf[:], tag))
	if kind > All {
		return nil, fmt.Errorf("unknown key %q; the keys with # are #any, #len, #has, #items, #set, #tup, #map and #bigint", Abridge(tag))
	}
	if d.Next() != jx.Array {
		return nil, fmt.Errorf("%q takes an array", tag)
	}
	p, err := r.list(d, kind)
	if err == nil && kind == Tuple && r.Exact && len(p.Elements) == 0 {
		return unit(), nil
	}
	if err != nil || kind != Map {
		return p, err
	}
	p.Keys = make([]*Pattern, len(p.Elements))
	for i, pair := range p.Elements {
		if pair == nil || pair.Kind != r.arrayKind() || len(pair.Elements) != 2 {
			return nil, fmt.Errorf(`"#map" takes pairs [key, value], not %s`, Abridge(pair.String()))
		}
		p.Keys[i], p.Elements[i] = pair.Elements[0], pair.Elements[1]
	}
	return p, nil
}
