package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func module(name, body string) string {
	return "---- MODULE " + name + " ----\nEXTENDS Integers, Sequences, TLC\n" + body + "\n====\n"
}

// A random walk all but never opens the vault. Nothing takes Jam, or the last alternative of Open.
var vault = module("Vault", `VARIABLES right, open
Code == <<2, 7, 1, 8, 2>>
Init == right = 0 /\ open = FALSE
Turn(d) == UNCHANGED open /\ IF right < 5 /\ d = Code[right + 1] THEN right' = right + 1 ELSE right' = 0
Open == (right = 5 \/ open \/ right < 0) /\ open' = TRUE /\ UNCHANGED right
Jam == right = 6 /\ UNCHANGED <<right, open>>
Next == Open \/ Jam \/ \E d \in 0..9 : Turn(d)`)

func textsIn(t *testing.T, pattern string) (texts []string) {
	files, err := filepath.Glob(pattern)
	require.NoError(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		texts = append(texts, string(text))
	}
	return texts
}

func TestGeneratedTracesTakeAllThatCanBeReached(t *testing.T) {
	inFolder(t, map[string]string{"Vault.tla": vault})
	for _, format := range []string{"log", "itf"} {
		got := typed(t, "generate Vault.tla --format "+format+" -o "+format)
		require.Equal(t, exitOK, got.code, got.stderr)
		assert.Contains(t, got.stdout, "6 of 8 actions, branches and alternatives\ncannot be reached in this model of 12 states:\n"+
			"  Open: right < 0  Vault.tla:7:31\n  Jam  Vault.tla:8:1\n")
		got = typed(t, "--spec Vault.tla --coverage "+format)
		assert.Equal(t, exitOK, got.code, got.stdout)
		assert.Contains(t, got.stdout, "4 of 5 actions and branches")
		assert.Contains(t, got.stdout, "2 of 3 alternatives of guards")
	}
}

func TestMissingGivesTheShortestWay(t *testing.T) {
	inFolder(t, map[string]string{"Vault.tla": vault, "run.log": `{"action":"Turn","args":[0]}` + "\n" + `{"action":"Turn","args":[2]}`})
	save(t, "seen.json", typed(t, "--spec Vault.tla --coverage --format json run.log").stdout)
	got := typed(t, "generate Vault.tla --missing seen.json -o more")
	assert.Contains(t, got.stdout, "1 trace with 7 steps to more: 3 of the 5 missing")

	save(t, "bare.json", typed(t, "--spec Vault.tla --format json run.log").stdout)
	assert.Contains(t, typed(t, "generate Vault.tla --missing bare.json -o more").stderr, "hold no coverage")
	assert.Contains(t, typed(t, "generate specs/Shelf.tla --const Reader={1} --const Room=2 --missing seen.json -o more").stderr, "of another spec")
}

func TestCoverStepsTakesEachStep(t *testing.T) {
	inFolder(t, map[string]string{"Ring.tla": module("Ring", `VARIABLE x
Init == x \in {0, 3}
Add(n) == x' = (x + n) % 7
Next == \E n \in 1..3 : Add(n)`)})
	got := typed(t, "generate Ring.tla --cover steps -o tests")
	assert.Contains(t, got.stdout, "all 21 steps between the model's 7 states")
	taken := map[[2]int]bool{}
	for _, text := range textsIn(t, "tests/*.log") {
		x := 0
		for line := range strings.Lines(text) {
			var event struct {
				Args        []int
				Init, State struct{ X int }
			}
			require.NoError(t, json.Unmarshal([]byte(line), &event))
			if event.Args != nil {
				taken[[2]int{x, event.Args[0]}] = true
			}
			x = event.Init.X + event.State.X
		}
	}
	assert.Len(t, taken, 21)
	assert.Equal(t, exitOK, typed(t, "--spec Ring.tla tests").code)
}

func TestOnlyAWholeSearchSaysCannotBeReached(t *testing.T) {
	for name, c := range map[string]struct {
		body, config, says string
		code               int
	}{
		"endless":    {`Up == x' = x + 1  Far == x < 0 /\ x' = 0`, "", "not found in time, as the search stopped at", exitInconclusive},
		"unlistable": {`Up == \E n \in Nat : x' = n  Far == x = 99 /\ x' = 0`, "", "too large to list", exitInconclusive},
		"unsafe":     {`Up == x' = x + 1  Far == x = 5 /\ x' = 0  Low == x < 3`, "INVARIANT Low", "past a step that breaks Low", exitRejected},
		"bounded":    {`Up == x' = x + 1  Far == x = 5 /\ x' = 0  Low == x < 3`, "CONSTRAINT Low", "cannot be reached", exitOK},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"Count.tla": module("Count", "VARIABLE x\nInit == x = 0\n"+c.body+"\nNext == Up \\/ Far"), "Count.cfg": c.config})
			got := typed(t, "generate Count.tla --max-states 100 -o tests")
			assert.Equal(t, c.code, got.code, name)
			assert.Contains(t, got.stdout, c.says, name)
			assert.Equal(t, exitOK, typed(t, "--spec Count.tla tests").code, name)
		})
	}
}

// Breadth-first search drowns in the noise long before it has climbed.
func TestADeepBranchOfAWideModelIsFoundAndShortened(t *testing.T) {
	inFolder(t, map[string]string{"Wide.tla": module("Wide", `VARIABLES height, noise
Init == height = 0 /\ noise = <<>>
Climb == height' = height + 1 /\ UNCHANGED noise
Hum(n) == noise' = Append(noise, n) /\ UNCHANGED height
Top == height = 20 /\ UNCHANGED <<height, noise>>
Next == Climb \/ Top \/ \E n \in 1..2 : Hum(n)`)})
	got := typed(t, "generate Wide.tla --max-states 10000 -o tests")
	assert.Equal(t, exitOK, got.code, got.stdout)
	assert.Contains(t, got.stdout, "with 22 steps")
}

func TestMoreInitialStatesThanTheSearchKeeps(t *testing.T) {
	inFolder(t, map[string]string{"Many.tla": module("Many", `VARIABLE x
Init == x \in 1..100000
Near == x = 7 /\ x' = 0
Far == x = 5000 /\ x' = 0
Next == Near \/ Far`)})
	got := typed(t, "generate Many.tla --max-states 100 -o tests")
	assert.Equal(t, exitInconclusive, got.code)
	assert.Contains(t, got.stdout, "1 step to Near")
	assert.Contains(t, got.stdout, "(see --max-states):\n  Far")
}

func TestGenerateKeepsTheUsersFiles(t *testing.T) {
	inFolder(t, map[string]string{"Vault.tla": vault, "tests/007-mine.log": "mine"})
	typed(t, "generate Vault.tla -o tests")
	first := textsIn(t, "tests/*.log")
	typed(t, "generate Vault.tla -o tests")
	assert.Equal(t, first, textsIn(t, "tests/*.log"))

	written, _ := filepath.Glob("tests/008-*")
	save(t, written[0], "edited")
	typed(t, "generate Vault.tla -o tests")
	assert.Equal(t, append([]string{"mine", "edited"}, first[1:]...), textsIn(t, "tests/*.log"))
}

func TestEveryKindOfValueIsReadBack(t *testing.T) {
	inFolder(t, map[string]string{"Kinds.cfg": "CONSTANTS Node = {a, b} None = None", "Kinds.tla": module("Kinds", `CONSTANTS Node, None
VARIABLE x
Values == <<{}, <<>>, {<<1, 2>>, <<>>}, [n \in Node |-> None], (0 :> "\"") @@ (5 :> ""), "#set" :> 1, [f |-> {{1}}], -9007199254740993>>
Init == x = <<>>
Set(i, v) == x' = <<i, v>>
Next == Len(x) = 0 /\ \E i \in DOMAIN Values : Set(i, Values[i])`)})
	for _, format := range []string{"log", "itf"} {
		got := typed(t, "generate Kinds.tla --cover steps --format "+format+" -o "+format)
		assert.Contains(t, got.stdout, "8 traces", got.stderr)
		got = typed(t, "--spec Kinds.tla "+format)
		assert.Contains(t, got.stdout, "8 runs: 8 accepted")
	}
}
