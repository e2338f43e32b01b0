package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

// htmlFile is the value of --html.
type htmlFile struct {
	path   string // "" if the flag was not given
	events timeline.Range
	page   report.Page
}

func (h *htmlFile) declare(flags *pflag.FlagSet, subject string) {
	flags.Func("html", "also write a page to `FILE` that steps through "+subject, h.set)
}

func (h *htmlFile) setEvents(text string) (err error) {
	h.events, err = timeline.ParseRange(text)
	return err
}

// set insists on the ending, since `--html a.log b.log` would otherwise overwrite a log.
func (h *htmlFile) set(path string) error {
	if !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(path))) {
		return errors.New("want the name of the page to write, ending in .html")
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	h.path = path
	return nil
}

// writeModel writes the page of a model's search.
func (h *htmlFile) writeModel(ctx context.Context, spec string, from model.Source, r *explore.Result) error {
	if h.path == "" {
		return nil
	}
	err := h.page.AddModel(ctx, spec, from.Loader.Modules(), *r, diagnoseTraceSpec(ctx, r, false))
	return errors.Join(err, h.write())
}

func (h *htmlFile) write() error {
	if h.path == "" {
		return nil
	}
	file, err := os.Create(h.path)
	if err == nil {
		err = errors.Join(h.page.Write(file), file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot write the page: %w", err)
	}
	return nil
}
