package report

import (
	"embed"
	"html/template"
	"io"
	"slices"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
)

// These keep a page under 5 MB.
const (
	stepsBudget  = 2_500_000
	sourceBudget = 1_200_000
	listedRuns   = 100
)

//go:embed page
var pageFiles embed.FS

// A Page is one self-contained HTML file. It steps through one run, the first of those with the worst verdict, and
// has the verdicts and the coverage of all. The zero value has no runs.
type Page struct {
	shown     checker.Result
	recording *timeline.Recording
	failures  []line
	summary   Summary
}

// Add takes the result of the next run, with its coverage, and what its check recorded.
func (p *Page) Add(r checker.Result, recording *timeline.Recording) {
	weights := []checker.Verdict{checker.Accepted, checker.Inconclusive, checker.Error, checker.Rejected}
	if slices.Index(weights, r.Verdict) > slices.Index(weights, p.shown.Verdict) {
		p.shown, p.recording = r, recording
	}
	if r.Failure != nil && len(p.failures) < listedRuns {
		p.failures = append(p.failures, line{{normal, shorten(r.String(), messageWidth)}})
	}
	p.summary.Add(r)
}

// pageData is what the page's script reads.
type pageData struct {
	Variables []string        `json:"variables"`
	Steps     []timeline.Step `json:"steps"`
	Files     []listing       `json:"files"`
}

// Write writes the page. The template escapes all text, and the script puts none into the page as markup.
func (p *Page) Write(w io.Writer) error {
	page, err := template.ParseFS(pageFiles, "page/page.html")
	if err != nil {
		return err
	}
	style, _ := pageFiles.ReadFile("page/page.css") // both are embedded
	script, _ := pageFiles.ReadFile("page/page.js")
	fields := struct {
		Headline, Verdict, Report, Runs, Coverage string

		Style  template.CSS
		Script template.JS
		Data   pageData
	}{Headline: "no runs", Style: template.CSS(style), Script: template.JS(script)}
	if p.recording != nil {
		fields.Headline, fields.Verdict = describer{Result: p.shown}.verdict().render(false), string(p.shown.Verdict)
		fields.Report, fields.Data = Text(p.shown, false), p.data()
	}
	if totals := p.summary.totalLines(); totals != nil {
		fields.Runs = render(append(totals, p.failures...), false)
	}
	if lines := p.summary.coverageLines(false); lines != nil {
		fields.Coverage = render(lines[1:], false)
	}
	return page.Execute(w, fields)
}

func (p *Page) data() pageData {
	if p.recording.Model == nil {
		return pageData{}
	}
	var coverage checker.Coverage
	for _, c := range p.summary.Coverage {
		if c.Module == p.shown.Basis.Module {
			coverage = c.Coverage
		}
	}
	return pageData{
		Variables: p.recording.Model.Variables, Steps: p.recording.Steps(stepsBudget),
		Files: listings(p.recording.Files, coverage, p.shown.Failure),
	}
}
