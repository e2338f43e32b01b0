package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	distinctStates = regexp.MustCompile(`(?m)^\d+ states generated, (\d+) distinct`)
	violated       = regexp.MustCompile(`(?m)^Error: .*?(\w+) is violated`)
)

// models compares the models that specs/*/models.txt lists, or those of one system, or one of them.
func (c *comparer) models(ctx context.Context, specs, system, config string) error {
	lists, err := fs.Glob(os.DirFS(specs), cmp.Or(system, "*")+"/models.txt")
	if err != nil {
		return err
	}
	for _, list := range lists {
		text, err := os.ReadFile(filepath.Join(specs, list))
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(text)) {
			line, _, _ = strings.Cut(line, "#")
			if words := strings.Fields(line); len(words) > 1 && (config == "" || config == words[1]) {
				if err := c.model(ctx, filepath.Join(specs, path.Dir(list)), words[0], words[1]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c *comparer) model(ctx context.Context, folder, module, config string) error {
	states, err := os.MkdirTemp("", "crosscheck")
	if err != nil {
		return err
	}
	defer os.RemoveAll(states)
	name := filepath.Base(folder) + "/" + config
	// Both have one worker: under a VIEW, the count may depend on the order of the search.
	theirs, err := c.runTLC(ctx, folder, nil, "-metadir", states, "-config", config, module)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		c.add(undecided, name, "TLC ran out of time")
		return nil
	case err != nil:
		return err
	}
	ours := c.tracecheck(ctx, "model", "--skip-liveness", "--config", filepath.Join(folder, config), filepath.Join(folder, module+".tla"))
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case ours.code == 3:
		c.add(undecided, name, "tracecheck ran out of time")
	case outcome(ours) == outcome(theirs) && ours.last(distinctStates) != "":
		c.add(sameModel, name, outcome(ours))
	default:
		c.add(differ, name, outcome(ours)+", but TLC has "+outcome(theirs))
	}
	return nil
}

// outcome has no count for a search that ends at a violation, since that depends on the order of successors.
func outcome(r ran) string {
	if r.code == 0 {
		return r.last(distinctStates) + " states"
	}
	return strings.TrimSpace(fmt.Sprintf("exit code %d %s", r.code, r.last(violated)))
}
