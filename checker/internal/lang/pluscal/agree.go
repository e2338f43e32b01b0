package pluscal

import (
	"errors"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// compare holds the module's own translation to a fresh one. It returns which of their parts are the same, or else
// why the two do not agree.
func (l *layout) compare(committed []syntax.Unit) (correspondence, *source.Error) {
	fresh, err := l.freshUnits()
	if fault, ok := errors.AsType[*source.Error](err); ok {
		return nil, source.Errorf(fault.At, "the translation is stale, as the PlusCal algorithm has a fault (%s)", fault.Message)
	}
	ownNames, own := outlineOf(committed)
	freshNames, wanted := outlineOf(fresh)
	same := correspondence{}
	for _, name := range slices.Concat(freshNames, ownNames) {
		if own[name] == nil || wanted[name] == nil || !same.match(own[name], wanted[name]) {
			at := l.start
			if wanted[name] != nil {
				at = wanted[name].place()
			}
			hint := ""
			if name == "Spec" {
				hint = " (an option such as -wf must stand in the file, as `PlusCal options (wf)`)"
			}
			return nil, source.Errorf(at, "the translation is stale: it differs from the PlusCal algorithm in %.40s%s", name, hint)
		}
	}
	return same, nil
}

func (l *layout) freshUnits() (_ []syntax.Unit, err error) {
	defer source.Catch(&err)
	o := readOptions(l.file)
	o.addLabels = true // the Java translator may have had that option on its command line
	return l.translate(o).parse("---- MODULE Fresh ----\n", "====", 0).Units, nil
}

// place is that of the outline, or of its first part that has one.
func (o *outline) place() source.Span {
	if len(o.spans) > 0 {
		return o.spans[0]
	}
	return o.parts[0].place()
}

// attribute makes the spans of the module's own translation report places in the algorithm, unless the two do not agree.
func (l *layout) attribute(committed []syntax.Unit) *source.Error {
	generated, written := l.file, *l.file
	plain := *l
	plain.file, plain.start.File = &written, &written
	same, fault := plain.compare(committed)
	if fault != nil {
		return fault
	}
	generated.Attribute(&written, func(start, end int) source.Origin {
		s := stretch{start, end}
		if twin, ok := same[s]; ok {
			return twin.Origin()
		}
		origin := source.Origin{At: source.Span{File: &written, Start: start, End: end}}
		if l.translation.holds(s) {
			origin = source.Origin{At: same.around(s, plain.start).Origin().At, Wording: origin.At.Text()}
		}
		return origin
	})
	return nil
}

// around finds the twin of the shortest stretch that holds s.
func (c correspondence) around(s stretch, otherwise source.Span) source.Span {
	var shortest *stretch
	for candidate := range c {
		if candidate.holds(s) && (shortest == nil || shortest.holds(candidate)) {
			shortest = &candidate
		}
	}
	if shortest == nil {
		return otherwise
	}
	return c[*shortest]
}
