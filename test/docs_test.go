//go:build unix

package test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// prelude lets a page say `go run ./cmd/cluster` in a folder that has no Go code.
const prelude = `
go() {
  if [[ $1 != run ]]; then echo "the test of the docs runs no 'go $1': mark the command" >&2; return 125; fi
  "${2##*/}" "${@:3}"
}
`

// TestDocs runs the commands of each page, in one shell and one scratch folder. CONTRIBUTING.md has the rules.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("the docs' commands need bash")
	}
	bin := t.TempDir()
	build := exec.Command("go", "build", "-buildvcs=false", "-o", bin, "./cmd/...", "./examples/...")
	build.Dir = ".."
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	dependOnSources(t)

	for _, page := range filesEndingIn(t, ".md") {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			runPage(t, page, bin)
		})
	}
	t.Run("Dockerfile", func(t *testing.T) {
		t.Parallel()
		runDockerfile(t, bin)
	})
}

func runPage(t *testing.T, page, bin string) {
	notes := t.TempDir()
	note := func(line int, kind string) string { return filepath.Join(notes, strconv.Itoa(line)+kind) }
	script := prelude
	var commands []command
	blocks, _ := splitPage(read(t, page))
	for _, b := range blocks {
		switch {
		case b.mark == "not run":
		case b.mark == "from":
			assert.True(t, shows("..."+b.text()+"...", read(t, b.argument)), "%s:%d: this is not in %s", page, b.line, b.argument)
		case b.mark == "file":
			require.NoError(t, os.WriteFile(note(b.line, "file"), []byte(b.text()), 0o644))
			script += fmt.Sprintf("mkdir -p %q && cp %q %q\n", filepath.Dir(b.argument), note(b.line, "file"), b.argument)
		case b.mark != "" && b.mark != "generated":
			t.Errorf("%s:%d: there is no mark %q", page, b.line, b.mark)
		case b.language == "sh" || b.language == "console":
			for _, c := range b.commands() {
				if !c.needsMoreThanGo() {
					commands = append(commands, c)
					script += fmt.Sprintf("{ %s\n} >%q 2>&1; printf $? >%q\n", c.text, note(c.line, "output"), note(c.line, "code"))
				}
			}
		}
	}
	if len(commands) == 0 {
		return
	}
	runScript(t, script, bin)
	for _, c := range slices.Backward(commands) { // so that a rewrite moves no line that is still to come
		output, _ := os.ReadFile(note(c.line, "output"))
		code, _ := os.ReadFile(note(c.line, "code"))
		switch {
		case string(code) != c.exitCode():
			t.Errorf("%s:%d: %s\nexits with %q, not %s:\n%s", page, c.line, c.text, code, c.exitCode(), output)
		case c.generated && *update:
			require.NoError(t, os.WriteFile(filepath.Join("..", page), []byte(c.showing(string(output), read(t, page))), 0o644))
		case c.generated && !shows(strings.Join(c.output, "\n"), string(output)):
			t.Errorf("%s:%d: run go test ./test -update, as %s\nnow prints:\n%s", page, c.line, c.text, output)
		case c.output != nil && !shows(strings.Join(c.output, "\n"), string(output)):
			t.Errorf("%s:%d: %s\nprints something else:\n%s", page, c.line, c.text, output)
		}
	}
}

func runScript(t *testing.T, script, bin string) {
	folder := t.TempDir()
	for _, name := range []string{"docs", "examples", "specs"} {
		part, err := fs.Sub(tree, name)
		require.NoError(t, err)
		require.NoError(t, os.CopyFS(filepath.Join(folder, name), part))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-c", script)
	shell.Dir = folder
	shell.Env = append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	// A page may start processes in the background, which must end with it.
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	shell.Cancel = func() error { return syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) }
	output, err := shell.CombinedOutput()
	require.NoError(t, err, "%s", output)
}
