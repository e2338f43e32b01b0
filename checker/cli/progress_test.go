package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker"
)

func TestStatusLineCountsRunsAndEvents(t *testing.T) {
	var screen strings.Builder
	p := progress{term: newTerminal(nil, &screen, &screen), runs: 2}
	p.term.statusWidth = 80
	p.runDone()
	p.ofRun(checker.Progress{Trace: "b.log", Events: 640, Read: 1, Size: 4})
	p.runDone()
	assert.Equal(t, "1 of 2 runs done\r\x1b[K1 of 2 runs done; 640 events, 25% of b.log", screen.String())
}

func TestOnlyALastingWaitIsExplained(t *testing.T) {
	var screen strings.Builder
	p := progress{term: newTerminal(nil, &screen, &screen), runs: 1, merged: true}
	for _, why := range strings.Split("a,a,,,,,b,b,b,b,b,b,b,b,a", ",") {
		p.ofRun(checker.Progress{Waiting: why})
	}
	assert.Equal(t, "tracecheck: waiting: b\n", screen.String())
}
