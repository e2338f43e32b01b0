package bind

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

var (
	anyAnnotation   = regexp.MustCompile(`@type(?:Alias)?:[^;]*;`)
	typeAnnotation  = regexp.MustCompile(`@type:([^;]*);`)
	aliasAnnotation = regexp.MustCompile(`@typeAlias:\s*(\w+)\s*=([^;]*);`)
	typeToken       = regexp.MustCompile(`//.*|\\\*|<<|>>|->|=>|\w+|[^\s$*]`)
)

// annotations reads Apalache's types. It maps each alias to its text.
type annotations map[string]string

func annotationsOf(modules []*resolve.Module) annotations {
	aliases := annotations{}
	for _, module := range modules {
		if module.File != nil {
			for _, found := range aliasAnnotation.FindAllStringSubmatch(module.File.Text, -1) {
				aliases[found[1]] = found[2]
			}
		}
	}
	return aliases
}

// typeAt is the type that is written above a name, or nil. An operator's is the tuple of its parameters.
func (a annotations) typeAt(at source.Span) *shape {
	above, _ := commentsAt(at)
	found := typeAnnotation.FindStringSubmatch(strings.Join(above, "\n"))
	if found == nil {
		return nil
	}
	return a.parse(found[1], 0)
}

func (a annotations) parse(text string, depth int) *shape {
	tokens := slices.DeleteFunc(typeToken.FindAllString(text, -1), func(t string) bool { return t == `\*` || strings.HasPrefix(t, "//") })
	p := &typeParser{annotations: a, tokens: tokens, depth: depth}
	s := p.function()
	if p.take("=>") {
		if p.function(); !p.isList {
			s = tupleOf([]*shape{s})
		}
	}
	if p.failed || len(p.tokens) > 0 { // such as a variant, which has no Go type
		return anything
	}
	return s
}

type typeParser struct {
	annotations
	tokens []string
	depth  int  // of aliases
	isList bool // the type started with several parameters
	failed bool
}

func (p *typeParser) next() (token string) {
	if p.failed = p.failed || len(p.tokens) == 0; !p.failed {
		token, p.tokens = p.tokens[0], p.tokens[1:]
	}
	return token
}

func (p *typeParser) take(token string) bool {
	found := len(p.tokens) > 0 && p.tokens[0] == token
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

// list reads items between commas, up to a closing token.
func (p *typeParser) list(closing string, item func()) {
	for more := !p.take(closing); more && !p.failed; more = !p.take(closing) {
		item()
		p.take(",")
	}
}

func (p *typeParser) types(closing string) (all []*shape) {
	p.list(closing, func() { all = append(all, p.function()) })
	return all
}

func (p *typeParser) function() *shape {
	s := p.simple()
	if p.take("->") {
		return functionOf(s, p.function())
	}
	return s
}

func (p *typeParser) simple() *shape {
	switch token := p.next(); token {
	case "Bool":
		return boolean
	case "Int":
		return integer
	case "Str":
		return text
	case "Set":
		return setOf(p.simple())
	case "Seq":
		return sequenceOf(p.simple())
	case "<<":
		return tupleOf(p.types(">>"))
	case "(":
		all := p.types(")")
		if len(all) == 1 {
			return all[0]
		}
		p.isList = true
		return tupleOf(all)
	case "{":
		var names []string
		var parts []*shape
		p.list("}", func() {
			names = append(names, p.next())
			p.failed = p.failed || !p.take(":")
			parts = append(parts, p.function())
		})
		return recordOf(names, parts)
	case "[": // the older record, whose values may lack fields
		p.list("]", func() { p.next(); p.take(":"); p.function() })
		return anything
	default:
		if alias, known := p.annotations[token]; known && p.depth < maxDepth {
			return p.parse(alias, p.depth+1)
		} else if !known && token != "" && token == strings.ToUpper(token) { // an uninterpreted type, whose values are names
			return text
		}
		return anything
	}
}
