// Package timeline records a whole run, step by step, for the HTML page.
//
// A search keeps only its last states, so it hands the older ones to a [Recording] as it lets them go
// (recording.go). Steps are stored in compressed chunks (chunk.go), each step as its text and what it changed
// (changes.go, values.go). In the end an index of all steps is added (index.go), with the arrows between nodes
// (arrows.go) and the order of the calls in time (moments.go), and a whole state before some of the chunks. So the
// page reads the index, and then only the chunks that it shows.
package timeline

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
)

// Check is the method of checker.Checker that takes a Recording. Package checker sets it once, as it starts: exporting
// the method would make Recording part of the public API. Its type cannot be named below that package.
var Check any

// Kind is what became of a step.
type Kind string

// The kinds of steps.
const (
	Initial   Kind = "initial"
	Matched   Kind = "matched"
	Hidden    Kind = "hidden"
	Taken     Kind = "taken"     // a step of a model's counterexample
	Stuck     Kind = "stuck"     // the event that no step fits
	Unreached Kind = "unreached" // an event that is no part of the behaviour
)

// A Timeline is a run as the page's script reads it.
type Timeline struct {
	Index  Packed        `json:"index"` // an Index
	Chunks []PackedChunk `json:"chunks"`
}

// A PackedChunk is some consecutive steps.
type PackedChunk struct {
	Rows    int    `json:"rows"`
	Details Packed `json:"details"`         // for each row, its text and its changes
	State   Packed `json:"state,omitempty"` // the values of the variables before those changes; the first chunk has them
}

// Size is the number of bytes that are packed.
func (t *Timeline) Size() int {
	size := len(t.Index)
	for _, c := range t.Chunks {
		size += len(c.Details) + len(c.State)
	}
	return size
}

// Packed is JSON, compressed by gzip.
type Packed []byte

// A Packer makes Packed data, and keeps its compressor for the next. The zero value is ready.
type Packer struct{ compressor *gzip.Writer }

// Pack packs data that holds only strings and numbers.
func (p *Packer) Pack(data any) Packed {
	text, _ := json.Marshal(data)
	return p.compress(text)
}

func (p *Packer) compress(text []byte) Packed {
	var out bytes.Buffer
	if p.compressor == nil {
		p.compressor = gzip.NewWriter(&out)
	}
	p.compressor.Reset(&out)
	_, _ = p.compressor.Write(text) // a Buffer takes everything
	_ = p.compressor.Close()
	return out.Bytes()
}
