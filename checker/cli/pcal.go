package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/lang/pluscal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

func pcalCommand() command {
	return command{
		name: "pcal", operands: "FILE.tla...",
		summary: "write the TLA+ translation of a PlusCal algorithm into its file",
		about: `
No other command needs this: each translates an algorithm that has no translation. TLC does need it.
A translation that agrees with its algorithm is left as it is, whichever translator wrote it.

Examples:
  tracecheck pcal Semaphore.tla
  tracecheck pcal --check specs/Semaphore.tla specs/Queue.tla`,
		declare: func(flags *pflag.FlagSet) runner {
			onlyCheck := flags.Bool("check", false, "change nothing, and exit with 1 if a translation is missing or stale")
			return func(ctx context.Context, term *terminal, files []string) (int, error) {
				return translateAll(ctx, term, files, *onlyCheck)
			}
		},
	}
}

func translateAll(ctx context.Context, term *terminal, files []string, onlyCheck bool) (code int, err error) {
	if len(files) == 0 {
		return exitError, usagef("give a .tla file to translate")
	}
	for _, file := range files {
		if ctx.Err() != nil {
			return exitInconclusive, context.Cause(ctx)
		}
		news, isOutdated, err := translateFile(file, onlyCheck)
		if err != nil {
			term.say("%v", err)
			code = exitError
			continue
		}
		if isOutdated {
			code = max(code, exitRejected)
		}
		if err := term.print(report.Inert(report.Plain(news)) + "\n"); err != nil {
			return exitError, err
		}
	}
	return code, nil
}

// translateFile returns a line for the user, and whether the file is left without a current translation.
func translateFile(path string, onlyCheck bool) (news string, isOutdated bool, err error) {
	data, err := readModule(path)
	if err != nil {
		return "", false, err
	}
	rewritten, outdated, err := pluscal.Rewrite(path, data)
	switch {
	case err != nil:
		return "", false, err
	case outdated == nil:
		return path + ": up to date", false, nil
	case onlyCheck:
		return fmt.Sprintf("%s:%d: %s; run `tracecheck pcal %[1]s`", path, outdated.At.Line(), outdated.Message), true, nil
	}
	if err := replaceFile(path, rewritten); err != nil {
		return "", false, fmt.Errorf("cannot write %s, which is unchanged: %w", path, err)
	}
	return path + ": translated", false, nil
}

// readModule stops just past the size that the parser refuses.
func readModule(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, syntax.MaxBytes+1))
}

// replaceFile writes a file whole or not at all. It keeps the file's permissions, and the links that lead to it.
func replaceFile(path string, data []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0 {
		return errors.New("it is read-only, or no regular file")
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Chmod(info.Mode().Perm()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
