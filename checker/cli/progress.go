package cli

import (
	"fmt"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker"
)

// lasting is how many reports of progress, about a second's, must give a reason to wait before it is worth a line.
const lasting = 4

// progress keeps the status line of the command check.
type progress struct {
	term   *terminal
	runs   int
	merged bool
	done   atomic.Int64

	waiting string // of the one merged run, if it is followed
	reports int    // in a row that gave it
}

func (p *progress) runDone() {
	if p.done.Add(1) < int64(p.runs) {
		p.term.status(p.runsDone())
	}
}

func (p *progress) runsDone() string { return fmt.Sprintf("%d of %d runs done", p.done.Load(), p.runs) }

func (p *progress) ofRun(run checker.Progress) {
	text := fmt.Sprintf("%d events", run.Events)
	switch {
	case p.merged: // the logs are read whole before the search starts
		p.sayWhyWaiting(run.Waiting)
	case run.Size > 0:
		text += fmt.Sprintf(", %d%%", 100*run.Read/run.Size)
	}
	if p.runs > 1 {
		text = p.runsDone() + "; " + text
	}
	p.term.status(text + " of " + run.Trace)
}

func (p *progress) sayWhyWaiting(why string) {
	if why != p.waiting {
		p.waiting, p.reports = why, 0
	}
	if p.reports++; why != "" && p.reports == lasting {
		p.term.say("tracecheck: waiting: %s", why)
	}
}
