package trace

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A survey sums up the clocks of a run's events, as they are added.
type survey struct {
	logs  []logSurvey
	nodes map[string]*nodeSurvey
}

type logSurvey struct {
	file              string
	events, unclocked int
}

type nodeSurvey struct {
	logged bool
	// Its highest count in one of its own events, and in any other. The event is nil if there is none.
	own, heard stamp
}

func newSurvey(logs int) survey {
	return survey{logs: make([]logSurvey, logs), nodes: map[string]*nodeSurvey{}}
}

func (s *survey) node(name string) *nodeSurvey {
	n := s.nodes[name]
	if n == nil {
		n = new(nodeSurvey)
		s.nodes[name] = n
	}
	return n
}

func (s *survey) add(e *Event) {
	log := &s.logs[e.Log]
	if log.file, log.events = e.File, log.events+1; len(e.VC) == 0 {
		log.unclocked++
	}
	if e.NodeKey != nil {
		s.node(e.Node).logged = true
	}
	for _, tick := range e.VC {
		n := s.node(tick.Node)
		highest := &n.heard
		if e.NodeKey != nil && tick.Node == e.Node {
			highest = &n.own
		}
		if highest.event == nil || tick.Count > highest.count {
			*highest = stamp{tick.Count, e}
		}
	}
}

// mayFollow reports whether e has a sound clock, by which it is a cause of no event that was added.
func (s *survey) mayFollow(e *Event) bool {
	if len(e.VC) == 0 || e.NodeKey == nil {
		return true
	}
	count, ok := e.ownCount()
	n := s.node(e.Node)
	return ok && (n.own.event == nil || n.own.count < count) && (n.heard.event == nil || n.heard.count < count)
}

// isWhole reports whether there is an event, and one of each node that a clock counts.
func (s *survey) isWhole() bool {
	for _, n := range s.nodes {
		if !n.logged && n.heard.count > 0 {
			return false
		}
	}
	return slices.ContainsFunc(s.logs, func(log logSurvey) bool { return log.events > 0 })
}

func (s *survey) warnings() []string { return append(s.missingClocks(), s.lostEnds()...) }

func (s *survey) missingClocks() []string {
	var unclocked []string
	used, clocks := 0, false
	for _, log := range s.logs {
		if log.unclocked > 0 {
			unclocked = append(unclocked, fmt.Sprintf("%d in %s", log.unclocked, log.file))
		}
		used, clocks = used+min(1, log.events), clocks || log.unclocked < log.events
	}
	switch {
	case used < 2 || unclocked == nil:
		return nil
	case !clocks:
		return []string{`the logs have no vector clocks ("vc"), so any interleaving of them counts`}
	}
	return []string{fmt.Sprintf(`some events have no vector clock (%s), so any interleaving counts that keeps `+
		"them in their own file's order", strings.Join(unclocked, ", "))}
}

// lostEnds warns of each node of which a clock counts more events than its log has.
func (s *survey) lostEnds() (warnings []string) {
	for _, name := range slices.Sorted(maps.Keys(s.nodes)) {
		if n := s.nodes[name]; n.own.event != nil && n.heard.count > n.own.count {
			warnings = append(warnings, fmt.Sprintf("%s may have lost its end: node %q counts to %d there, but the clock at %s has seen it count to %d",
				n.own.event.File, pattern.Abridge(name), n.own.count, n.heard.event.place(), n.heard.count))
		}
	}
	return warnings
}
