package source

// An Origin says what a stretch of generated text stands for in the file that the user wrote.
type Origin struct {
	At Span
	// Wording, if set, is quoted in place of the text at At.
	Wording string
	// IsChoice marks the quantifier that a PlusCal `with` became.
	IsChoice bool
}

// Attribute makes the spans of f report the lines, columns and words that locate finds for them in written.
func (f *File) Attribute(written *File, locate func(start, end int) Origin) {
	f.written, f.locate = written, locate
}

// Written is the file in which the spans of f report their lines: f itself, unless f is generated.
func (f *File) Written() *File {
	if f.written != nil {
		return f.written
	}
	return f
}

// Origin says what the span stands for: itself, unless its text is generated.
func (s Span) Origin() Origin {
	if s.File == nil || s.File.locate == nil {
		return Origin{At: s}
	}
	return s.File.locate(s.Start, s.End)
}
