package load

import (
	"cmp"
	"path/filepath"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
)

// AsTLC loads a spec and its .cfg file, which unless one is chosen is NAME.cfg beside it. A fault in that file is
// a *model.ConfigError.
func AsTLC(file, config string, include []string) (from model.Source, err error) {
	at, err := atPath(file)
	if err != nil {
		return from, err
	}
	if from.Loader, from.Module, err = at.load(include); err != nil {
		return from, err
	}
	if from.Config, _, err = at.config(cmp.Or(config, filepath.Join(at.folder, at.module+".cfg"))); err != nil {
		return from, &model.ConfigError{Err: err}
	}
	return from, nil
}
