package mapping

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// maxInterval is the most members that a..b may stand for, as a pattern lists them.
const maxInterval = 1 << 20

// tla returns the exact pattern for a value as TLC prints it. Logs hold one or more on each line, and the parser of
// specs would take a hundred times as long.
func tla(text string) (any, error) {
	p := valueParser{rest: text}
	v := p.value()
	if p.space(); p.rest != "" {
		p.fail("the end")
	}
	return v, p.err
}

// A valueParser reads by recursive descent. After a fault it sees only the end of the text.
type valueParser struct {
	rest  string
	depth int
	err   error
}

func (p *valueParser) fail(want string) {
	found := "the end of the text"
	if p.rest != "" {
		found = strconv.Quote(record.Show([]byte(p.rest)))
	}
	p.stop(fmt.Errorf("this is no TLA+ value: want %s, found %s", want, found))
}

func (p *valueParser) stop(err error) {
	if p.rest = ""; p.err == nil {
		p.err = err
	}
}

func (p *valueParser) space() { p.rest = strings.TrimLeft(p.rest, " \t\r\n") }

func (p *valueParser) accept(token string) (found bool) {
	p.space()
	p.rest, found = strings.CutPrefix(p.rest, token)
	return found
}

func (p *valueParser) expect(token string) {
	if !p.accept(token) {
		p.fail(token)
	}
}

// value reads an operand, an interval, or a function such as `a :> 1 @@ b :> 2`.
func (p *valueParser) value() any {
	if p.depth++; p.depth > pattern.MaxDepth {
		p.stop(pattern.ErrTooDeep)
		return nil
	}
	defer func() { p.depth-- }()
	v := p.entry()
	for p.accept("@@") {
		left, isFunction := entries(v)
		right, alsoFunction := entries(p.entry())
		if !isFunction || !alsoFunction {
			p.stop(errors.New("this is no TLA+ value: @@ needs a function on both sides"))
		}
		v = tagged("#map", append(left, right...))
	}
	return v
}

func (p *valueParser) entry() any {
	key := p.interval()
	if p.accept(":>") {
		return tagged("#map", []any{[]any{key, p.interval()}})
	}
	return key
}

func (p *valueParser) interval() any {
	first := p.operand()
	if !p.accept("..") {
		return first
	}
	low, isNumber := first.(int)
	high, alsoNumber := p.operand().(int)
	if !isNumber || !alsoNumber || high >= low && uint64(high-low) >= maxInterval {
		p.stop(fmt.Errorf("a..b needs two integers, and may have at most %d members", maxInterval))
		return nil
	}
	members := []any{}
	for i := 0; high >= low && i <= high-low; i++ {
		members = append(members, low+i)
	}
	return tagged("#set", members)
}

func (p *valueParser) operand() any {
	switch {
	case p.accept("("):
		v := p.value()
		p.expect(")")
		return v
	case p.accept("<<"):
		return tagged("#tup", p.list(">>", p.value))
	case p.accept("{"):
		return tagged("#set", p.list("}", p.value))
	case p.accept(`[x \in {} |-> x]`): // how PGo writes the empty function
		return tagged("#map", []any{})
	case p.accept("["):
		return p.record()
	case p.accept(`"`):
		return p.restOfString()
	}
	name := p.name()
	if n, err := strconv.Atoi(name); err == nil {
		return n
	} else if strings.Trim(name, "-0123456789") == "" && p.err == nil {
		p.stop(fmt.Errorf("%s is no integer of 64 bits", pattern.Abridge(name)))
	}
	if name == "TRUE" || name == "FALSE" {
		return name == "TRUE"
	}
	return name // a model value
}

func (p *valueParser) name() string {
	p.space()
	after := strings.TrimLeftFunc(strings.TrimPrefix(p.rest, "-"), func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	name := p.rest[:len(p.rest)-len(after)]
	if name == "" || name[0] == '-' && strings.Trim(name[1:], "0123456789") != "" {
		p.fail("a value")
		return ""
	}
	p.rest = after
	return name
}

func (p *valueParser) record() any {
	return tagged("#map", p.list("]", func() any {
		field := p.name()
		p.expect("|->")
		return []any{field, p.value()}
	}))
}

func (p *valueParser) list(end string, item func() any) []any {
	items := []any{}
	if p.accept(end) {
		return items
	}
	for items = append(items, item()); p.accept(","); {
		items = append(items, item())
	}
	p.expect(end)
	return items
}

func (p *valueParser) restOfString() string {
	for i := 0; i < len(p.rest); i++ {
		switch p.rest[i] {
		case '\\':
			i++
		case '"':
			text := p.rest[:i]
			p.rest = p.rest[i+1:]
			if unquoted, err := strconv.Unquote(`"` + text + `"`); err == nil { // Go has all of TLA+'s escapes, and more
				return unquoted
			}
			return text
		}
	}
	p.rest = ""
	p.fail(`"`)
	return ""
}

func tagged(tag string, parts []any) any { return map[string]any{tag: parts} }

// entries returns the pairs of a function.
func entries(v any) (pairs []any, isFunction bool) {
	object, _ := v.(map[string]any)
	if items, ok := object["#tup"].([]any); ok {
		for i, item := range items {
			pairs = append(pairs, []any{i + 1, item})
		}
		return pairs, true
	}
	pairs, isFunction = object["#map"].([]any)
	return pairs, isFunction
}
