package test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGoAPI(t *testing.T) {
	var features []string
	for _, pkg := range publicPackages(t) {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				for _, feature := range (api{pkg}).describe(object) {
					assert.NotContains(t, feature, "/internal/", "users of %s cannot name this type", pkg.Path())
					features = append(features, strings.TrimPrefix(pkg.Path(), module+"/")+": "+feature)
				}
			}
		}
	}
	keepsPromises(t, "testdata/api.txt", features)
}

// publicPackages loads the types of each package that another module can import.
func publicPackages(t *testing.T) (packages []*types.Package) {
	dependOnSources(t)
	list := exec.Command("go", "list", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	list.Dir, list.Stderr = "..", t.Output()
	output, err := list.Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(output)) {
		path, exportData, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Contains(path, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(exportData) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		require.NoError(t, err)
		packages = append(packages, pkg)
	}
	return packages
}

// api describes a package in lines, such that a change that is safe for its users only adds lines.
type api struct{ pkg *types.Package }

func (a api) describe(object types.Object) []string {
	switch name := object.Name(); object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, a.text(object.Type()), object.Val().ExactString())}
	case *types.Var:
		return []string{fmt.Sprintf("var %s %s", name, a.text(object.Type()))}
	case *types.Func:
		return []string{"func " + name + a.signature(object.Signature())}
	default:
		return a.describeType(name, types.Unalias(object.Type()))
	}
}

func (a api) describeType(name string, t types.Type) (lines []string) {
	kind := a.text(t.Underlying()) // an interface is one line, as a new method breaks those who implement it
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		kind = "struct"
		for i := range shape.NumFields() {
			if field := shape.Field(i); field.Exported() {
				line := fmt.Sprintf("field %s.%s %s %s", name, field.Name(), a.text(field.Type()), shape.Tag(i))
				lines = append(lines, strings.TrimSpace(line))
			}
		}
	case *types.Interface:
		for method := range shape.Methods() {
			if !method.Exported() {
				kind = "sealed interface"
			}
		}
	}
	for star, receiver := range map[string]types.Type{"": t, "*": types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				signature := a.signature(method.Type().(*types.Signature))
				lines = append(lines, fmt.Sprintf("method (%s%s) %s%s", star, name, method.Obj().Name(), signature))
			}
		}
	}
	return append(lines, "type "+name+" "+kind)
}

// signature leaves out the names of parameters, which may change.
func (a api) signature(s *types.Signature) string {
	list := func(tuple *types.Tuple, variadic bool) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, a.text(v.Type()))
		}
		if variadic {
			parts[len(parts)-1] = strings.Replace(parts[len(parts)-1], "[]", "...", 1)
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return strings.TrimSuffix(list(s.Params(), s.Variadic())+" "+list(s.Results(), false), " ()")
}

func (a api) text(t types.Type) string {
	if s, ok := t.(*types.Signature); ok {
		return "func" + a.signature(s)
	}
	return strings.ReplaceAll(types.TypeString(t, types.RelativeTo(a.pkg)), module+"/", "")
}
