package cli

import (
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/term"

	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

// terminal is the three streams of a command. Its writers may be used from several goroutines; each write first
// takes away the status line.
type terminal struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	colour         bool
	statusWidth    int // 0 if standard error is no terminal

	mu       sync.Mutex
	screen   io.Writer // standard error itself
	inStatus bool      // the cursor is at the end of a status line
}

func newTerminal(stdin io.Reader, stdout, stderr io.Writer) *terminal {
	t := &terminal{stdin: stdin, screen: stderr, statusWidth: columns(stderr)}
	t.stdout, t.stderr = stream{t, stdout}, stream{t, stderr}
	t.colour = columns(stdout) > 0 && t.statusWidth > 0 && os.Getenv("NO_COLOR") == ""
	return t
}

// columns is the width of a terminal that takes escape codes, else 0.
func columns(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

type stream struct {
	terminal *terminal
	to       io.Writer
}

func (s stream) Write(p []byte) (int, error) {
	s.terminal.mu.Lock()
	defer s.terminal.mu.Unlock()
	s.terminal.clear()
	return s.to.Write(p)
}

func (t *terminal) clear() {
	if t.inStatus {
		t.inStatus = false
		fmt.Fprint(t.screen, "\r\x1b[K")
	}
}

// status shows a line that the next output replaces.
func (t *terminal) status(text string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.clear(); t.statusWidth > 0 && text != "" {
		t.inStatus = true
		fmt.Fprintf(t.screen, "%.*s", t.statusWidth-1, report.Plain(text))
	}
}

func (t *terminal) print(text string) error {
	_, err := io.WriteString(t.stdout, text)
	return err
}

// say writes a message to standard error. It may hold text of a log or a spec.
func (t *terminal) say(format string, args ...any) {
	fmt.Fprintln(report.AsText(t.stderr), fmt.Sprintf(format, args...))
}

func (t *terminal) warn(warnings []string) {
	for _, warning := range warnings {
		t.say("tracecheck: warning: %s", warning)
	}
}
