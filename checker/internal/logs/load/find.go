package load

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/specs"
)

// BuiltIn starts the path by which messages name a file that is built into the binary.
const BuiltIn = "builtin:"

// projectFolder is searched, at any depth, for a spec that is nowhere nearer.
const projectFolder = "specs"

// place is where a module's file is.
type place struct {
	folder  string
	builtIn bool
	module  string
}

func (p place) files() resolve.Folder {
	if !p.builtIn {
		return onDisk(p.folder)
	}
	files, _ := fs.Sub(specs.FS, p.folder) // the name came from specs.FS
	return resolve.Folder{FS: files, Path: BuiltIn + p.folder}
}

func (p place) path() string { return filepath.Join(p.files().Path, p.module+".tla") }

func onDisk(folder string) resolve.Folder { return resolve.Folder{FS: os.DirFS(folder), Path: folder} }

// Folders turns the paths of -I into places to look for modules.
func Folders(paths []string) ([]resolve.Folder, error) {
	var folders []resolve.Folder
	for _, folder := range paths {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("-I %s: there is no such folder", folder)
		}
		folders = append(folders, onDisk(folder))
	}
	return folders, nil
}

// Module loads the module in a file, whose .tla may be left out. The modules that it needs lie beside it, or in the
// include folders.
func Module(file string, include []string) (*resolve.Loader, *resolve.Module, error) {
	at, err := atPath(file)
	if err != nil {
		return nil, nil, err
	}
	return at.load(include)
}

func (p place) load(include []string) (*resolve.Loader, *resolve.Module, error) {
	folders, err := Folders(include)
	if err != nil {
		return nil, nil, err
	}
	loader := resolve.NewLoader(slices.Insert(folders, 0, p.files())...)
	module, err := loader.Load(p.module)
	return loader, module, err
}

// check says why there is no file at a place on disk.
func (p place) check() error {
	info, err := os.Stat(p.path())
	if err == nil && info.IsDir() {
		return fs.ErrInvalid
	}
	return err
}

// atPath lists the folder, to suggest a name, if the file is not there; so it is not for probing.
func atPath(file string) (place, error) {
	at := place{folder: filepath.Dir(file), module: strings.TrimSuffix(filepath.Base(file), ".tla")}
	fault := at.check()
	if fault == nil {
		return at, nil
	}
	if _, err := os.Stat(file); err == nil {
		return at, fmt.Errorf("%s is not a spec: a spec is a file whose name ends in .tla", file)
	}
	near, _ := fs.Glob(at.files().FS, "*.tla")
	return at, fmt.Errorf("cannot read the spec %s: %w%s", at.path(), cause(fault), source.Suggest(at.module+".tla", near))
}

// named finds a module in the given folders, then under ./specs, then among the built-in specs.
func (l *Loader) named(module string, folders []string) (place, error) {
	for _, folder := range folders {
		if at := (place{folder: filepath.Clean(folder), module: module}); at.check() == nil {
			return at, nil
		}
	}
	project, builtIn := l.project(), l.builtIn()
	switch found := project[module]; {
	case len(found) == 1 || slices.Contains(found, "."):
		return place{folder: filepath.Join(projectFolder, slices.Min(found)), module: module}, nil
	case len(found) > 1:
		return place{}, fmt.Errorf("%s.tla is in both %s and %s; choose one with --spec", module,
			filepath.Join(projectFolder, found[0]), filepath.Join(projectFolder, found[1]))
	}
	if found := builtIn[module]; found != nil {
		return place{folder: found[0], builtIn: true, module: module}, nil
	}

	var known []string
	for _, index := range []map[string][]string{project, builtIn} {
		for name := range index {
			known = append(known, name)
		}
	}
	for _, folder := range folders {
		files, _ := fs.Glob(os.DirFS(folder), "*.tla")
		for _, file := range files {
			known = append(known, strings.TrimSuffix(file, ".tla"))
		}
	}
	slices.Sort(known)
	advice := cmp.Or(source.Suggest(module, known), "; give its path with --spec, or its folder with -I")
	if _, err := atPath(module + ".tla"); err == nil {
		advice = "; for the one in the working folder, add -I ."
	}
	return place{}, fmt.Errorf("cannot find %s.tla in %s, under ./%s or among the built-in specs%s", module,
		strings.Join(folders, ", "), projectFolder, advice)
}

// ModulesIn maps each module under a root to the folders that hold one of its name.
func ModulesIn(root fs.FS) map[string][]string {
	index := map[string][]string{}
	_ = fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read holds no spec
		case entry.IsDir() && file != "." && (strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(file, ".toolbox")):
			return fs.SkipDir // editors keep copies there
		case !entry.IsDir() && strings.HasSuffix(file, ".tla"):
			module := strings.TrimSuffix(entry.Name(), ".tla")
			index[module] = append(index[module], path.Dir(file))
		}
		return nil
	})
	return index
}

// config reads the model that was chosen, else the spec's own, if it has one.
func (p place) config(chosen string) (_ *syntax.Config, file string, _ error) {
	type candidate struct {
		in   resolve.Folder
		name string
	}
	beside := p.files()
	candidates := []candidate{{beside, p.module + ".trace.cfg"}, {beside, p.module + ".cfg"}}
	if chosen != "" {
		given, name := onDisk(filepath.Dir(chosen)), filepath.Base(chosen)
		candidates = []candidate{{given, name}, {given, name + ".cfg"}}
		if name == chosen {
			candidates = append(candidates, candidate{beside, name}, candidate{beside, name + ".cfg"})
		}
	}
	for _, c := range candidates {
		file = filepath.Join(c.in.Path, c.name)
		text, err := read(c.in.FS, c.name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, "", fmt.Errorf("cannot read the model %s: %w", file, cause(err))
		}
		config, err := syntax.ParseConfig(file, text)
		return config, file, err
	}
	if chosen == "" {
		return nil, "", nil
	}
	near, _ := fs.Glob(beside.FS, "*.cfg")
	return nil, "", fmt.Errorf("cannot find the model %s%s", chosen, source.Suggest(filepath.Base(chosen), near))
}

// read stops just past the size that the parser refuses.
func read(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, syntax.MaxBytes+1))
}

// cause leaves out the system call and the path.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
