package value

import (
	"slices"
	"strconv"
	"strings"
)

// Format writes a value in TLA+, with strings and field names in the order of their text.
func Format(v Value) string { return (*Order)(nil).Format(v) }

// Format writes a value as TLC prints it.
func (o *Order) Format(v Value) string {
	p := printer{order: o, limit: MaxText}
	if p.value(v); p.full() {
		failTooLarge("the text of %s is longer than %d bytes", brief(v), MaxText)
	}
	return string(p.out)
}

type printer struct {
	out   []byte
	order *Order
	limit int  // printing stops once out is longer
	brief bool // do no work that the limit does not bound
	depth int
}

func (p *printer) full() bool { return len(p.out) > p.limit }

// fitting cuts a text that would overrun the limit.
func (p *printer) fitting(s string) string { return s[:min(len(s), max(p.limit+1-len(p.out), 0))] }

func (p *printer) text(s string) { p.out = append(p.out, p.fitting(s)...) }

func (p *printer) integer(n int64) { p.out = strconv.AppendInt(p.out, n, 10) }

var escapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", `\n`, "\t", `\t`, "\r", `\r`, "\f", `\f`)

func (p *printer) value(v Value) {
	if p.full() {
		return
	}
	if p.brief && p.depth == MaxDepth {
		p.text("...")
		return
	}
	checkDepth(p.depth)
	p.depth++
	switch v := v.(type) {
	case Bool:
		if v {
			p.text("TRUE")
		} else {
			p.text("FALSE")
		}
	case Int:
		p.integer(int64(v))
	case *String:
		p.text(`"` + escapes.Replace(p.fitting(v.Text)) + `"`)
	case *ModelValue:
		p.text(v.Name)
	case *interval:
		p.integer(v.lo)
		p.text("..")
		p.integer(v.hi)
	case *set:
		p.list("{", ", ", "}", p.members(v), p.value)
	case *symbolicSet:
		p.symbolic(v)
	case *lazyFunction:
		p.lazy(v)
	default:
		p.function(v)
	}
	p.depth--
}

func (p *printer) list(opening, separator, closing string, items Cursor, each func(Value)) {
	p.text(opening)
	before := ""
	for item, ok := items.Next(); ok && !p.full(); item, ok = items.Next() {
		p.text(before)
		each(item)
		before = separator
	}
	p.text(closing)
}

// operand writes a set under an operator.
func (p *printer) operand(s Value) {
	_, compound := s.(*interval)
	switch formOf(s).(type) {
	case powerSet, *union, intersection, difference:
		compound = true
	}
	if compound {
		p.text("(")
		defer p.text(")")
	}
	p.value(s)
}

func (p *printer) members(s *set) Cursor {
	if p.brief {
		return p.roughlySorted(s)
	}
	return Cursor{ready: p.order.sorted(s, p.depth)}
}

func (p *printer) function(f Value) {
	if IsSequence(f) {
		p.list("<<", ", ", ">>", Iterate(Domain(f)), func(i Value) { p.value(Apply(f, i)) })
		return
	}
	t := f.(*table)
	if (!p.brief || t.domain.len() <= p.affordable()) && t.isRecord() {
		p.list("[", ", ", "]", p.members(t.domain), func(key Value) {
			p.text(AsString(key))
			p.text(" |-> ")
			p.value(t.lookup(key))
		})
		return
	}
	p.list("(", " @@ ", ")", p.members(t.domain), func(key Value) {
		p.value(key)
		p.text(" :> ")
		p.value(t.lookup(key))
	})
}

func (p *printer) lazy(f *lazyFunction) {
	if !p.brief && Listable(f.domain) {
		p.function(f.tabulated())
		return
	}
	p.text(`[x \in `)
	p.value(f.domain)
	p.text(" |-> ...]")
}

// The sizes from which TLC prints a set by its rule.
const (
	printedSubsetsLimit   = 128
	printedFunctionsLimit = 2000
)

func (p *printer) symbolic(s *symbolicSet) {
	limit := int64(MaxListed)
	switch s.form.(type) {
	case powerSet:
		limit = printedSubsetsLimit - 1
	case *functions:
		limit = printedFunctionsLimit - 1
	}
	listed := s.ifListed()
	if p.mayList(s) && s.size().atMost(limit) {
		listed = s.list().exact
	}
	if listed != nil && int64(listed.len()) <= limit {
		p.list("{", ", ", "}", p.members(listed), p.value)
	} else {
		s.form.print(p)
	}
}

func (p *printer) mayList(s *symbolicSet) bool {
	if p.brief {
		return s.isCheapToList()
	}
	// Telling vague members apart may fail.
	members, _ := s.form.(literal)
	return !slices.ContainsFunc(members, IsVague)
}
