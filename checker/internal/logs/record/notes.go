package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// maxListed is how many keys and dropped lines the notes name.
const maxListed = 32

// Notes tell what of a file was read but not checked.
type Notes struct {
	File         string
	Skipped      int // lines, not blank, that hold neither header nor event
	FirstSkipped int // the line of the first of them
	Unmatched    int // lines, not blank, that Options.Match left out

	IgnoredKeys []string // in the order of their first sight
	NewerKeys   []string // those of them that a later version of the format reads
	MoreKeys    bool     // IgnoredKeys names only the first

	Dropped      int   // lines cut short before a resumed header
	DroppedLines []int // the first of them
	Truncated    int   // the line at which Options.AllowTruncated ended the trace; 0 if it did not
}

// Skip counts a line that is not checked.
func (n *Notes) Skip(line int) {
	if n.Skipped++; n.Skipped == 1 {
		n.FirstSkipped = line
	}
}

// Ignore names a key that is not checked.
func (n *Notes) Ignore(key string) {
	switch key = pattern.Abridge(key); {
	case slices.Contains(n.IgnoredKeys, key):
	case len(n.IgnoredKeys) == maxListed:
		n.MoreKeys = true
	default:
		n.IgnoredKeys = append(n.IgnoredKeys, key)
	}
}

// IgnoreNewer names an ignored key that version 2 of the format would read.
func (n *Notes) IgnoreNewer(key string) {
	if !slices.Contains(n.NewerKeys, key) && len(n.NewerKeys) < maxListed {
		n.NewerKeys = append(n.NewerKeys, key)
	}
}

func (n *Notes) drop(lines []int) {
	n.Dropped += len(lines)
	n.DroppedLines = append(n.DroppedLines, lines[:min(len(lines), maxListed-len(n.DroppedLines))]...)
}

// Sentences words the notes for people, without the file's name. It is empty if all of the file was checked.
func (n Notes) Sentences() (all []string) {
	if n.Skipped > 0 {
		all = append(all, fmt.Sprintf("skipped %s with no header or event (first: line %d)", lines(n.Skipped), n.FirstSkipped))
	}
	if n.Unmatched > 0 {
		all = append(all, "--match left out "+lines(n.Unmatched))
	}
	if len(n.IgnoredKeys) > 0 {
		all = append(all, "ignored keys: "+list(n.IgnoredKeys, strconv.Quote, n.MoreKeys))
	}
	if len(n.NewerKeys) > 0 {
		all[len(all)-1] += fmt.Sprintf(`; version 2 of the format ("tracecheck":2) reads %s`, list(n.NewerKeys, strconv.Quote, false))
	}
	if n.Dropped > 0 {
		all = append(all, fmt.Sprintf("dropped %s cut short by a restart (line %s)",
			lines(n.Dropped), list(n.DroppedLines, strconv.Itoa, n.Dropped > maxListed)))
	}
	if n.Truncated > 0 {
		all = append(all, fmt.Sprintf("the trace is cut short at line %d; what came before it was read", n.Truncated))
	}
	return all
}

func lines(n int) string {
	if n == 1 {
		return "1 line"
	}
	return fmt.Sprintf("%d lines", n)
}

func list[T any](items []T, format func(T) string, more bool) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = format(item)
	}
	if more {
		texts = append(texts, "…")
	}
	return strings.Join(texts, ", ")
}

// Advice ends a message about a .json file without events.
func (n Notes) Advice() string {
	if !strings.HasSuffix(strings.ToLower(n.File), ".json") {
		return ""
	}
	return "; ITF is read from a name that ends in .itf.json"
}
