package report

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
)

// githubWriter writes workflow commands of GitHub Actions: an annotation for each run that is not accepted, on the
// spec's line if one is known, else on the log's.
type githubWriter struct{ Options }

func (w githubWriter) Result(r checker.Result) error {
	text := Text(r, w.Verbose)
	if r.Failure != nil {
		at := r.Failure.Position
		if spec := r.Failure.Spec; spec != nil && !strings.HasPrefix(spec.File, load.BuiltIn) {
			at = *spec
		}
		at.File = inWorkspace(r.Folder, at.File)
		text = annotation(fmt.Sprintf("%s: %s", shorten(r.Trace, maxWidth), r.Verdict), at, text)
	}
	_, err := io.WriteString(w.Out, text)
	return err
}

func (w githubWriter) Close(s Summary) error {
	text := render(append(s.totalLines(), s.coverageLines(w.Verbose)...), false)
	for _, p := range s.Problems {
		text += annotation("tracecheck", checker.Position{}, Inert(Plain(p.Message)))
	}
	_, err := io.WriteString(w.Out, text)
	return err
}

func annotation(title string, at checker.Position, message string) string {
	data := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	var place string
	if at.Line > 0 {
		place = fmt.Sprintf("file=%s,line=%d,", property.Replace(Inert(Plain(at.File))), at.Line)
	}
	if at.Column > 0 {
		place += fmt.Sprintf("col=%d,", at.Column)
	}
	return fmt.Sprintf("::error %stitle=%s::%s\n", place, property.Replace(Inert(Plain(title))), data.Replace(strings.TrimSpace(message)))
}

// inWorkspace names a file as GitHub needs it: from the root of the repository, wherever the check ran and wherever
// its result is reported. The folder is Result.Folder.
func inWorkspace(folder, file string) string {
	if folder = filepath.FromSlash(folder); folder != "" && !filepath.IsAbs(file) {
		if file = filepath.Join(folder, file); !filepath.IsAbs(file) {
			return filepath.ToSlash(file)
		}
	}
	root, _ := filepath.Abs(os.Getenv("GITHUB_WORKSPACE"))
	return below(root, file)
}

// WorkingFolder is the value of Result.Folder for a check that runs here.
func WorkingFolder() string {
	working, _ := os.Getwd()
	return below(os.Getenv("GITHUB_WORKSPACE"), working)
}

// below gives a path from root, if it lies there.
func below(root, path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		if inside, err := filepath.Rel(root, absolute); err == nil && filepath.IsLocal(inside) {
			path = inside
		}
	}
	return filepath.ToSlash(path)
}
