package cli

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
)

func withCounter(t *testing.T) {
	inFolder(t, map[string]string{
		"lib/Limit.tla": "---- MODULE Limit ----\nLimit == 3\n====",
		"Far.tla":       "---- MODULE Far ----\nEXTENDS Count, Limit\n====",
		"Far.cfg":       "INIT Init NEXT Next CHECK_DEADLOCK FALSE",
		"Broken.tla":    "---- MODULE Broken ----\nInit ==\n====",
		"Count.cfg":     "INIT Init NEXT Next",
		"Count.tla": `---- MODULE Count ----
EXTENDS Naturals, TLC, Json
VARIABLE n
Init == n = 0
Next == n < 3 /\ n' \in {n + 1, 3}
Fair == Init /\ [][Next]_n /\ WF_n(Next)
Endless == n' = n + 1
Small == n < 2
Steady == [][n' = n + 1]_n
Overflows == <>(n = 4)
Often == []<>(n = 3)
Sure == Assert(Small, "large")
Odd == n.field
Never == FALSE
Says == PrintT(<<TLCGet("-Dgreeting"), TLCGet("-Dtlc2.tool.impl.Tool.cdot"), TLCGet("config").worker>>)
Saves == JsonSerialize("out.json", <<1>>)
====`,
	})
}

func TestModelExitsAsTLCDoes(t *testing.T) {
	withCounter(t)
	for config, want := range map[string]struct {
		code int
		says string
	}{
		"INIT Init NEXT Next":                     {0, "6 states generated, 4 distinct states found, 0 states left on queue."},
		"INIT Init NEXT Next POSTCONDITION Never": {10, "A longest behavior is:"},
		"INIT Init NEXT Next INVARIANT Small":     {12, "Invariant Small is violated."},
		"INIT Init NEXT Next PROPERTY Steady":     {13, "Action property Steady is violated."},
		"SPECIFICATION Fair PROPERTY Overflows":   {13, "State 3: Stuttering"},
		"INIT Init NEXT Next INVARIANT Sure":      {14, "large"},
		"INIT Init NEXT Odd":                      {75, "Count.tla:13:"},
		"INIT Init NEXT Next INVARIANT Odd":       {76, "Count.tla:13:"},
		"SPECIFICATION Fair PROPERTY Often":       {0, "No error has been found."},
		"INIT Init NEXT Nxet":                     {151, "did you mean Next?"},
		"INIT":                                    {151, "Try.cfg:1:"},
	} {
		save(t, "Try.cfg", config)
		got := typed(t, "model -deadlock -config Try Count")
		assert.Equal(t, want.code, got.code, config)
		assert.Contains(t, got.stdout+got.stderr, want.says, config)
	}
}

func TestModelTakesTheFlagsOfTLC(t *testing.T) {
	withCounter(t)
	save(t, "Often.cfg", "SPECIFICATION Fair PROPERTY Often CHECK_DEADLOCK FALSE")
	save(t, "Says.cfg", "POSTCONDITION Says")
	save(t, "Endless.cfg", "INIT Init NEXT Endless")
	library := "-DTLA-Library=gone" + string(os.PathListSeparator) + "lib"
	for line, want := range map[string]struct {
		code int
		says string
	}{
		"Count.tla":      {11, "Deadlock reached."},
		"Broken.tla":     {150, "Broken.tla:3:"},
		"Far.tla":        {150, "Limit"},
		"lib/Limit.tla":  {151, "Limit.cfg"},
		"-I lib Far.tla": {0, "4 distinct"},
		library + " Far": {0, "4 distinct"},

		"Count -deadlock -workers auto -lncheck final":               {0, "4 distinct"},
		"-XX:+UseParallelGC -Xmx2g -note Count -fpmem 0.9 -deadlock": {0, "without effect here: -XX:+UseParallelGC, -Xmx2g, -noTE, -fpmem 0.9\n"},
		"-D" + queueProperty + "=StateDeque -workers 2 Count":        {11, "a depth-first search has one"},
		"-Dgreeting=hello -workers 3 -config Says.cfg Count":         {0, `<<"hello", "true", 3>>`},
		"--skip-liveness --config=Often.cfg Count":                   {0, "Not checked, by --skip-liveness: Often."},
		"--timeout 10ms -config Endless Count":                       {3, "the time ran out"},
		"-recover states Count":                                      {2, "-recover is not supported"},
		"-D" + queueProperty + "=Heap Count":                         {2, "want StateDeque"},
		"-workers 0 Count":                                           {2, "want auto"},
		"-lncheck Count":                                             {2, "want default"},
		"-dedlock Count":                                             {2, "did you mean --deadlock?"},
		"":                                                           {2, "give one spec"},
	} {
		got := typed(t, "model "+line)
		assert.Equal(t, want.code, got.code, line)
		assert.Contains(t, got.stdout+got.stderr, want.says, line)
	}
}

func TestModelWritesOnlyIfAllowed(t *testing.T) {
	withCounter(t)
	save(t, "Count.cfg", "POSTCONDITION Saves")
	assert.Contains(t, typed(t, "model Count").stdout, "--allow-write")
	assert.NoFileExists(t, "out.json")
	assert.Equal(t, exitOK, typed(t, "model --allow-write Count").code)
	assert.FileExists(t, "out.json")
}
