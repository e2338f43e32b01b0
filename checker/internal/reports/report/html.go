package report

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"io/fs"
	"path"
	"slices"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
)

// runsBudget is the most packed bytes that a page of several runs has. The run at which it opens is always whole.
const runsBudget = 24 << 20

//go:embed page
var pageFiles embed.FS

// byWeight lists the verdicts from the one that needs a reader least.
var byWeight = []checker.Verdict{checker.Accepted, checker.Inconclusive, checker.Error, checker.Rejected}

// A Page is one self-contained HTML file that steps through runs. It opens at the first of those with the worst
// verdict. The zero value has no runs.
type Page struct {
	runs    []*pageRun
	first   int // the run at which it opens
	summary Summary

	whole map[checker.Verdict][]*pageRun // the runs that still have their steps
	size  int                            // of those

	sources []timeline.Packed
	numbers map[pageSource]int // in sources
	packer  timeline.Packer
}

type pageSource struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// Add takes the result of the next run, with its coverage, and what its check recorded.
func (p *Page) Add(r checker.Result, recording *timeline.Recording) {
	lines := describe(r, false, true)
	run := &pageRun{Name: Plain(r.Trace), Verdict: r.Verdict, Headline: lines[0].render(false), text: render(lines[1:], false)}
	found := findings{Coverage: r.Coverage}
	if lines = lines[1:]; r.Failure != nil {
		run.Cause, lines = lines[0].render(false), lines[1:]
		found.blame(r.Failure)
	}
	if r.Basis != nil {
		run.Module = r.Basis.Module
		if r.Failure != nil && r.Failure.Broken != "" {
			found.Broken = brokenText(r.Failure.Broken, r.Basis.Invariants)
		}
	}
	found.Report = pageLines(lines)
	p.summary.Add(r)
	p.add(run, found, recording)
}

func (p *Page) add(run *pageRun, found findings, recording *timeline.Recording) {
	if p.runs == nil {
		p.whole, p.numbers = map[checker.Verdict][]*pageRun{}, map[pageSource]int{}
	}
	found.Sources = p.addSources(recording.Modules)
	if recording.Model != nil {
		found.Actions, run.Timeline, run.LeftOut = actionsOf(recording.Model), recording.Timeline(), recording.LeftOut()
	}
	run.Findings = p.packer.Pack(found)
	p.runs = append(p.runs, run)
	if opening := p.runs[p.first]; slices.Index(byWeight, run.Verdict) > slices.Index(byWeight, opening.Verdict) {
		p.first, opening.text = len(p.runs)-1, ""
	} else if run != opening {
		run.text = ""
	}
	p.whole[run.Verdict], p.size = append(p.whole[run.Verdict], run), p.size+run.size()
	p.shrinkTo(runsBudget)
}

// shrinkTo drops the steps of runs: those with the lightest verdict first, and of them the latest.
func (p *Page) shrinkTo(budget int) {
	for _, verdict := range byWeight {
		runs := p.whole[verdict]
		for ; p.size > budget && len(runs) > 0 && runs[len(runs)-1] != p.runs[p.first]; runs = runs[:len(runs)-1] {
			run := runs[len(runs)-1]
			p.size -= run.size()
			run.Findings, run.Timeline, run.LeftOut = nil, nil, "its steps are left out for lack of room; give --html this run alone"
		}
		p.whole[verdict] = runs
	}
}

// addSources stores each module's text once for all runs.
func (p *Page) addSources(modules []*resolve.Module) []int {
	numbers := []int{}
	for _, module := range modules {
		if module.File == nil {
			continue
		}
		written := module.File.Written()
		s := pageSource{written.Path, written.Text}
		if _, known := p.numbers[s]; !known {
			p.numbers[s], p.sources = len(p.sources), append(p.sources, p.packer.Pack(s))
		}
		numbers = append(numbers, p.numbers[s])
	}
	return numbers
}

// pageData is what the page's script reads: the type PageData of page/main.js.
type pageData struct {
	Runs     []*pageRun                  `json:"runs"`
	First    int                         `json:"first"`
	Totals   string                      `json:"totals,omitempty"`
	Coverage map[string]checker.Coverage `json:"coverage"` // of all runs, by module
	Sources  []timeline.Packed           `json:"sources"`
}

// Write writes the page. The template escapes all text, and the script puts none into the page as markup.
func (p *Page) Write(w io.Writer) error {
	page, err := template.ParseFS(pageFiles, "page/page.html")
	if err != nil {
		return err
	}
	data := pageData{Runs: p.runs, First: p.first, Coverage: map[string]checker.Coverage{}, Sources: p.sources}
	for _, c := range p.summary.Coverage {
		data.Coverage[c.Module] = c.Coverage
	}
	if totals := p.summary.totalLines(); totals != nil {
		data.Totals = totals[0].render(false)
	}
	opening := &pageRun{Headline: "no runs"}
	if p.runs != nil {
		opening = p.runs[p.first]
	}
	style, _ := pageFiles.ReadFile("page/page.css") // it is embedded
	return page.Execute(w, map[string]any{
		"Headline": opening.Headline, "Report": opening.text, "Data": data,
		"Style": template.CSS(style), "ImportMap": importMap(),
	})
}

// importMap gives each script as a data: address, by which the modules of one file can import each other.
func importMap() template.HTML {
	modules := map[string]string{}
	names, _ := fs.Glob(pageFiles, "page/*.js") // they are embedded
	for _, name := range names {
		text, _ := pageFiles.ReadFile(name)
		modules[path.Base(name)] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString(text)
	}
	text, _ := json.Marshal(map[string]any{"imports": modules})
	return template.HTML(text)
}
