package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ran is what one command line gave.
type ran struct {
	code           int
	stdout, stderr string
}

func runIn(ctx context.Context, stdin string, args ...string) ran {
	var stdout, stderr strings.Builder
	code := Main(ctx, args, strings.NewReader(stdin), &stdout, &stderr)
	return ran{code, stdout.String(), stderr.String()}
}

// typed runs a command line that needs no quotes.
func typed(t *testing.T, line string) ran { return runIn(t.Context(), "", strings.Fields(line)...) }

// inFolder changes to a new folder with these files, and the spec Shelf under specs.
func inFolder(t *testing.T, files map[string]string) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(folder, "specs"), os.DirFS("../testdata")))
	t.Chdir(folder)
	for name, text := range files {
		save(t, name, text)
	}
}

func save(t *testing.T, name, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
	require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
}

func TestFaultsInTheCommandLine(t *testing.T) {
	for line, says := range map[string]string{
		"":                                "give a trace to check",
		"reprot a.json":                   "did you mean report?",
		"--hiden A x.log":                 "did you mean --hidden?",
		"--truncated x.log":               "did you mean --allow-truncated?",
		"-spec A.tla x.log":               "did you mean --spec?",
		"Shelf.tla x.log":                 "give a spec with --spec",
		"--format xml x.log":              "text, json, junit, github",
		"--const Room x.log":              "want NAME=EXPR",
		"--shard 0/2 x.log":               "want I/N",
		"--shard 3/2 x.log":               "want I/N",
		"--jobs 0 x.log":                  "at least 1",
		"--timeout 10 x.log":              "with its unit",
		"--max-hidden -1 x.log":           "at least 0",
		"--max-memory 2T x.log":           "want a size",
		"--max-line 99999999999G x.log":   "want a size",
		"--match ( x.log":                 "missing closing )",
		"--min-coverage 0.8 x.log":        "write 80",
		"--min-coverage NaN x.log":        "from 0 to 100",
		"--min-coverage 5 --shard 1/2 x.": "tracecheck report",
		"--html a.log b.log":              "ending in .html",
		"--html no/run.html x.log":        "no folder no",
		"-I nowhere x.log":                "no such folder",
		"eval 1 + 1":                      "in quotes",
		"parse":                           "give a .tla file",
		"report":                          "give the files",
		"completion csh":                  "bash, zsh or fish",
	} {
		got := typed(t, line)
		assert.Equal(t, exitError, got.code, line)
		assert.Contains(t, got.stderr, says, line)
		assert.Empty(t, got.stdout, line)
	}
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	overview := typed(t, "--help")
	assert.Equal(t, overview, typed(t, "help"))
	assert.Equal(t, overview, typed(t, "help me"))
	for _, c := range commands() {
		got := typed(t, c.name+" --help")
		assert.Equal(t, exitOK, got.code)
		assert.Contains(t, got.stdout, "Examples:\n", c.name)
		assert.Equal(t, got, typed(t, "help "+c.name))
		assert.Contains(t, overview.stdout, c.summary)
	}
	assert.Regexp(t, `^tracecheck \S+ go`, typed(t, "--version").stdout)
}

func eachFlag(c command, visit func(*pflag.Flag)) {
	c.build(nil, nil).Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			visit(f)
		}
	})
}

func TestCompletionKnowsEveryFlag(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish"} {
		assert.Contains(t, typed(t, "completion "+shell).stdout, "__complete", shell)
	}
	for _, c := range commands() {
		offered := typed(t, "__complete "+c.name+" --").stdout
		eachFlag(c, func(f *pflag.Flag) { assert.Contains(t, offered, "--"+f.Name+"\t", c.name) })
	}
	assert.Contains(t, typed(t, "__complete --hid").stdout, "--hidden")
	assert.Contains(t, typed(t, "__complete rep").stdout, "report")
	assert.Contains(t, typed(t, "__complete --format j").stdout, "junit")
	assert.Contains(t, typed(t, "__complete completion z").stdout, "zsh")
}

func TestOnlyTheFirstWordNamesACommand(t *testing.T) {
	inFolder(t, nil)
	assert.Contains(t, typed(t, "--merge model").stderr, "model: ")
	assert.Contains(t, typed(t, "check parse").stderr, "parse: ")
}

func TestAFlagWithoutEffectIsNeverSuggested(t *testing.T) {
	got := typed(t, "model --fpbit 1 A.tla")
	assert.Contains(t, got.stderr, "there is no flag --fpbit")
	assert.NotContains(t, got.stderr, "did you mean")
}

func TestManualNamesEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	require.NoError(t, err)
	for _, c := range []command{checkCommand(), modelCommand(), evalCommand(), parseCommand(), reportCommand()} {
		eachFlag(c, func(f *pflag.Flag) { assert.True(t, strings.Contains(string(manual), "--"+f.Name), f.Name) })
	}
}

func TestEval(t *testing.T) {
	inFolder(t, map[string]string{"Twice.tla": "---- MODULE Twice ----\nEXTENDS Naturals\nTwice(n) == 2 * n\n===="})
	assert.Equal(t, ran{stdout: "{1, 4}\n"}, runIn(t.Context(), "", "eval", `{x * x : x \in 1..2}`))
	assert.Equal(t, ran{stdout: "1\n"}, runIn(t.Context(), "", "eval", "-1 + 2"))
	assert.Equal(t, ran{stdout: "14\n"}, typed(t, "eval --extends Twice Twice(7)"))

	got := runIn(t.Context(), "\ufeff1 + 1\r\n\r\nHead(<<>>)\r\nLen(<<5>>)", "eval", "-")
	assert.Equal(t, exitError, got.code)
	assert.Regexp(t, "^2\n\nERROR: .*\n1\n$", got.stdout)
}

func TestParse(t *testing.T) {
	inFolder(t, map[string]string{"Bad.tla": "---- MODULE Bad ----\nEXTENDS Shelf\nFew == copeis < 2\n===="})
	got := typed(t, "parse -I specs Bad.tla specs/Shelf.tla")
	assert.Equal(t, exitError, got.code)
	assert.Equal(t, "specs/Shelf.tla: ok\n", got.stdout)
	assert.Contains(t, got.stderr, "Bad.tla:3:8")
	assert.Contains(t, got.stderr, "did you mean copies?")
}

func TestOutputTakesTheStatusLineAway(t *testing.T) {
	var screen strings.Builder
	term := newTerminal(nil, &screen, &screen)
	term.status("never shown")
	term.statusWidth = 10
	term.status("7 events of a long name")
	require.NoError(t, term.print("done\n"))
	term.status("")
	assert.Equal(t, "7 events \r\x1b[Kdone\n", screen.String())
}
