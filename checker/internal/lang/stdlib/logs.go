package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Log is a file of JSON lines that the spec has read.
type Log struct {
	Path    string
	Entries value.Value // a sequence
	Lines   []int       // of each entry
}

// Logs returns the files that ndJsonDeserialize has read, so that a message can name the line of an entry.
func (h *Host) Logs() []Log {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.logs)
}

func (h *Host) keep(log Log) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.logs = append(slices.DeleteFunc(h.logs, func(old Log) bool { return old.Path == log.Path }), log)
}
