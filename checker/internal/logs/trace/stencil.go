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
	line  cutLine
	known map[string]*stencil
	size  int // of the keys of known

	// Room for the next events, which are allocated many at a time.
	steps []Step
	texts strings.Builder
}

const (
	worthDecoding  = 3 // uses of a stencil
	maxStencilText = 4 << 20
	stepsPerChunk  = 64
	textPerChunk   = 32 << 10
)

// A stencil holds what all lines of one shape say, and the parts that the last of them gave.
type stencil struct {
	uses         int
	last         *Step // nil until the stencil is decoded, and if that fails
	args         pattern.Template
	state, local []pattern.Template
	ticks        []Tick // each Count is the index of a blank
	text         []byte // the last line
	blanks       []span // of that; nil if it was not filled in whole
}

// step returns the step and the seq of a line, or nil if it must be decoded in full.
func (s *stencils) step(text []byte, keys *object, steps *stepDecoder) (step *Step, seq int64) {
	if steps == nil || !s.line.cut(text, keys) {
		s.line.stencil = s.line.stencil[:0]
		return nil, 0
	}
	known := s.known[string(s.line.stencil)]
	if known == nil {
		return nil, 0
	}
	if known.uses++; known.uses == worthDecoding {
		known.decode(&s.line, steps, keys.version)
	}
	s.line.stencil = s.line.stencil[:0] // it needs no admission
	if known.last == nil {
		return nil, 0
	}
	if step = s.newStep(text); !known.fill(step, text, &s.line, &steps.patterns) {
		known.blanks = nil
		return nil, 0
	}
	return step, s.line.seq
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
func (s *stencils) admit() {
	if len(s.line.stencil) == 0 {
		return
	}
	if s.size += len(s.line.stencil); s.known == nil || s.size > maxStencilText {
		s.known, s.size = map[string]*stencil{}, 0
	}
	s.known[string(s.line.stencil)] = new(stencil)
}

// decode reads the stencil as an event, with its index written in each blank.
func (s *stencil) decode(line *cutLine, steps *stepDecoder, version int) {
	var text []byte
	copied := 0
	for i, blank := range line.spans[1:] {
		text, copied = strconv.AppendInt(append(text, line.stencil[copied:blank.inStencil]...), int64(i+1), 10), blank.inStencil+1
	}
	o, step := &object{version: version}, new(Step)
	if !o.scan(append(text, line.stencil[copied:]...)) || steps.decode(o, step) != nil || !step.IsPlain() {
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

// fill makes step that of a line with this stencil.
func (s *stencil) fill(step *Step, text []byte, line *cutLine, patterns *pattern.Parser) bool {
	last, blanks, changes := s.last, line.blanks, 0
	for i := 1; i < len(blanks); i++ {
		if s.blanks == nil || !bytes.Equal(s.blanks[i].of(s.text), line.spans[i].of(text)) {
			changes++
		}
		blanks[i].Changes = changes
	}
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
	step.Time, step.Start, step.End = line.time.given(step.text), line.start.given(step.text), line.end.given(step.text)
	if time := line.time.of(text); bytes.IndexByte(time, '\\') > 0 && time[0] == '"' {
		step.Time = unquote(time)
	} else if len(time) > 0 && time[0] == '"' {
		step.Time = step.Time[1 : len(time)-1]
	}
	if changes > 0 { // Copies, since the step itself would keep its chunks alive.
		last.State, last.Local, last.Whole = step.State, step.Local, step.Whole
		s.text, s.blanks = append(s.text[:0], text...), append(s.blanks[:0], line.spans...)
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
