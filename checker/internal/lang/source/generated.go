package source

// An Origin says what a stretch of generated text stands for in the file that it was made from.
type Origin struct {
	Start, End int  // in the generated text
	At         Span // in the user's file
	// Wording, if set, is quoted in place of the text at At.
	Wording string
	// Run, if not 0, is shared by stretches that follow each other in both texts, as an expression's tokens do.
	Run int
	// IsChoice marks the quantifier that a PlusCal `with` became.
	IsChoice bool
}

// NewGenerated makes a file whose spans report the lines, columns and words of another. The first origin covers all
// of text, and each comes before those that lie in it.
func NewGenerated(text string, origins []Origin) *File {
	f := NewFile(origins[0].At.File.Path, text)
	f.origins = origins
	return f
}

// IsChoice tells whether the span is the quantifier that a PlusCal `with` became.
func (s Span) IsChoice() bool { return s.origin().IsChoice }

// origin gives the place that the user knows. Generated text that stands for nothing of theirs keeps its own wording,
// and gets the place of what is around it.
func (s Span) origin() Origin {
	if s.File == nil || s.File.origins == nil {
		return Origin{At: s}
	}
	around := s.File.origins[0]
	starts := map[int]int{} // by run, where the span starts in the user's file
	for _, o := range s.File.origins {
		if o.Start == s.Start && o.End == s.End {
			return o
		}
		if o.Start == s.Start && o.Run != 0 {
			starts[o.Run] = o.At.Start
		}
		if start, begun := starts[o.Run]; begun && o.End == s.End {
			return Origin{At: Span{File: o.At.File, Start: start, End: o.At.End}}
		}
		if o.Start <= s.Start && s.End <= o.End {
			around = o
		}
	}
	return Origin{At: around.At, Wording: s.File.Text[s.Start:s.End]}
}
