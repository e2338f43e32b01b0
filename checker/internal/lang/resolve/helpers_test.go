package resolve

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// folder makes modules of a text: first the body of M, and after each `#### Name` that of another.
func folder(text string) Folder {
	files := fstest.MapFS{}
	for part := range strings.SplitSeq("M\n"+text, "\n#### ") {
		name, body, _ := strings.Cut(part, "\n")
		files[name+".tla"] = &fstest.MapFile{Data: fmt.Appendf(nil, "---- MODULE %s ----\n%s\n====\n", name, body)}
	}
	return Folder{FS: files, Path: "specs"}
}

func load(t *testing.T, text string) *Module {
	t.Helper()
	module, err := NewLoader(folder(text)).Load("M")
	require.NoError(t, err, text)
	return module
}

func definitionIn(module *Module, name string) *Definition {
	return module.Scope[name].Symbol.(*Definition)
}

// checkFaults loads each text without its ‸, which marks where the fault must be reported.
func checkFaults(t *testing.T, cases map[string]string) {
	t.Helper()
	for marked, want := range cases {
		before, after, _ := strings.Cut(marked, "‸")
		_, err := NewLoader(folder(before + after)).Load("M")
		var fault *source.Error
		if assert.ErrorAs(t, err, &fault, marked) {
			assert.Contains(t, fault.Message, want, marked)
			rest, _, _ := strings.Cut(after, "\n#### ")
			assert.Equal(t, rest+"\n====\n", fault.At.File.Written().Text[fault.At.Origin().At.Start:], "%s\n%v", marked, err)
		}
	}
}

// checkBodies holds the definition of `it` in each text to an outline.
func checkBodies(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		assert.Equal(t, want, outline(definitionIn(load(t, text), "it").Body), text)
	}
}

var opNames = strings.Fields(`TRUE FALSE BOOLEAN STRING and or not => <=> = # in notin subseteq cup cap minus SUBSET UNION
	DOMAIN product set tuple -> apply IF CASE ' UNCHANGED ENABLED cdot []_ <<>>_ [] <> ~> -+-> WF SF`)

func list(head string, parts ...string) string {
	if len(parts) == 0 {
		return head
	}
	return "(" + head + " " + strings.Join(parts, " ") + ")"
}

func outlines(exprs ...Expr) (all []string) {
	for _, e := range exprs {
		all = append(all, outline(e))
	}
	return all
}

func names(decls []*Decl) (all []string) {
	for _, decl := range decls {
		all = append(all, decl.Name)
	}
	return all
}

// outline prints an expression in prefix form. A declared name shows its kind, and a defined one its module.
func outline(expr Expr) string {
	switch e := expr.(type) {
	case *Number:
		return fmt.Sprint(e.Value)
	case *String:
		return fmt.Sprintf("%q", e.Value)
	case *Unevaluable:
		return "<" + e.What + ">"
	case *Builtin:
		return list(opNames[e.Op], outlines(e.Args...)...)
	case *Call:
		return list(outlinePath(e), outlines(e.Args...)...)
	case *Record:
		return list(fmt.Sprint(map[bool]string{false: "record", true: "records"}[e.IsSet], e.Names), outlines(e.Values...)...)
	case *Binder:
		var parts []string
		for _, bound := range e.Bounds {
			parts = append(parts, strings.Join(names(bound.Vars), ",")+":"+outline(bound.Set))
		}
		return list(strings.Fields("all some CHOOSE filter image function AA EE")[e.Kind], append(parts, outline(e.Body))...)
	case *Except:
		parts := outlines(e.Base)
		for _, update := range e.Updates {
			parts = append(parts, list("!", outlines(update.Path...)...), outline(update.Value))
		}
		return list("EXCEPT", parts...)
	case *Let:
		var parts []string
		for _, d := range e.Definitions {
			parts = append(parts, d.Name+"=="+outline(d.Body))
		}
		return list("LET", append(parts, outline(e.Body))...)
	}
	return ""
}

func outlinePath(call *Call) (path string) {
	for _, hop := range call.Via {
		path += list(hop.Instance.Name, outlines(hop.Args...)...) + "!"
	}
	if decl, ok := call.Target.(*Decl); ok {
		return path + [...]string{"const", "var", "param", "bound"}[decl.Kind] + "." + decl.Name
	}
	d := call.Target.(*Definition)
	if d.Name == "LAMBDA" || strings.Contains(d.Name, "!") {
		return path + "{" + strings.Join(names(d.Params), ",") + "|" + outline(d.Body) + "}"
	}
	return path + d.Module + "." + d.Name
}
