// Package kv is the state machine that the Raft log drives: a map from keys to
// values.
//
// A client that hears no answer sends its command again, so a command may be in
// the log many times. Each names its client and carries a rising serial number,
// by which the machine applies a put only once.
package kv

import (
	"net/url"
	"strconv"
	"strings"
)

// An Op is what a command does.
type Op string

// The operations.
const (
	Get Op = "get"
	Put Op = "put"
)

// A Command is one request. A client has at most one under way.
type Command struct {
	Client     string
	Serial     int // from 1
	Op         Op
	Key, Value string
}

// A Result answers a Get.
type Result struct {
	Value string
	Found bool
}

// Encode returns the command as it stands in the log: c1/7/put/colour/red. The
// text is ASCII whatever bytes the key and value hold, so a trace can show it.
func (c Command) Encode() string {
	parts := []string{c.Client, strconv.Itoa(c.Serial), string(c.Op), c.Key, c.Value}
	for i, part := range parts {
		parts[i] = url.PathEscape(part)
	}
	return strings.Join(parts, "/")
}

func decode(text string) (c Command, ok bool) {
	parts := strings.Split(text, "/")
	if len(parts) != 5 {
		return c, false
	}
	for i := range parts {
		var err error
		if parts[i], err = url.PathUnescape(parts[i]); err != nil {
			return c, false
		}
	}
	serial, err := strconv.Atoi(parts[1])
	return Command{parts[0], serial, Op(parts[2]), parts[3], parts[4]}, err == nil
}

// A Machine is one node's copy of the map.
type Machine struct {
	values  map[string]string
	lastPut map[string]int // the serial number of each client's latest put
}

// New returns an empty machine.
func New() *Machine { return &Machine{values: map[string]string{}, lastPut: map[string]int{}} }

// Apply carries out an encoded command. Any other text, such as that of a new
// leader's empty entry, does nothing.
func (m *Machine) Apply(text string) Result {
	switch c, ok := decode(text); {
	case ok && c.Op == Get:
		value, found := m.values[c.Key]
		return Result{value, found}
	case ok && c.Op == Put && c.Serial > m.lastPut[c.Client]:
		m.values[c.Key] = c.Value
		m.lastPut[c.Client] = c.Serial
	}
	return Result{}
}
