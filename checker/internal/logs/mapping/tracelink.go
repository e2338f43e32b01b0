package mapping

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/itchyny/gojq"
)

// A Spec is what `tracelink` asks of the model. Names in the log are those of MPCal, and its translation to TLA+
// has changed some.
type Spec interface {
	// TakesNode reports whether the action of a label has a parameter, as it does in a set of processes.
	TakesNode(label string) bool
	// VariableOf finds what a process calls by a name: one of its own variables, a global one, or "" if neither.
	VariableOf(name, node string) (variable string, isLocal bool)
}

// A linker makes events of the records of PGo's TraceLink. A record is one attempt at a labelled step, with all that
// it read and wrote. Only a plain variable has an "oldValue" in its writes. Any other resource, such as a network,
// yields what a mapping macro computes, which is no variable's value.
type linker struct {
	run   *Run
	plain map[string]bool // the names that were seen with an oldValue
}

// An access is a value at some keys of a variable.
type access struct {
	path  []string // "state" or "local", the variable, and the keys
	value any
}

type accesses []access

func (a access) overlaps(b access) bool {
	n := min(len(a.path), len(b.path))
	return slices.Equal(a.path[:n], b.path[:n])
}

func (list accesses) overlaps(a access) bool { return slices.ContainsFunc(list, a.overlaps) }

// into adds the patterns to an object. No two of them may overlap.
func (list accesses) into(object map[string]any) map[string]any {
	for _, a := range list {
		at, last := object, len(a.path)-1
		for _, key := range a.path[:last] {
			if at[key] == nil {
				at[key] = map[string]any{}
			}
			at = at[key].(map[string]any)
		}
		at[a.path[last]] = a.value
	}
	return object
}

func (l *linker) call(input any, _ []any) any {
	event, err := l.event(input)
	if err != nil {
		return fmt.Errorf("tracelink: %w", err)
	}
	return event
}

func (l *linker) event(input any) (map[string]any, error) {
	record, _ := input.(map[string]any)
	self, _ := record["self"].(string)
	elements, _ := record["csElements"].([]any)
	if self == "" || len(elements) == 0 {
		return nil, errors.New(`the record lacks "self" or "csElements"`)
	}
	spec, err := l.run.spec()
	if err != nil {
		return nil, err
	}
	process, err := tla(self)
	if err != nil {
		return nil, err
	}
	node := nodeName(self)
	label, read, written, err := l.accesses(spec, node, elements)
	if err != nil {
		return nil, err
	}
	event := map[string]any{"node": node, "time": record["startTime"]}
	if event["vc"], err = clock(record["clock"]); err != nil {
		return nil, err
	}
	if record["isAbort"] == true { // what it read of other processes may be why it gave up
		event["action"] = "UNCHANGED"
		return slices.DeleteFunc(read, func(a access) bool { return a.path[0] != "local" }).into(event), nil
	}
	if event["action"] = label; spec.TakesNode(label) {
		event["args"] = []any{process}
	}
	if read = slices.DeleteFunc(read, func(a access) bool { return a.path[1] == "pc" }); len(read) > 0 {
		event["before"] = read.into(map[string]any{})
	}
	return written.into(event), nil
}

// accesses returns a step's label, the values that it found, and those that it left.
func (l *linker) accesses(spec Spec, node string, elements []any) (label string, read, written accesses, err error) {
	for _, item := range elements {
		element, _ := item.(map[string]any)
		l.plain[nameOf(element)] = l.plain[nameOf(element)] || element["oldValue"] != nil
	}
	for i, item := range elements {
		element, _ := item.(map[string]any)
		name := nameOf(element)
		text, ok := element["value"].(string)
		if !ok || name == "" || i == 0 && name != ".pc" {
			return "", nil, nil, fmt.Errorf("%s is no read or write, or the first is not of .pc", gojq.Preview(item))
		}
		path := l.pathOf(spec, node, name, element["indices"])
		if path == nil {
			l.run.notes.Ignore(name)
			continue
		}
		now := access{path: path}
		if now.value, err = valueOf(name, text); err != nil {
			return "", nil, nil, err
		}
		if i == 0 {
			label, _ = now.value.(string)
		}
		found, isWrite := now, element["tag"] == "write"
		old, hasOld := element["oldValue"].(string)
		if hasOld {
			if found.value, err = valueOf(name, old); err != nil {
				return "", nil, nil, err
			}
		}
		if (!isWrite || hasOld && old != "defaultInitValue") && !written.overlaps(now) && !read.overlaps(now) {
			read = append(read, found)
		}
		if isWrite {
			written = append(slices.DeleteFunc(written, now.overlaps), now)
		}
	}
	return label, read, written, nil
}

func nameOf(element map[string]any) string {
	resource, _ := element["name"].(map[string]any)
	name, _ := resource["name"].(string)
	return name
}

// pathOf returns the path of an access, or nil if no pattern can speak of it.
func (l *linker) pathOf(spec Spec, node, name string, indices any) []string {
	if name == ".pc" {
		return []string{"local", "pc"}
	}
	variable, isLocal := spec.VariableOf(name, node)
	if variable == "" || !l.plain[name] {
		return nil
	}
	path := []string{"state", variable}
	if isLocal {
		path[0] = "local"
	}
	list, _ := indices.([]any)
	for _, index := range list {
		text, _ := index.(string)
		key, isName := keyName(text)
		if !isName || strings.HasPrefix(key, "#") {
			return nil
		}
		path = append(path, key)
	}
	return path
}

func valueOf(name, text string) (any, error) {
	v, err := tla(text)
	if label, ok := v.(string); ok && name == ".pc" { // Archetype.label
		return label[strings.LastIndex(label, ".")+1:], nil
	}
	return v, err
}

// keyName gives a string, a model value or an integer in TLA+ notation as the key of an object.
func keyName(text string) (name string, ok bool) {
	switch v, err := tla(text); v := v.(type) {
	case string:
		return v, err == nil
	case int:
		return strconv.Itoa(v), err == nil
	}
	return "", false
}

func nodeName(self string) string {
	if name, ok := keyName(self); ok {
		return name
	}
	return self
}

// clock reads [[[archetype, self], count], ...].
func clock(logged any) (map[string]any, error) {
	entries, ok := logged.([]any)
	counts := make(map[string]any, len(entries))
	for _, item := range entries {
		process, count := pair(item)
		_, self := pair(process)
		text, isText := self.(string)
		counts[nodeName(text)], ok = count, ok && isText
	}
	if !ok {
		return nil, fmt.Errorf(`"clock" must be pairs of [archetype, self] and a count, not %s`, gojq.Preview(logged))
	}
	return counts, nil
}

func pair(v any) (first, second any) {
	if list, _ := v.([]any); len(list) == 2 {
		return list[0], list[1]
	}
	return nil, nil
}
