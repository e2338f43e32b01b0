package tracer

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Clock is a vector clock: for each node, how many of its steps came before.
// It can travel in a message as JSON or gob.
type Clock map[string]int64

// Clock returns a copy of the node's vector clock. Take it after logging the
// step that sends a message, and send it along.
func (t *Tracer) Clock() Clock {
	if t == nil {
		return nil
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	clock := make(Clock, len(t.clock))
	for _, entry := range t.clock {
		clock[entry.node] = entry.count
	}
	return clock
}

// Observe orders the node's later steps after everything that c has seen. Call
// it with a message's clock before logging the step that receives the message.
func (t *Tracer) Observe(c Clock) {
	if t == nil {
		return
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	t.clock.merge(c)
}

// A vector is a clock sorted by node, so that each line need not sort it.
type vector []vectorEntry

type vectorEntry struct {
	node  string
	count int64
}

func (v *vector) count(node string) *int64 {
	i, found := slices.BinarySearchFunc(*v, node, func(entry vectorEntry, node string) int {
		return strings.Compare(entry.node, node)
	})
	if !found {
		*v = slices.Insert(*v, i, vectorEntry{node: node})
	}
	return &(*v)[i].count
}

func (v *vector) merge(c Clock) {
	for node, seen := range c {
		count := v.count(node)
		*count = max(*count, seen)
	}
}

func (e *encoder) clock(v vector) {
	e.raw("{")
	for _, entry := range v {
		e.key(entry.node)
		e.int(entry.count)
		e.raw(",")
	}
	e.end('}')
}

// nodeName returns a node's key in vector clocks, and the node as JSON.
func nodeName(id any) (name string, encoded []byte, err error) {
	v := reflect.ValueOf(id)
	switch {
	case v.Kind() == reflect.String && v.Len() > 0:
		name = strings.Clone(v.String())
	case v.CanInt():
		name = strconv.FormatInt(v.Int(), 10)
	case v.CanUint() && int64(v.Uint()) >= 0:
		name = strconv.FormatUint(v.Uint(), 10)
	default:
		return "", nil, errors.New("a node must be a non-empty string or a 64-bit integer")
	}
	var e encoder
	e.value(v)
	return name, e.buf, e.err
}
