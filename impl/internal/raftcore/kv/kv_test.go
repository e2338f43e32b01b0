package kv

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func put(client string, serial int, key, value string) string {
	return Command{client, serial, Put, key, value}.Encode()
}

func get(key string) string { return Command{"reader", 1, Get, key, ""}.Encode() }

func TestCommandsReadWellInATrace(t *testing.T) {
	assert.Equal(t, "c1/7/put/colour/red", put("c1", 7, "colour", "red"))
	assert.Equal(t, "c1/7/put/a%2Fb/%FF%0A", put("c1", 7, "a/b", "\xff\n"))
}

func TestAnyBytesSurvive(t *testing.T) {
	m := New()
	for i, text := range []string{"", "a/b", "100%", "%2F", "é \"\\\r\n", "\xff\x00"} {
		assert.Equal(t, Result{}, m.Apply(get(text)))
		m.Apply(put("c", i+1, text, text))
		assert.Equal(t, Result{text, true}, m.Apply(get(text)))
	}
}

func TestARepeatedPutDoesNotUndoALaterOne(t *testing.T) {
	m := New()
	for _, command := range []string{put("a", 1, "k", "1"), put("a", 2, "k", "2"), put("b", 1, "k", "3"), put("a", 2, "k", "2"), put("a", 1, "k", "1")} {
		m.Apply(command)
	}
	assert.Equal(t, Result{"3", true}, m.Apply(get("k")))
}

func TestOtherTextDoesNothing(t *testing.T) {
	m := New()
	for _, text := range []string{"", "c/1/put/k", "c/one/put/k/v", "c/1/put/k/%zz", "c/1/drop/k/v"} {
		assert.Equal(t, Result{}, m.Apply(text))
	}
	assert.Empty(t, m.values)
}
