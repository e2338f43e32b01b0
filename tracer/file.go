package tracer

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// Create starts a trace in the file at path, replacing what it held.
func Create(path string, o Options) (*Tracer, error) {
	return open(path, os.O_WRONLY|os.O_TRUNC, o, func(*os.File) (history, error) { return history{}, nil })
}

// Reopen goes on with the trace at path after a restart, or starts it if there
// is none. Each node's vector clock continues from its last whole line. A line
// that a crash cut short stays in the file, and the checker drops it.
func Reopen(path string, o Options) (*Tracer, error) {
	return open(path, os.O_RDWR|os.O_APPEND, o, readHistory)
}

// A history is what an earlier run left in a file.
type history struct {
	lines  int
	torn   bool             // the last line lacks its newline
	clocks map[string]Clock // the last one of each node
}

func open(path string, flags int, o Options, read func(*os.File) (history, error)) (*Tracer, error) {
	file, err := os.OpenFile(path, flags|os.O_CREATE, 0o666)
	if err != nil {
		return nil, fmt.Errorf("tracer: %w", err)
	}
	l := newLog(file, o)
	past, err := read(file)
	if err == nil && past.torn {
		_, err = file.WriteString("\n")
	}
	l.fail(err)
	if err == nil {
		l.writeHeader(o, past.lines > 0)
	}
	if l.err != nil {
		return nil, errors.Join(l.err, file.Close())
	}
	l.file, l.past = file, past.clocks
	return &Tracer{log: l}, nil
}

func readHistory(file *os.File) (history, error) {
	past := history{clocks: map[string]Clock{}}
	for in := bufio.NewReader(file); ; past.lines++ {
		line, err := in.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return past, err
		}
		if past.lines == 0 {
			line = bytes.TrimPrefix(line, []byte("\ufeff"))
		}
		if len(line) == 0 {
			return past, nil
		}
		if past.lines == 0 && !bytes.HasPrefix(line, []byte(headerStart)) && !strings.HasPrefix(headerStart, string(line)) {
			return past, fmt.Errorf("%s:1: not a trace header, so the file is left as it is", file.Name())
		}
		past.torn = err != nil
		if past.lines == 0 && past.torn && !json.Valid(line) {
			return history{}, file.Truncate(0) // the crash left only part of a header
		}
		var event struct {
			Node json.RawMessage
			VC   Clock
		}
		// A line that does not parse was torn by a crash; no message carries its clock.
		if json.Unmarshal(line, &event) == nil && event.VC != nil {
			var name string
			if json.Unmarshal(event.Node, &name) != nil {
				name = string(event.Node) // an integer
			}
			past.clocks[name] = event.VC
		}
	}
}
