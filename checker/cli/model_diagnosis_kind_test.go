package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestModelBlamesTheActionThatTheEntryNames(t *testing.T) {
	inFolder(t, map[string]string{
		"run.ndjson": `{"op":"take"}`,
		"Jar.cfg":    "INIT Init NEXT Next",
		"Jar.tla": `---- MODULE Jar ----
EXTENDS Naturals, Sequences, Json
VARIABLES n, l
Log == ndJsonDeserialize("run.ndjson")
Init == n = 0 /\ l = 1
Is(ops) == l <= Len(Log) /\ Log[l].op \in ops /\ l' = l + 1
Next == \/ Is({"put"}) /\ n' = n + 1
        \/ Is({"take", "steal"}) /\ n > 0 /\ n % 2 = 1 /\ n' = n - 1
        \/ n > 9 /\ n' = 0 /\ UNCHANGED l
====`,
	})
	assert.Contains(t, typed(t, "model Jar").stdout, "run.ndjson:1: the spec does not allow this entry here: n > 0 is false")
}
