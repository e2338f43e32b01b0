package report

import (
	"encoding/xml"
	"fmt"

	"github.com/tracecheck/tracecheck/checker"
)

// junitWriter makes a test case of each run. An inconclusive one is an error, since a skipped test would pass.
type junitWriter struct {
	Options
	suite junitSuite
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Seconds  seconds     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out,omitempty"`

	uses map[string]int // of each name
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Seconds seconds     `xml:"time,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
	Output  string      `xml:"system-out,omitempty"`
}

type junitFault struct {
	Message string          `xml:"message,attr"`
	Type    checker.Verdict `xml:"type,attr"`
	Text    string          `xml:",chardata"`
}

// seconds is written without an exponent, which JUnit's schema does not allow.
type seconds float64

func (s seconds) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%.3f", s), nil }

func (w *junitWriter) Result(r checker.Result) error {
	c := junitCase{Name: Plain(r.Trace), Class: "tracecheck", Seconds: seconds(r.Seconds)}
	if r.Basis != nil {
		c.Class += "." + Plain(r.Basis.Module)
	}
	if text := Text(r, w.Verbose); r.Failure == nil {
		c.Output = text
		w.suite.add(c, nil)
	} else {
		w.suite.add(c, &junitFault{Plain(shorten(r.Failure.Message, messageWidth)), r.Verdict, text})
	}
	return nil
}

func (s *junitSuite) add(c junitCase, fault *junitFault) {
	// GitLab keeps only the first test case of a name.
	if s.uses == nil {
		s.uses = map[string]int{}
	}
	for name := c.Name; s.uses[c.Name] > 0; {
		s.uses[name]++
		c.Name = fmt.Sprintf("%s (%d)", name, s.uses[name])
	}
	s.uses[c.Name]++
	switch {
	case fault == nil:
	case fault.Type == checker.Rejected:
		c.Failure, s.Failures = fault, s.Failures+1
	default:
		c.Error, s.Errors = fault, s.Errors+1
	}
	s.Cases, s.Tests, s.Seconds = append(s.Cases, c), s.Tests+1, s.Seconds+c.Seconds
}

func (w *junitWriter) Close(s Summary) error {
	for _, p := range s.Problems {
		w.suite.add(junitCase{Name: "all runs", Class: "tracecheck"}, &junitFault{Message: Plain(p.Message), Type: p.Verdict})
	}
	w.suite.Name, w.suite.Output = "tracecheck", render(s.coverageLines(w.Verbose), false)
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: w.suite}, "", "  ")
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w.Out, "%s%s\n", xml.Header, runnerCommand.ReplaceAll(text, []byte("$1&#x5b;"))); err != nil {
		return err
	}
	return write(w.Err, s.problemLines(), false)
}
