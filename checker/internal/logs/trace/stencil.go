package trace

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// stencils decodes the lines that have the shape of an earlier event.
//
// The stencil of a line is its text with a blank for each value but the action, the node and the source:
//
//	{"time":"12:00:07","action":"Send","args":[{"to":"b","n":17}]}    a line
//	{"time":"0","action":"Send","args":[{"to":"0","n":0}]}            its stencil
//
// A stencil is decoded once, and a line that has it only fills in the blanks that differ from the last such line's.
// Whatever might be a fault is left to the full decoding, which words it.
type stencils struct {
	known stencilTree
	size  int  // of known
	isNew bool // the last line had no known stencil

	// Used again for each line.
	cutLine cutLine
	blanks  []blank
	filling []pattern.Blank

	// Room for the next events, which are allocated many at a time.
	steps []Step
	texts strings.Builder
}

const (
	worthDecoding   = 3 // uses of a stencil
	maxStencilsSize = 16 << 20
	stepsPerChunk   = 64
	textPerChunk    = 32 << 10
)

// A stencil holds what all lines of one shape say, and the parts that the last of them gave.
type stencil struct {
	uses         int
	last         *Step // nil until the stencil is decoded, and if that fails
	args         pattern.Template
	state, local []pattern.Template
	ticks        []Tick // each Count is the index of a blank
	values       [len(placedKeys)]stretch
	text         []byte  // the last line
	blanks       []blank // of that; nil if it was not filled in whole
}

// step returns the step and the seq of a line, or nil if it must be decoded in full.
func (s *stencils) step(text []byte, keys *object, steps *stepDecoder) (step *Step, seq int64) {
	if s.isNew = false; steps == nil || len(text) > maxCutLine {
		return nil, 0
	}
	var known *stencil
	if known, s.blanks = s.known.find(text, append(s.blanks[:0], blank{})); known == nil {
		s.isNew = true
		return nil, 0
	}
	if known.uses++; known.uses == worthDecoding {
		known.decode(text, s.blanks, steps, keys.version)
	}
	seq, ok := known.seq(text, s.blanks)
	if known.last == nil || !ok {
		return nil, 0
	}
	s.filling = known.changes(text, s.blanks, s.filling[:0])
	if step = s.newStep(text); !known.fill(step, s.filling, &steps.patterns) {
		known.blanks = nil
		return nil, 0
	}
	if s.filling[len(s.filling)-1].Changes > 0 || known.blanks == nil {
		known.text, known.blanks = append(known.text[:0], text...), append(known.blanks[:0], s.blanks...)
	}
	known.setTimes(step, s.blanks)
	return step, seq
}

func (s *stencils) newStep(text []byte) (step *Step) {
	if len(s.steps) == 0 {
		s.steps = make([]Step, stepsPerChunk)
	}
	if s.texts.Cap()-s.texts.Len() < len(text) {
		s.texts.Reset()
		s.texts.Grow(max(textPerChunk, len(text)))
	}
	s.texts.Write(text)
	step, s.steps = &s.steps[0], s.steps[1:]
	step.text = s.texts.String()[s.texts.Len()-len(text):]
	return step
}

// admit tells that the last line was an event without fault.
func (s *stencils) admit(text []byte, keys *object) {
	if !s.isNew {
		return
	}
	if s.size > maxStencilsSize {
		s.known, s.size = stencilTree{}, 0
	}
	if s.cutLine.cut(text, keys) {
		s.size += s.known.add(&s.cutLine)
	}
}

// decode reads a line of the stencil as an event, with its index written in each blank of a pattern.
func (s *stencil) decode(line []byte, blanks []blank, steps *stepDecoder, version int) {
	var text []byte
	copied, index := 0, int64(0)
	for _, b := range blanks {
		if b.kind >= numberBlank {
			index++
			text, copied = strconv.AppendInt(append(text, line[copied:b.start]...), index, 10), b.end
		}
	}
	o, step := &object{version: version}, new(Step)
	if !o.scan(append(text, line[copied:]...)) || steps.decode(o, step) != nil || !step.IsPlain() {
		return
	}
	s.last, s.ticks = step, step.VC
	s.args = pattern.NewTemplate(&pattern.Pattern{Kind: pattern.Tuple, Elements: step.Args})
	for _, part := range step.State {
		s.state = append(s.state, pattern.NewTemplate(part.Pattern))
	}
	for _, part := range step.Local {
		s.local = append(s.local, pattern.NewTemplate(part.Pattern))
	}
}

// seq is -1 if the line has none. It fails unless it is a plain count.
func (s *stencil) seq(line []byte, blanks []blank) (seq int64, ok bool) {
	start, end := s.values[0].in(blanks)
	if start == end {
		return -1, true
	}
	seq, after := plainCount(line, start)
	return seq, after == end
}

// changes appends the blanks of a line's patterns, from index 1.
func (s *stencil) changes(line []byte, blanks []blank, filling []pattern.Blank) []pattern.Blank {
	changes := 0
	filling = append(filling, pattern.Blank{})
	for i := range blanks {
		if b := &blanks[i]; b.kind >= numberBlank {
			if s.blanks == nil || b.number != s.blanks[i].number || b.kind != numberBlank && !bytes.Equal(s.blanks[i].of(s.text), b.of(line)) {
				changes++
			}
			filling = append(filling, b.inPattern(line))
			filling[len(filling)-1].Changes = changes
		}
	}
	return filling
}

func (s *stencil) setTimes(step *Step, blanks []blank) {
	given := func(value stretch) string {
		if start, end := value.in(blanks); start < end && step.text[start] != 'n' {
			return step.text[start:end]
		}
		return ""
	}
	step.Time, step.Start, step.End = given(s.values[1]), given(s.values[2]), given(s.values[3])
	switch time := step.Time; {
	case time == "" || time[0] != '"':
	case strings.IndexByte(time, '\\') > 0:
		step.Time = unquote([]byte(time))
	default:
		step.Time = time[1 : len(time)-1]
	}
}

// fill makes step that of a line with this stencil.
func (s *stencil) fill(step *Step, blanks []pattern.Blank, patterns *pattern.Parser) bool {
	last := s.last
	args, argsOK := patterns.FillElements(&s.args, blanks)
	state, stateOK := fillParts(s.state, last.State, blanks, patterns)
	local, localOK := fillParts(s.local, last.Local, blanks, patterns)
	if !argsOK || !stateOK || !localOK {
		return false
	}
	step.Action, step.Node, step.NodeKey, step.Source = last.Action, last.Node, last.NodeKey, last.Source
	step.Args, step.State, step.Local = args, state, local
	step.joinPartsLike(last)
	if s.ticks != nil {
		step.VC = make([]Tick, len(s.ticks))
		for i, tick := range s.ticks {
			step.VC[i] = Tick{tick.Node, blanks[tick.Count].Number}
		}
	}
	if blanks[len(blanks)-1].Changes > 0 { // Copies, since the step itself would keep its chunks alive.
		last.State, last.Local, last.Whole = step.State, step.Local, step.Whole
	}
	return true
}

// fillParts returns last itself unless a pattern changes.
func fillParts(templates []pattern.Template, last []Part, blanks []pattern.Blank, patterns *pattern.Parser) (parts []Part, ok bool) {
	parts = last
	for i := range templates {
		filled, ok := patterns.Fill(&templates[i], blanks)
		if !ok {
			return nil, false
		}
		if filled != last[i].Pattern {
			if &parts[0] == &last[0] {
				parts = make([]Part, len(last))
				copy(parts, last)
			}
			parts[i].Pattern = filled
		}
	}
	return parts, true
}

// joinPartsLike is joinParts, given a step of the same node that speaks of the same variables.
func (s *Step) joinPartsLike(other *Step) {
	switch {
	case slices.Equal(s.State, other.State) && slices.Equal(s.Local, other.Local):
		s.Whole = other.Whole
	case len(s.Local) == 0 || len(other.Whole) < len(s.State)+len(s.Local):
		s.joinParts()
	default:
		s.Whole = make([]Part, len(other.Whole))
		copy(s.Whole, s.State)
		for i, part := range s.Local {
			if at := len(s.State) + i; part == other.Local[i] {
				s.Whole[at] = other.Whole[at]
			} else {
				s.Whole[at] = Part{part.Variable, pattern.At(s.NodeKey, part.Pattern)}
			}
		}
	}
}
