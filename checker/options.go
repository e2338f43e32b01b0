package checker

import (
	"io"
	"regexp"
)

// Options say how to check. The zero value takes the spec and its constants from each trace's header. Most fields
// are flags of `tracecheck`, and messages call them by those.
type Options struct {
	// Spec is the path of a .tla file, or the name of a module; it wins over the header. A module is looked for
	// beside the log, in the Include folders, under ./specs, and among the built-in specs.
	Spec string
	// Config is the path of a .cfg file, or the name of one beside the spec. The default is NAME.trace.cfg, then
	// NAME.cfg, then the definitions Spec, or Init and Next.
	Config string
	// Include holds more folders of modules.
	Include []string
	// Constants maps names to TLA+ expressions, which win over the header and the .cfg file.
	Constants map[string]string

	// Hidden names actions that the program takes without logging them, beside those of the header.
	Hidden []string
	// MaxHidden bounds the hidden steps before each event: 0 is DefaultMaxHidden, and a negative number allows none.
	MaxHidden int

	// Finished takes the run to stay in its last state for ever, after at most MaxHidden more hidden steps. Then
	// fairness and liveness are checked too, so a program that stopped with work undone is rejected.
	Finished bool

	// Map, if set, turns a system's own records into events. It is a jq program, or a file of one if it ends in .jq.
	Map string
	// Text gives the Map each line as a string, for a log that is not JSON.
	Text bool
	// Skew moves each start in a history that much earlier, and each end that much later. It is a duration such as
	// "150ms" or, if the times are numbers, a number.
	Skew string

	// Match, if set, picks the lines to read from a mixed log.
	Match *regexp.Regexp
	// AllowTruncated checks what came before a last line that is cut short.
	AllowTruncated bool
	// Follow waits at the end of a file for more, until an event is rejected or the context ends.
	Follow bool

	// Limits; 0 is the default. Past the first two is an error, and past the others the verdict is Inconclusive.
	MaxLine   int   // bytes in a line
	SeqWindow int   // how far ahead of its turn a seq may come
	MaxStates int   // states that the search may try without getting further
	MaxMemory int64 // bytes that the search may keep in order to go back

	// AllowExec and AllowWrite let the spec run commands and write files. It may always read them.
	AllowExec, AllowWrite bool
	// Output receives what the spec prints, from any goroutine; nil discards it.
	Output io.Writer

	// Coverage fills Result.Coverage.
	Coverage bool
	// Verbose keeps a Failure's values whole.
	Verbose bool
	// Profile gathers what Checker.Profile returns. It slows a check down.
	Profile bool
	// Progress, if set, is called a few times a second during a long check, on another goroutine.
	Progress func(Progress)
	// Notice, if set, is told once of each invariant or property whose cost grows with the run, from any goroutine.
	Notice func(sentence string)
}

// DefaultMaxHidden is the default of Options.MaxHidden.
const DefaultMaxHidden = 4
