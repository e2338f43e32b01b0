package mapping

import (
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// maxRemembered is the most text that the outputs of one record may have, to be remembered.
const maxRemembered = 2 << 10

// repeats remembers the outputs of a map by the text of the fields that it reads. Lines that differ only in others, such
// as a time or a request's id, then need no run of jq.
type repeats struct {
	known  textcache.Cache[string] // the outputs, each with a line break after it
	fields []byte                  // of the record that jq is at; empty if its outputs are not to be remembered
	given  []byte                  // its outputs so far
	due    string                  // the outputs of a repeated record that are still to come
	output []byte
}

// recall ends the last record and begins the next. It reports whether that one's outputs are known, and now due.
func (r *repeats) recall(fields []byte) (known bool) {
	if len(r.fields) > 0 {
		r.known.Put(r.fields, string(r.given))
	}
	r.fields, r.given = r.fields[:0], r.given[:0]
	if r.due, known = r.known.Get(fields); !known {
		r.fields = append(r.fields, fields...)
	}
	return known
}

// note adds an output of the record that jq is at.
func (r *repeats) note(output []byte, embedded bool) {
	if embedded || len(r.given)+len(output) > maxRemembered {
		r.fields = r.fields[:0]
	} else if len(r.fields) > 0 {
		r.given = append(append(r.given, output...), '\n')
	}
}

// next takes the first output that is due.
func (r *repeats) next() []byte {
	first, rest, _ := strings.Cut(r.due, "\n")
	r.output, r.due = append(r.output[:0], first...), rest
	return r.output
}
