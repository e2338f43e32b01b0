// Package resolve loads modules and ties each name in them to what it stands for.
//
// A module is resolved in one pass from top to bottom, since TLA+ has no forward references but those
// announced by RECURSIVE; the modules that it extends or instantiates are loaded on the way. An INSTANCE
// copies nothing: a use of one of its definitions records the instances that it passes through.
// A second pass over each module checks levels (level.go).
//
// Loading stops at the first fault, which is a *source.Error.
package resolve

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// Folder is a place to look for modules. Path is how messages name it.
type Folder struct {
	FS   fs.FS
	Path string
}

// Loader loads each module once. Its methods may be called from several goroutines.
type Loader struct {
	folders []Folder

	mu      sync.Mutex
	byName  map[string]*Module
	loaded  []*Module
	loading []*syntax.Module // each needs the next
	words   wordOrder
	depth   int // of the expression being resolved

	warnings []string
}

// NewLoader makes a loader that looks in the folders in order, and then among the built-in modules.
func NewLoader(folders ...Folder) *Loader {
	return &Loader{folders: folders, byName: map[string]*Module{}, words: wordOrder{modules: map[string]*wording{}}}
}

// Load returns the module of this name, from the file NAME.tla.
func (l *Loader) Load(name string) (_ *Module, err error) {
	defer l.begin()()
	defer source.Catch(&err)
	module := l.load(syntax.Name{Text: name})
	l.words.roots.extends = append(l.words.roots.extends, name)
	return module, nil
}

// Extend returns a module without a name that extends the named ones.
func (l *Loader) Extend(names ...string) (_ *Module, err error) {
	defer l.begin()()
	defer source.Catch(&err)
	tree := &syntax.Module{}
	for _, name := range names {
		tree.Extends = append(tree.Extends, syntax.Name{Text: name})
	}
	return l.resolveModule(tree, nil, &l.words.roots), nil
}

// Expression resolves text as if it stood at the end of a module. The label names the text in messages.
func (l *Loader) Expression(in *Module, label, text string) (_ Expr, err error) {
	tree, words, err := syntax.ParseExpression(label, text)
	if err != nil {
		return nil, err
	}
	defer l.begin()()
	defer source.Catch(&err)
	l.words.roots.words = union(l.words.roots.words, words)
	r := resolver{unit: &unit{loader: l, module: in, wording: &l.words.roots}, scope: &scope{names: in.Scope}, labels: &labelScope{}}
	e := r.expression(tree)
	checkLevels(append(r.checks, func(w *levelWalker) { w.expression(e) }))
	return e, nil
}

// Modules returns all modules loaded so far, nested and built-in ones too, each after those that it needs.
func (l *Loader) Modules() []*Module {
	defer l.begin()()
	return slices.Clone(l.loaded)
}

// Strings returns the names and string literals seen so far, each once, in the order by which TLC compares strings.
func (l *Loader) Strings() []string {
	defer l.begin()()
	return l.words.all()
}

// begin starts a call afresh, whatever a failed one has left behind.
func (l *Loader) begin() (end func()) {
	l.mu.Lock()
	l.loading, l.depth = nil, 0
	return l.mu.Unlock
}

func (l *Loader) load(name syntax.Name) *Module {
	if module := l.byName[name.Text]; module != nil {
		return module
	}
	l.refuseCycle(name)
	var module *Module
	if tree := l.find(name); tree != nil {
		l.loading = append(l.loading, tree)
		tree = l.translated(tree)
		l.words.modules[name.Text] = &wording{words: tree.Words}
		module = l.resolveModule(tree, nil, l.words.modules[name.Text])
		l.loading = l.loading[:len(l.loading)-1]
	} else if module = l.native(name); module == nil {
		l.failMissing(name)
	}
	l.byName[name.Text] = module
	return module
}

func (l *Loader) refuseCycle(name syntax.Name) {
	first := slices.IndexFunc(l.loading, func(m *syntax.Module) bool { return m.Name.Text == name.Text })
	if first < 0 {
		return
	}
	var cycle []string
	for _, module := range l.loading[first:] {
		cycle = append(cycle, module.Name.Text)
	}
	source.Fail(name.At, "modules may not extend or instantiate each other in a cycle: %s -> %s", strings.Join(cycle, " -> "), name.Text)
}

// find parses the text of a module, or returns nil if there is none.
func (l *Loader) find(name syntax.Name) *syntax.Module {
	for _, folder := range l.folders {
		if tree := folder.parse(name); tree != nil {
			return tree
		}
	}
	if tree := library().parse(name); tree != nil || len(l.loading) == 0 || isNative(name.Text) {
		return tree
	}
	return must(syntax.ParseCompanion(l.loading[0].Name.At.File.Written(), name.Text))
}

func (f Folder) parse(name syntax.Name) *syntax.Module {
	path := filepath.Join(f.Path, name.Text+".tla")
	data, err := f.read(name.Text + ".tla")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		source.Fail(name.At, "cannot read %s: %v", path, err)
	}
	tree := must(syntax.ParseModule(path, data))
	if tree.Name.Text != name.Text {
		source.Fail(tree.Name.At, "the module is named %s, but its file %s.tla: the two must agree", tree.Name.Text, name.Text)
	}
	return tree
}

// read stops just past the size that the parser refuses.
func (f Folder) read(name string) ([]byte, error) {
	file, err := f.FS.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, syntax.MaxBytes+1))
}

func (l *Loader) failMissing(name syntax.Name) {
	known, places := builtInNames(), []string{}
	for _, folder := range l.folders {
		places = append(places, filepath.Clean(folder.Path))
		files, _ := fs.Glob(folder.FS, "*.tla") // only for a suggestion
		for _, file := range files {
			known = append(known, strings.TrimSuffix(file, ".tla"))
		}
	}
	where := "it is not built in"
	if len(places) > 0 {
		where += ", and there is no " + name.Text + ".tla in " + strings.Join(places, " or ")
	}
	source.Fail(name.At, "cannot find module %s: %s%s", name.Text, where, source.Suggest(name.Text, known))
}

// must passes on the *source.Error of package syntax.
func must(tree *syntax.Module, err error) *syntax.Module {
	if err != nil {
		panic(err)
	}
	return tree
}
