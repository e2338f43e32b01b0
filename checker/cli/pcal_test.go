package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const till = `---- MODULE Till ----
EXTENDS Naturals, Sequences
(* --algorithm Till
variables cash = 3, last, audits = 0;
procedure audit(floor) begin
  Count: if cash < floor then audits := audits + 1 end if;
  Back:  return;
end procedure;
fair process clerk \in {"a", "b"}
begin
  Pay: while cash > 0 do
         either with sum \in 1..3, note = "paid", to \in {"x", "y"} do
                  await sum <= cash;
                  cash := cash - sum;
                  last := <<note, to>>;
                end with;
         or     cash := 0;
         end either;
       end while;
  Close: call audit(1);
  Home:  last := self;
end process;
end algorithm; *)
Solvent == cash # 1
====
`

// inEachForm runs a test on the algorithm alone, and with its translation in the file.
func inEachForm(t *testing.T, test func(t *testing.T)) {
	for _, form := range []string{"untranslated", "translated"} {
		t.Run(form, func(t *testing.T) {
			inFolder(t, map[string]string{"Till.tla": till})
			if form == "translated" {
				require.Equal(t, ran{stdout: "Till.tla: translated\n"}, typed(t, "pcal Till.tla"))
			}
			test(t)
		})
	}
}

// checkTill checks events that are given as `Pay "a",2`, with a semicolon between two.
func checkTill(t *testing.T, flags, events string) ran {
	var log strings.Builder
	for event := range strings.SplitSeq(events, "; ") {
		action, args, _ := strings.Cut(event, " ")
		log.WriteString(`{"action":"` + action + `","args":[` + args + "]}\n")
	}
	return runIn(t.Context(), log.String(), strings.Fields("--spec Till.tla - "+flags)...)
}

func TestTracesOfAnAlgorithm(t *testing.T) {
	const emptied = `Pay "a",3; `
	inEachForm(t, func(t *testing.T) {
		for _, c := range []struct {
			flags, events string
			code          int
			says          string
		}{
			{"", `Pay "a"; Pay "b"`, exitOK, ""},
			{"", `Pay "a",2; Pay "b",1,"y"`, exitOK, ""},
			{"", `Pay "a",null,"x"; Pay "b",2`, exitOK, ""},
			{"--coverage", `Pay "a",2,"x"`, exitOK, "never    past while cash > 0  Till.tla:11"},
			{"--coverage", `Pay "a"`, exitOK, "1    while cash > 0  Till.tla:11"},
			{"", `Pay "a",2; Pay "b",2`, exitRejected, "Till.tla:13:"},
			{"", `Pay "a",2; Pay "b",2`, exitRejected, "await sum <= cash is false"},
			{"", `Pay "a",4`, exitRejected, "Till.tla:12:"},
			{"", `Pay "a",1,"z"`, exitRejected, "Till.tla:12:"},
			{"", `Pay "a",1,"paid"`, exitRejected, ""},    // `with note = ...` chooses nothing
			{"", emptied + `Pay "a",1`, exitRejected, ""}, // the loop's exit makes no choice
			{"", `Pay "a",1,"x",1`, exitError, "Pay takes 1 argument, and then up to 2 for its `with` choices"},
			{"", `Close "a",1`, exitError, `Close takes 1 argument, but "args" has 2`},

			{"", emptied + `Close "a"`, exitRejected, "give --hidden pc"},
			{"--hidden pc", emptied + `Count "a"; Home "a"`, exitOK, ""},
			{"--hidden pc --coverage", emptied + `Pay "a"; Close "a"; Count "a"; Back "a"; Home "a"`, exitOK, ""},
			{"--hidden pc", `Count "a"`, exitRejected, `pc[self] = "Pay"`}, // a payment is no step of control
			{"--hidden pc", emptied + `Home "a"`, exitRejected, ""},        // nor is the branch that counts an audit
			{"--hidden pc,Count", emptied + `Home "a"`, exitOK, ""},
		} {
			got := checkTill(t, c.flags, c.events)
			assert.Equal(t, c.code, got.code, "%s %s: %s", c.flags, c.events, got.stdout+got.stderr)
			assert.Contains(t, got.stdout+got.stderr, c.says, c.events)
			assert.NotContains(t, got.stdout, "EXCEPT", c.events)
		}
	})
}

func TestAModelsCounterexampleIsInTheAlgorithmsLines(t *testing.T) {
	inEachForm(t, func(t *testing.T) {
		save(t, "Till.cfg", "SPECIFICATION Spec INVARIANT Solvent")
		got := typed(t, "model Till.tla")
		assert.Equal(t, 12, got.code, got.stdout+got.stderr)
		assert.Contains(t, got.stdout, `<Pay("a") at Till.tla:11:3>`)
	})
}

func TestPcalWritesOnlyWhatIsStale(t *testing.T) {
	inFolder(t, map[string]string{"Till.tla": till})
	text := func() string {
		data, err := os.ReadFile("Till.tla")
		require.NoError(t, err)
		return string(data)
	}
	assert.Equal(t, exitRejected, typed(t, "pcal --check Till.tla").code)
	assert.Equal(t, till, text())
	assert.Equal(t, exitOK, typed(t, "pcal Till.tla").code)
	assert.Equal(t, ran{stdout: "Till.tla: up to date\n"}, typed(t, "pcal --check Till.tla"))

	save(t, "Till.tla", strings.Replace(text(), "cash > 0", "cash > 3", 1))
	stale := checkTill(t, "", `Pay "a"; Pay "a"`)
	assert.Equal(t, exitOK, stale.code, "the translation in the file is the one that counts")
	assert.Contains(t, stale.stdout+stale.stderr, "tracecheck pcal Till.tla")
	assert.Equal(t, exitOK, typed(t, "pcal Till.tla").code)
	assert.Equal(t, exitRejected, checkTill(t, "", `Pay "a"; Pay "a"`).code)

	faulty := strings.Replace(text(), "cash := 0", "cash = 0", 1)
	save(t, "Till.tla", faulty)
	refused := typed(t, "pcal Till.tla")
	assert.Equal(t, exitError, refused.code)
	assert.Contains(t, refused.stderr, "Till.tla:17:")
	assert.Equal(t, faulty, text())
}

func TestAFinishedRunTakesTheStepsOfControlThatAreLeft(t *testing.T) {
	inFolder(t, map[string]string{"Till.tla": `---- MODULE Till ----
EXTENDS Naturals
(* --algorithm Till {
  variable paid = 0;
  fair process (clerk \in 1..3) { Pay: paid := paid + 1; Wait: await paid = 3; Nod: skip; Wave: skip; Leave: skip }
} *)
Lingers == \E c \in 1..3 : pc[c] # "Done"
====`, "Lingers.cfg": "SPECIFICATION Spec INVARIANT Lingers"})
	const flags = "--finished --hidden pc"
	assert.Equal(t, exitOK, checkTill(t, flags, "Pay 1; Pay 2; Pay 3").code)
	assert.Equal(t, exitRejected, checkTill(t, flags+" --config Lingers.cfg", "Pay 1; Pay 2; Pay 3").code)
	short := checkTill(t, flags, "Pay 1; Pay 3")
	assert.Equal(t, exitRejected, short.code)
	assert.Contains(t, short.stdout, "Pay(2) is still enabled")
}
