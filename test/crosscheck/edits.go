package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type object = map[string]any

// A log is a trace to edit. Its events have no seq, so that they can be moved.
type log struct {
	header object
	events []object
	random *rand.Rand
}

func parseLog(text string, random *rand.Rand) (*log, error) {
	var lines []object
	for line := range strings.Lines(text) {
		var o object
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			return nil, err
		}
		delete(o, "seq")
		lines = append(lines, o)
	}
	return &log{lines[0], lines[1:], random}, nil
}

// save writes the log, or one for each node, and returns the arguments that check it.
func (l *log) save(folder string, merged bool) (args []string, _ error) {
	files := map[string][]object{}
	for _, event := range l.events {
		name := "run.log"
		if merged {
			name = fmt.Sprint(event["node"], ".log")
		}
		files[name] = append(files[name], event)
	}
	if merged {
		args = append(args, "--merge")
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var text strings.Builder
		for _, line := range append([]object{l.header}, files[name]...) {
			if err := json.NewEncoder(&text).Encode(line); err != nil {
				return nil, err
			}
		}
		args = append(args, filepath.Join(folder, name))
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text.String()), 0o666); err != nil {
			return nil, err
		}
	}
	return args, nil
}

// thin leaves out some of what the events say. Few lose their action or arguments, as each multiplies TLC's states.
func (l *log) thin() {
	for range 3 {
		event := pick(l.random, l.events)
		if delete(event, "args"); event["local"] != nil && l.random.IntN(2) == 0 {
			delete(event, "action")
		}
	}
	for _, event := range l.events {
		if event["action"] == nil {
			continue
		}
		for _, leaf := range leaves(event) {
			if l.random.IntN(12) == 0 && leaf.key != "#len" {
				leaf.set(nil)
			}
		}
		if l.random.IntN(3) == 0 {
			delete(event, "state")
			delete(event, "local")
		}
	}
}

func (l *log) hide(action string) {
	l.header["hidden"] = []string{action}
	l.events = slices.DeleteFunc(l.events, func(event object) bool { return event["action"] == action })
}

// damage makes one change, which may or may not leave a behaviour of the spec, and names it.
func (l *log) damage() string {
	i := l.random.IntN(len(l.events))
	event := l.events[i]
	switch how := l.random.IntN(6); {
	case how > 2 && leaves(event) != nil:
		leaf := pick(l.random, leaves(event))
		leaf.set(l.other(leaf))
		return fmt.Sprintf("a value of event %d changed", i+1)
	case how == 2 && i > 0:
		l.events[i-1], l.events[i] = event, l.events[i-1]
		return fmt.Sprintf("events %d and %d swapped", i, i+1)
	case how == 1:
		l.events = slices.Insert(l.events, i, event)
		return fmt.Sprintf("event %d repeated", i+1)
	}
	l.events = slices.Delete(l.events, i, i+1)
	return fmt.Sprintf("event %d dropped", i+1)
}

// other returns a different value of the same kind. A string is one that the log has under the same key, if it can be.
func (l *log) other(old leaf) any {
	switch v := old.value.(type) {
	case bool:
		return !v
	case float64:
		if v > 0 && l.random.IntN(2) == 0 {
			return v - 1
		}
		return v + 1
	}
	others := []any{"other"}
	for _, event := range l.events {
		for _, leaf := range leaves(event) {
			if _, isString := leaf.value.(string); isString && leaf.key == old.key && leaf.value != old.value {
				others = append(others, leaf.value)
			}
		}
	}
	return pick(l.random, others)
}

// A leaf is a boolean, number or string in a pattern.
type leaf struct {
	key   string // the nearest above it
	value any
	set   func(any)
}

func leaves(event object) (all []leaf) {
	var visit func(leaf)
	visit = func(at leaf) {
		switch v := at.value.(type) {
		case nil:
		case object:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				visit(leaf{key, v[key], func(value any) { v[key] = value }})
			}
		case []any:
			for i := range v {
				visit(leaf{at.key, v[i], func(value any) { v[i] = value }})
			}
		default:
			all = append(all, at)
		}
	}
	for _, key := range []string{"args", "state", "local"} {
		visit(leaf{key: key, value: event[key]})
	}
	return all
}
