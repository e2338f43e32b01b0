// Package bug is the switch for planted bugs: faults in a protocol's code that
// its logging knows nothing of, kept to show that checking a trace finds them.
package bug

import (
	"fmt"
	"strings"
)

// A Bug is one planted fault.
type Bug struct {
	Name    string
	Summary string
}

// NeedsFinished ends the Summary of a bug that only makes a run stop early. Each step of such a run is allowed.
const NeedsFinished = " (check with --finished)"

// A Switch turns on at most one bug. Code outside impl can make only the zero
// Switch, which turns on none.
type Switch struct {
	name string
}

// On reports whether the bug of that name is switched on.
func (s Switch) On(name string) bool { return s.name == name }

// Name returns the name of the bug that is switched on, or "".
func (s Switch) Name() string { return s.name }

// Select returns the switch for the known bug of that name, or for none if the
// name is empty.
func Select(known []Bug, name string) (Switch, error) {
	if name == "" {
		return Switch{}, nil
	}
	names := make([]string, len(known))
	for i, b := range known {
		if b.Name == name {
			return Switch{name}, nil
		}
		names[i] = b.Name
	}
	return Switch{}, fmt.Errorf("unknown bug %q; the bugs are %s", name, strings.Join(names, ", "))
}
