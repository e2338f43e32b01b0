package syntax

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// ParseConfig parses a .cfg file, or the section of a file NAME.tla that starts with the line `---- CONFIG NAME ----`.
func ParseConfig(path string, data []byte) (_ *Config, err error) {
	defer source.Catch(&err)
	b := newConfigBuilder(configSection(decode(path, data)))
	tokens, inBraces := scanAll(b.file), 0
	for i := range tokens {
		if i > 0 && isWord(tokens[i]) && b.startsValue(tokens[i-1], tokens[i], inBraces > 0) {
			tokens[i].kind = g.ConfigParserNAME
			continue
		}
		switch tokens[i].kind = b.role(tokens[i]); tokens[i].kind {
		case g.ConfigParserLBRACE:
			inBraces++
		case g.ConfigParserRBRACE:
			inBraces--
		}
	}
	b.suggestKeyword(tokens)
	for _, section := range newParser(g.NewConfigParser, b.file, tokens).Config().AllSection() {
		b.section(section)
	}
	b.config.CheckDeadlock = b.checkDeadlock == nil || b.checkDeadlock.Text == "TRUE"
	if !b.config.CheckDeadlock && b.checkDeadlock.Text != "FALSE" {
		source.Fail(b.checkDeadlock.At, "CHECK_DEADLOCK takes TRUE or FALSE")
	}
	return &b.config, nil
}

// configSection blanks all of a module's file but its CONFIG section, so that places keep their lines.
func configSection(file *source.File) *source.File {
	name, isModule := strings.CutSuffix(filepath.Base(file.Path), ".tla")
	if !isModule {
		return file
	}
	section := regexp.MustCompile(`(?ms)^----+\s*CONFIG\s+` + regexp.QuoteMeta(name) + `\s*----+(.*?)(^====|\z)`).FindStringSubmatchIndex(file.Text)
	if section == nil {
		source.Fail(source.Span{File: file}, "this file has no section that starts with the line `---- CONFIG %s ----`", name)
	}
	return source.NewFile(file.Path, strings.Repeat("\n", strings.Count(file.Text[:section[2]], "\n"))+file.Text[section[2]:section[3]])
}

type configBuilder struct {
	builder
	config        Config
	checkDeadlock *ConfigName
	// Where each keyword puts its names.
	single map[string]**ConfigName
	lists  map[string]*[]ConfigName
}

func newConfigBuilder(file *source.File) *configBuilder {
	b := &configBuilder{builder: builder{file}}
	c := &b.config
	b.single = map[string]**ConfigName{
		"SPECIFICATION": &c.Specification, "INIT": &c.Init, "NEXT": &c.Next,
		"SYMMETRY": &c.Symmetry, "VIEW": &c.View, "ALIAS": &c.Alias, "CHECK_DEADLOCK": &b.checkDeadlock,
		"_PERIODIC": &c.Periodic,
	}
	b.lists = map[string]*[]ConfigName{
		"INVARIANT": &c.Invariants, "INVARIANTS": &c.Invariants,
		"PROPERTY": &c.Properties, "PROPERTIES": &c.Properties,
		"CONSTRAINT": &c.Constraints, "CONSTRAINTS": &c.Constraints,
		"ACTION_CONSTRAINT": &c.ActionConstraints, "ACTION_CONSTRAINTS": &c.ActionConstraints,
		"POSTCONDITION": &c.Postconditions, "POSTCONDITIONS": &c.Postconditions, "_POSSIBLE": &c.Possible,
	}
	return b
}

// startsValue reports whether t must be a value, even if it is spelt like a keyword. On a line after `=`, a keyword
// more likely follows a value that was left out.
func (b *configBuilder) startsValue(before, t token, inBraces bool) bool {
	if before.kind == g.ConfigParserEQUALS {
		return before.span(b.file).Line() == t.span(b.file).Line()
	}
	return inBraces && (before.kind == g.ConfigParserLBRACE || before.kind == g.ConfigParserCOMMA)
}

// role makes a name of every word and operator that is no keyword of a .cfg file.
func (b *configBuilder) role(t token) int {
	switch {
	case b.single[t.text] != nil:
		return g.ConfigParserONE_NAME
	case b.lists[t.text] != nil:
		return g.ConfigParserMANY_NAMES
	case t.text == "_RL_REWARD":
		source.Fail(t.span(b.file), "TLC's experimental keyword %s is not supported", t.text)
	case t.kind == g.TLAParserCONSTANT:
	case isWord(t) || t.kind == g.TLAParserINFIX || t.kind == g.TLAParserPREFIX || t.kind == g.TLAParserPOSTFIX:
		return g.ConfigParserNAME
	}
	return t.kind
}

// suggestKeyword reports a misspelt keyword where only a keyword can stand, or where a constant
// would need a `=` or `<-` after it.
func (b *configBuilder) suggestKeyword(tokens roles) {
	section := 0
	for i, t := range tokens {
		switch t.kind {
		case g.ConfigParserONE_NAME, g.ConfigParserMANY_NAMES, g.ConfigParserCONSTANT:
			section = t.kind
		case g.ConfigParserNAME:
			startsSetting := section == g.ConfigParserCONSTANT && tokens.kind(i+1) == g.ConfigParserNAME && endsValue(tokens, i-1)
			if i == 0 || tokens.kind(i-2) == g.ConfigParserONE_NAME && tokens.kind(i-1) == g.ConfigParserNAME || startsSetting {
				keywords := slices.AppendSeq(slices.Collect(maps.Keys(b.single)), maps.Keys(b.lists))
				if suggestion := source.Suggest(t.text, append(keywords, "CONSTANT", "CONSTANTS")); suggestion != "" {
					source.Fail(t.span(b.file), "%s is not a keyword%s", t.text, suggestion)
				}
			}
		}
	}
}

func endsValue(tokens roles, i int) bool {
	return endsOperand(tokens.kind(i)) && tokens.kind(i) != g.ConfigParserRBRACKET
}

func (b *configBuilder) section(ctx g.ISectionContext) {
	keyword, names := ctx.GetKeyword().GetText(), each(ctx.AllPath(), b.path)
	if single := b.single[keyword]; single != nil {
		if *single != nil {
			source.Fail(b.span(ctx), "%s is given twice; the first is on line %d", keyword, (*single).At.Line())
		}
		*single = &names[0]
	}
	if list := b.lists[keyword]; list != nil {
		*list = append(*list, names...)
	}
	for _, setting := range ctx.AllSetting() {
		b.setting(setting)
	}
}

func (b *configBuilder) setting(ctx g.ISettingContext) {
	name, module := b.path(ctx.Path(0)), ""
	if in := ctx.InModule(); in != nil {
		module = in.NAME().GetText()
	}
	if ctx.GETS() != nil {
		b.config.Overrides = append(b.config.Overrides, Override{Name: name, With: b.path(ctx.Path(1)), Module: module})
		return
	}
	assignment := Assignment{Name: name, Module: module, Args: b.values(ctx.Values()), Value: b.value(ctx.Value())}
	b.config.Assignments = append(b.config.Assignments, assignment)
}

func (b *configBuilder) path(ctx g.IPathContext) ConfigName {
	var parts []string
	for _, part := range ctx.AllNAME() {
		parts = append(parts, canonical(part.GetText()))
	}
	return ConfigName{Text: strings.Join(parts, "!"), At: b.span(ctx)}
}

func (b *configBuilder) values(ctx g.IValuesContext) []ConfigValue {
	if ctx == nil {
		return nil
	}
	return each(ctx.AllValue(), b.value)
}

func (b *configBuilder) value(ctx g.IValueContext) ConfigValue {
	if ctx.LBRACE() != nil {
		return b.values(ctx.Values())
	}
	switch text := ctx.GetText(); {
	case ctx.STRING() != nil:
		return unquote(text)
	case ctx.NUMBER() != nil:
		n, ok := Integer(text)
		if !ok {
			source.Fail(b.span(ctx), "this number does not fit in 64 bits")
		}
		return n
	case text == "TRUE" || text == "FALSE":
		return text == "TRUE"
	case operators[text] != nil && strings.ToLower(text) == text:
		source.Fail(b.span(ctx), "expected a number, a string, a name or a set, found `%s`", text)
	}
	return ConfigName{Text: ctx.GetText(), At: b.span(ctx)}
}

// Integer gives the value of a number in any of TLA+'s bases, unless it is a fraction or needs more than 64 bits.
func Integer(text string) (int64, bool) {
	base := 10
	if sign, rest, ok := strings.Cut(strings.ToLower(text), `\`); ok {
		base, text = map[byte]int{'b': 2, 'o': 8, 'h': 16}[rest[0]], sign+rest[1:]
	}
	n, err := strconv.ParseInt(text, base, 64)
	return n, err == nil
}
