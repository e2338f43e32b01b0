package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/impl/cluster"
)

// A system says how to get runs that are small enough for TLC, which keeps every state that fits.
type system struct {
	name     string
	variants []string // flags of `cluster sim`
	hideable []string // actions that leave few choices open
}

var systems = []system{
	{"barrier", []string{"--nodes 2", "--nodes 3"}, []string{"Listen", "Open", "SendList", "Work"}},
	{"raft", []string{"--nodes 3 --events 150", "--nodes 4 --events 150"}, []string{"Flush"}},
	{"membership", []string{"--nodes 4 --alg 1", "--nodes 4 --alg 2", "--nodes 4 --alg 3"}, []string{"Promise", "Gather"}},
	{"fanin", []string{"--events 60", "--program cross", "--program locks", "--program loop", "--program pipeline"}, []string{"Write", "Receive"}},
}

// A sample's number picks its system, its fault and its form, so that any 48 in a row have each combination.
var (
	faults = []string{"clean", "bug", "damaged"}
	forms  = []string{"full", "partial", "hidden", "merged"}
)

// The most events in a trace. Hidden steps and merged logs multiply TLC's states.
var mostEvents = map[string]int{"full": 120, "partial": 80, "hidden": 40, "merged": 40}

// draws is how often a sample is drawn for a trace that has a verdict, and in which its bug shows.
const draws = 6

// samples compares count samples, from a number on.
func (c *comparer) samples(ctx context.Context, only string, number, count int) error {
	if only != "" && !slices.ContainsFunc(systems, func(s system) bool { return s.name == only }) {
		return fmt.Errorf("unknown system %q; 'cluster --help' lists them", only)
	}
	if number < 0 {
		return errors.New("--seed must not be negative")
	}
	for ; count > 0; number++ {
		if s := newSample(number); only == "" || only == s.name {
			if err := c.sample(ctx, s); err != nil {
				return err
			}
			count--
		}
	}
	return nil
}

type sample struct {
	system
	number      int
	fault, form string
	random      *rand.Rand
}

func newSample(number int) sample {
	return sample{
		systems[number%len(systems)], number,
		faults[number/len(systems)%len(faults)], forms[number/len(systems)/len(faults)%len(forms)],
		rand.New(rand.NewPCG(uint64(number), 0)),
	}
}

func (c *comparer) sample(ctx context.Context, s sample) error {
	for draw := 1; ; draw++ {
		log, story, err := s.draw(ctx)
		if err != nil {
			return err
		}
		folder, err := os.MkdirTemp("", "crosscheck")
		if err != nil {
			return err
		}
		var ours checker.Result
		args, err := log.save(folder, s.form == "merged")
		if err == nil {
			ours, err = c.check(ctx, args)
		}
		if err == nil && (draw == draws || isDecided(ours) && (s.fault != "bug" || ours.Verdict == checker.Rejected)) {
			return c.trace(ctx, fmt.Sprintf("%d %s", s.number, story), folder, args, ours)
		}
		if err := errors.Join(err, os.RemoveAll(folder)); err != nil {
			return err
		}
	}
}

// A line of `cluster bugs` has the bug's name, and the algorithm if it is in only one.
var bugLine = regexp.MustCompile(`(?m)^(\S+) +(?:algorithm (\d):)?`)

// draw returns a trace, and tells how it came about.
func (s sample) draw(ctx context.Context) (*log, string, error) {
	story := fmt.Sprintf("%s %s --seed %d", s.name, pick(s.random, s.variants), s.random.IntN(1000))
	if s.fault == "bug" {
		bug := pick(s.random, bugLine.FindAllStringSubmatch(call(ctx, cluster.Main, "bugs", s.name).stdout, -1))
		story += " --bug " + bug[1]
		if bug[2] != "" {
			story = regexp.MustCompile(`--alg \d`).ReplaceAllString(story, "--alg "+bug[2])
		}
	}
	sim := call(ctx, cluster.Main, strings.Fields("sim "+story)...)
	if sim.code != 0 {
		return nil, "", fmt.Errorf("cluster sim %s: %s", story, sim.stderr)
	}
	l, err := parseLog(sim.stdout, s.random)
	if err != nil {
		return nil, "", err
	}
	l.events = l.events[:min(len(l.events), mostEvents[s.form])]
	story += ", " + s.form
	switch s.form {
	case "partial":
		l.thin()
	case "hidden":
		action := pick(s.random, s.hideable)
		l.hide(action)
		story += " " + action
	}
	if s.fault == "damaged" {
		story += ", " + l.damage()
	}
	return l, story, nil
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }
