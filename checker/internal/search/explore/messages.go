package explore

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/internal/version"
)

// A kind of message has TLC's number and severity, by which editors read the output of -tool.
type kind struct{ code, severity int }

// The severities.
const (
	ofNote    = 0
	ofError   = 1
	ofWarning = 3
	ofState   = 4
)

var (
	generalError, generalWarning = kind{1000, ofError}, kind{1000, ofWarning}
	generalNote                  = kind{1000, ofNote}

	assumptionFalse, postconditionFalse         = kind{2104, ofError}, kind{2404, ofError}
	invariantFalseAtFirst, propertyFalseAtFirst = kind{2107, ofError}, kind{2108, ofError}
	invariantFalse, invariantFaulty             = kind{2110, ofError}, kind{2111, ofError}
	actionPropertyFalse, temporalPropertyFalse  = kind{2112, ofError}, kind{2116, ofError}
	deadlockReached, assertionFalse             = kind{2114, ofError}, kind{2132, ofError}
	parsingFailed                               = kind{3002, ofError}

	behaviourFollows, lassoFollows            = kind{2121, ofError}, kind{2264, ofError}
	stateShown, stateStutters, stateLeadsBack = kind{2217, ofState}, kind{2218, ofState}, kind{2122, ofState}

	versionTold, searchMode, simulationMode = kind{2262, ofNote}, kind{2187, ofNote}, kind{2188, ofNote}
	parsingStarts, parsingEnds, starting    = kind{2220, ofNote}, kind{2219, ofNote}, kind{2185, ofNote}
	initStarts, initEnds                    = kind{2189, ofNote}, kind{2190, ofNote}
	searchProgress, simulationProgress      = kind{2200, ofNote}, kind{2209, ofNote}
	success, searchDepth, finished          = kind{2193, ofNote}, kind{2194, ofNote}, kind{2186, ofNote}
	searchCounts, simulationCounts          = kind{2199, ofNote}, kind{2210, ofNote}

	coverageStart, coverageEnd                           = kind{2201, ofNote}, kind{2202, ofNote}
	coverageOfAction, coverageOfInit, coverageOfVariable = kind{2772, ofNote}, kind{2773, ofNote}, kind{2779, ofNote}
)

// A kindedError has a kind that its verdict does not tell.
type kindedError struct {
	error
	kind kind
}

func (r *Result) kindOfError() kind {
	if e, ok := errors.AsType[kindedError](r.Err); ok {
		return e.kind
	}
	known, ok := map[Verdict]kind{
		AssumptionFailed: assumptionFalse, PostconditionFailed: postconditionFalse, Deadlock: deadlockReached,
		InvariantViolated: invariantFalse, PropertyViolated: temporalPropertyFalse, AssertionFailed: assertionFalse,
		BadInvariant: invariantFaulty, BadSpec: parsingFailed,
	}[r.Verdict]
	if !ok {
		return generalError
	}
	return known
}

func (p *printer) message(k kind, format string, args ...any) {
	body := fmt.Sprintf(format, args...)
	if p.framed {
		// Text of the spec must not pass for a frame.
		p.line("@!@!@STARTMSG %d:%d @!@!@\n%s\n@!@!@ENDMSG %[1]d @!@!@", k.code, k.severity, strings.ReplaceAll(body, "@!@!@", "@!@ !@"))
		return
	}
	p.line("%s%s", map[int]string{ofError: "Error: ", ofWarning: "Warning: ", ofState: "State "}[k.severity], body)
}

func now() string { return time.Now().Format(time.DateTime) }

// announce writes messages that only an editor wants.
func (s *search) announce(write func(*printer)) {
	if s.Editor == nil {
		return
	}
	p := &printer{framed: true}
	write(p)
	_, _ = io.WriteString(s.Editor, p.text.String()) // a closed output must not change the verdict
}

func (s *search) openingMessages(p *printer, seed int64) {
	p.message(versionTold, "tracecheck %s", version.Text())
	if s.Simulation != nil {
		p.message(simulationMode, "Running Random Simulation with seed %d with %d workers.", seed, s.Workers)
	} else {
		p.message(searchMode, "Running Model-Checking with seed %d with %d workers.", seed, s.Workers)
	}
	p.message(parsingStarts, "Starting to parse...")
	p.message(parsingEnds, "Parsing finished.")
	p.message(starting, "Starting... (%s)", now())
	p.message(initStarts, "Computing initial states...")
}

func (s *search) initialStatesMessage(p *printer) {
	n, plural := s.waiting.Load(), "s"
	if n == 1 {
		plural = ""
	}
	p.message(initEnds, "Finished computing initial states: %d distinct state%s generated at %s.", n, plural, now())
}

func (s *search) progressMessage(p *printer) {
	n := s.Progress()
	if s.Simulation != nil {
		p.message(simulationProgress, "Progress(%d) at %s: %d states generated, -1 distinct states found, -1 states left on queue.",
			s.lengths.begun.Load(), now(), n.Generated)
		return
	}
	p.message(searchProgress, "Progress(%d) at %s: %d states generated, %d distinct states found, %d states left on queue.",
		n.Diameter, now(), n.Generated, n.Distinct, n.Queue)
}
