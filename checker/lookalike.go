package checker

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// lookalikes warns if a failure shows one letter in two Unicode spellings, which no reader could tell apart.
func lookalikes(f *Failure) []string {
	text := fmt.Sprint(f.Event, f.State, f.Diagnosis)
	for rest := text; rest != ""; {
		end := norm.NFC.NextBoundaryInString(rest, true)
		letter := rest[:end]
		if composed := norm.NFC.String(letter); composed != letter && strings.Contains(text, composed) {
			return []string{fmt.Sprintf("%s is spelt both %+q and %+q here, and strings that differ in this are not equal; "+
				"save the spec, the .cfg file and the log in one Unicode form, such as NFC", composed, composed, letter)}
		}
		rest = rest[end:]
	}
	return nil
}
