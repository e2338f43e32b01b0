package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func withJugs(t *testing.T) {
	inFolder(t, map[string]string{
		"Jugs.tla": `---- MODULE Jugs ----
EXTENDS Naturals, TLC
CONSTANT Jug
VARIABLES full, note
vars == <<full, note>>
Init == full = {} /\ note = "say \"@!@!@\""
Fill(j) == j \notin full /\ full' = full \cup {j} /\ UNCHANGED note
Spill == full = Jug /\ full' = {} /\ UNCHANGED note
Next == Spill \/ \E j \in Jug : Fill(j)
Spec == Init /\ [][Next]_vars /\ WF_vars(Next)
Room == full # Jug
Dry == full = {}
Settles == <>[]Room
Says == PrintT("done")
====`,
		"Jugs.cfg":    "CONSTANT Jug = {a, b} SPECIFICATION Spec",
		"Room.cfg":    "CONSTANT Jug = {a, b} SPECIFICATION Spec INVARIANT Room",
		"Settles.cfg": "CONSTANT Jug = {a, b} SPECIFICATION Spec PROPERTY Settles",
	})
}

func contents(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

// swapJugs gives a counterexample that a search would not find first.
var swapJugs = strings.NewReplacer(`"a"`, `"b"`, `"b"`, `"a"`, "{a}", "{b}")

func TestACounterexampleIsLoadedAsItWasDumped(t *testing.T) {
	withJugs(t)
	for format, file := range map[string]string{"json": "out/bug.json", "tla": "out/Bug.tla", "tlc": "out/bug.bin"} {
		for config, code := range map[string]int{"Room": 12, "Settles": 13} {
			require.Equal(t, code, typed(t, "model Jugs -config "+config+" -dumpTrace "+format+" "+file).code)
			first := "{a}"
			if format != "tlc" {
				first = "{b}"
				save(t, file, swapJugs.Replace(contents(t, file)))
			}
			got := typed(t, "model Jugs -config "+config+" -loadTrace "+format+" "+file)
			assert.Equal(t, code, got.code, "%s %s\n%v", format, config, got)
			assert.Contains(t, got.stdout, `/\ full = `+first+"\n", format)
		}
	}
	assert.Equal(t, exitOK, typed(t, "model Jugs -dumpTrace json none.json").code)
	assert.NoFileExists(t, "none.json")
}

func TestACounterexampleIsATrace(t *testing.T) {
	withJugs(t)
	typed(t, "model Jugs -config Room -dumpTrace json bug.json")
	assert.Equal(t, exitOK, typed(t, "--spec Jugs.tla --config Jugs.cfg bug.json").code)
	got := typed(t, "--spec Jugs.tla --config Room.cfg bug.json")
	assert.Equal(t, exitRejected, got.code)
	assert.Contains(t, got.stdout, "Room")
}

func TestATraceThatTheSpecNoLongerAllowsIsWarnedOf(t *testing.T) {
	withJugs(t)
	typed(t, "model Jugs -config Room -dumpTrace json bug.json")
	save(t, "Other.cfg", "CONSTANT Jug = {a, c} SPECIFICATION Spec")
	assert.Contains(t, typed(t, "model Jugs -config Other -loadTrace json bug.json").stdout, "allows only 2 of the 3 states")
	save(t, "bug.json", strings.ReplaceAll(contents(t, "bug.json"), "say", "said"))
	assert.Regexp(t, "^Warning: the spec allows only 0 of the 3 states", typed(t, "model Jugs -loadTrace json bug.json").stdout)

	for file, text := range map[string]string{"json cut.json": `{"counterexample": {"state": [[1,`, "tla Cut.tla": "---- MODULE Cut ----\n====", "tlc cut.bin": "x"} {
		name := strings.Fields(file)[1]
		save(t, name, text)
		got := typed(t, "model Jugs -loadTrace "+file)
		assert.Equal(t, exitError, got.code, file)
		assert.Contains(t, got.stderr, name)
	}
}

func TestDumpHasEveryStateAndStep(t *testing.T) {
	withJugs(t)
	typed(t, "model -dump all Jugs")
	assert.Equal(t, 4, strings.Count(contents(t, "all.dump"), "State "))

	typed(t, "model -dump dot,actionlabels,colorize all Jugs")
	graph := contents(t, "all.dot")
	var labels []string
	for _, edge := range regexp.MustCompile(`(?m)^-?\d+ -> -?\d+ \[label="(.*?)"`).FindAllStringSubmatch(graph, -1) {
		labels = append(labels, edge[1])
	}
	assert.Equal(t, []string{"Fill(a)", "Fill(b)", "Fill(b)", "Fill(a)", "Spill"}, labels)
	assert.Contains(t, graph, `[label="/\\ full = {}\n/\\ note = \"say \\\"@!@!@\\\"\"",style = filled]`)
}

func TestAnEditorGetsWholeFrames(t *testing.T) {
	withJugs(t)
	frame := regexp.MustCompile(`(?s)@!@!@STARTMSG (\d+):\d @!@!@\n.*?\n@!@!@ENDMSG \d+ @!@!@\n`)
	for config, want := range map[string]string{"Jugs": "2193", "Room": "2110 2121 2217 2217 2217", "Settles": "2116 2264 2217 2217 2217 2122"} {
		out := typed(t, "model -tool Jugs -config "+config).stdout
		assert.Equal(t, "2262 2187 2220 2219 2185 2189 2190 "+want+" 2200 2199 2194 2186 ", frame.ReplaceAllString(out, "$1 "))
		assert.Equal(t, 4*strings.Count(out, "STARTMSG"), strings.Count(out, "@!@!@"), "a value passes for a frame")
	}
}

func TestFlagsThatChangeWhatIsReported(t *testing.T) {
	withJugs(t)
	save(t, "own.jar", "")
	for line, want := range map[string]struct {
		code int
		says string
	}{
		"-continue -inv Dry":                 {0, "went on after 3 violations"},
		"-coverage 1":                        {0, "<Fill line 7, col 1 to line 7, col 7 of module Jugs>: 3:4\n"},
		"-lncheck off -config Settles":       {0, "Not checked, by -lncheck off: Settles."},
		"-lncheck off -config Room":          {12, "Room is violated"},
		"-invlevel 3":                        {12, "State 3:"},
		"-dfid 2 -config Room":               {0, "only behaviors of at most 2 states were checked"},
		"-dfid 3 -config Room":               {12, "Room is violated"},
		"-postCondition Jugs!Says":           {0, `"done"`},
		"-simulate num=3 -depth 4 -seed 7":   {0, "seed 7: 3 behaviors, of 5 states on average"},
		"-generate -config Room":             {12, "Room is violated"},
		"-simulate file=x":                   {2, "say by num="},
		"-Dtlc2.tool.liveness.Tableau.new=1": {0, "may differ from TLC's: -Dtlc2.tool.liveness.Tableau.new=1"},
		"-cp * tlc2.TLC":                     {0, "may differ from TLC's: the modules and Java overrides in own.jar"},
	} {
		got := typed(t, "model "+line+" Jugs")
		assert.Equal(t, want.code, got.code, line)
		assert.Contains(t, got.stdout+got.stderr, want.says, line)
	}
}

func TestModelTakesTheArgumentsOfJava(t *testing.T) {
	withCounter(t)
	save(t, "tla2tools.jar", "")
	for _, line := range []string{"-cp tla2tools.jar" + string(os.PathListSeparator) + "lib tlc2.TLC Far", "-jar tla2tools.jar -deadlock Count"} {
		got := typed(t, "model "+line)
		assert.Equal(t, exitOK, got.code, line)
		assert.Empty(t, got.stderr, line)
	}
	save(t, "Count.class", "")
	assert.Contains(t, typed(t, "model Count").stderr, "the Java overrides in Count.class")
}

func TestSimulatedBehavioursAreSaved(t *testing.T) {
	withJugs(t)
	require.Equal(t, exitOK, typed(t, "model -simulate file=runs/r,num=2 -depth 3 -workers 2 -seed 1 Jugs").code)
	for _, name := range []string{"r_0_0", "r_0_1", "r_1_0", "r_1_1"} {
		assert.Regexp(t, `(?s)MODULE `+name+` .*<Fill\(.\) line 7.*STATE_3 == \n/\\ full = \{a, b\}.*<Spill .*STATE_4 `, contents(t, "runs/"+name))
	}
}
