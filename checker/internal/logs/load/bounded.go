package load

import (
	"cmp"
	"io/fs"
	"path/filepath"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// Bounded loads a spec to be explored within the bounds of its .cfg file. Unless one is chosen, that is NAME.cfg, then
// NAME.trace.cfg. As for a trace, there need be none, and Spec, or Init and Next, stand in for a behaviour.
func Bounded(file, config string, include []string) (from model.Source, err error) {
	at, err := atPath(file)
	if err != nil {
		return from, err
	}
	if from.Loader, from.Module, err = at.load(include); err != nil {
		return from, err
	}
	if _, err := fs.Stat(at.files().FS, at.module+".cfg"); err == nil {
		config = cmp.Or(config, filepath.Join(at.folder, at.module+".cfg"))
	}
	if from.Config, _, err = at.config(config); err != nil {
		return from, err
	}
	c := cmp.Or(from.Config, &syntax.Config{})
	if c.Specification == nil && c.Init == nil && c.Next == nil {
		if c.Specification = defined(from.Module, "Spec"); c.Specification == nil && defined(from.Module, "Next") != nil {
			c.Init, c.Next = defined(from.Module, "Init"), defined(from.Module, "Next")
		}
	}
	// Without a behaviour, the model is built as for a trace, which says what is lacking.
	from.Config, from.Exploring = c, c.Specification != nil || c.Init != nil
	return from, nil
}

func defined(module *resolve.Module, name string) *syntax.ConfigName {
	if definition, ok := module.Scope[name].Symbol.(*resolve.Definition); ok {
		return &syntax.ConfigName{Text: name, At: definition.At}
	}
	return nil
}
