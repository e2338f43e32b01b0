package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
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

// Brief is Format cut down to width characters, ending in "..." if something is left out. It lists no
// large set, so the cost depends on the width alone.
func Brief(v Value, width int) string {
	width = max(width, 0)
	p := printer{limit: min(width, MaxText) * utf8.UTFMax, brief: true}
	p.value(v)
	if utf8.RuneCount(p.out) <= width {
		return string(p.out)
	}
	const ellipsis = "..."
	kept := max(width-len(ellipsis), 0)
	return string([]rune(string(p.out))[:kept]) + ellipsis[:width-kept]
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

// briefSortLimit is the size of the largest set that Brief sorts.
const briefSortLimit = 256

func (p *printer) members(s *set) Cursor {
	switch {
	case !p.brief:
		return Cursor{ready: p.order.sorted(s, p.depth)}
	case s.len() > briefSortLimit:
		return Iterate(s)
	}
	members := slices.Clone(s.elements())
	slices.SortStableFunc(members, func(a, b Value) int {
		effort := briefEffort
		return compareRoughly(a, b, &effort)
	})
	return Cursor{ready: members}
}

// briefEffort is the number of parts that Brief looks at to order two members.
const briefEffort = 32

// compareRoughly agrees with the nil Order on small values, and calls the others equal.
func compareRoughly(a, b Value, effort *int) int {
	if *effort--; *effort < 0 {
		return 0
	}
	if a.Kind() != b.Kind() || a.Kind() < FunctionKind {
		return (*Order)(nil).compareAtoms(a, b)
	}
	x, y := smallParts(a, effort), smallParts(b, effort)
	if len(x) != len(y) {
		return cmp.Compare(len(x), len(y))
	}
	return slices.CompareFunc(x, y, func(a, b Value) int { return compareRoughly(a, b, effort) })
}

// smallParts returns the members of a flat set, or the keys and then the values of a flat function.
func smallParts(v Value, effort *int) []Value {
	var keys []Value
	switch v := v.(type) {
	case *tuple:
		return slices.Concat(Elements(Domain(v)), v.items)
	case *table:
		keys = slices.Clone(v.domain.members)
	case *set:
		keys = slices.Clone(v.members)
	}
	slices.SortStableFunc(keys, func(a, b Value) int {
		if a.Kind() < FunctionKind {
			return (*Order)(nil).compareAtoms(a, b)
		}
		return compareRoughly(a, b, effort)
	})
	if t, ok := v.(*table); ok {
		for _, key := range keys {
			keys = append(keys, t.lookup(key))
		}
	}
	return keys
}

func (p *printer) function(f Value) {
	if IsSequence(f) {
		p.list("<<", ", ", ">>", Iterate(Domain(f)), func(i Value) { p.value(Apply(f, i)) })
		return
	}
	t := f.(*table)
	if (!p.brief || t.domain.len() <= briefSortLimit) && t.isRecord() {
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
	if _, isLiteral := s.form.(literal); !p.brief && (!isLiteral || !s.holdsVague()) && s.size().atMost(limit) {
		listed = s.list().exact
	}
	if listed != nil && int64(listed.len()) <= limit {
		p.list("{", ", ", "}", p.members(listed), p.value)
	} else {
		s.form.print(p)
	}
}

// holdsVague reports whether a literal has a vague member, which counting it might fail on.
func (s *symbolicSet) holdsVague() bool { return slices.ContainsFunc(s.form.(literal), isVague) }
