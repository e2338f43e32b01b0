package pattern

import (
	"strconv"
	"strings"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// tagOf is the key under which a kind is written, if it has one.
var tagOf = [All + 1]string{Tuple: "#tup", Set: "#set", Map: "#map", Len: "#len", Has: "#has", Items: "#items"}

// String is p as compact JSON. Parts of [Both] that no one object can hold are joined by "and".
func (p *Pattern) String() string {
	var w jx.Writer
	p.write(&w)
	return string(w.Buf)
}

func (p *Pattern) write(w *jx.Writer) {
	switch {
	case p == nil:
		w.Null()
	case p.IsUnit():
		w.RawStr(`{"#tup":[]}`)
	case p.Kind == Scalar:
		switch v := p.Values[0].(type) {
		case value.Bool:
			w.Bool(bool(v))
		case value.Int:
			w.Int64(int64(v))
		default:
			w.Buf = AppendString(w.Buf, p.Name())
		}
	case p.Kind == Array:
		p.writeElements(w)
	case p.Kind == All && !p.isPartial():
		p.writeEach(w, " and ", func(i int) { p.Elements[i].write(w) })
	default:
		w.ObjStart()
		p.writeMembers(w)
		w.ObjEnd()
	}
}

// isPartial reports whether p is written with keys that may stand beside others.
func (p *Pattern) isPartial() bool {
	if p.Kind != All {
		return p.Kind == Record || p.Kind == Len || p.Kind == Has || p.Kind == Items
	}
	for _, part := range p.Elements {
		if !part.isPartial() {
			return false
		}
	}
	return true
}

func (p *Pattern) writeMembers(w *jx.Writer) {
	switch {
	case p.Kind == All:
		p.writeEach(w, ",", func(i int) { p.Elements[i].writeMembers(w) })
	case p.Kind == Record:
		p.writeEach(w, ",", func(i int) {
			w.Buf = append(AppendString(w.Buf, p.Keys[i].Name()), ':')
			p.Elements[i].write(w)
		})
	case p.Kind == Len:
		w.RawStr(`"#len":` + strconv.Itoa(p.size()))
	case p.Kind != Map || len(p.Keys) > 0:
		w.FieldStart(tagOf[p.Kind])
		p.writeElements(w)
	}
}

func (p *Pattern) writeElements(w *jx.Writer) {
	w.ArrStart()
	p.writeEach(w, ",", func(i int) {
		if p.Kind == Map {
			(&Pattern{Elements: []*Pattern{p.Keys[i], p.Elements[i]}}).writeElements(w)
		} else {
			p.Elements[i].write(w)
		}
	})
	w.ArrEnd()
}

func (p *Pattern) writeEach(w *jx.Writer, separator string, write func(i int)) {
	for i := range p.Elements {
		if i > 0 {
			w.RawStr(separator)
		}
		write(i)
	}
}

// width is how much of a log's text or of a value a message shows.
const width = 120

// Abridge shortens text from a log so that it fits in a message.
func Abridge(text string) string {
	if len(text) <= width {
		return text
	}
	return strings.ToValidUTF8(text[:width], "") + "…"
}
