package step

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Label names a step by one of the calls on its way through Next.
type Label struct {
	Call     *term.Term    // has the action's Name and where it is Defined; nil if there is none
	Args     []value.Value // one that has no value, such as an operator, is nil
	Branches []int         // of Model.Branches
}

// String gives a call such as Send(n1, 2), with long arguments cut short.
func (l Label) String() string { return l.Text(60) }

// Text is String with each argument cut to a width.
func (l Label) Text(width int) string {
	if l.Call == nil {
		return "Next-state action"
	}
	written := make([]string, len(l.Args))
	for i, arg := range l.Args {
		if written[i] = "_"; arg != nil {
			written[i] = value.Brief(arg, width)
		}
	}
	if len(written) == 0 {
		return l.Call.Name
	}
	return l.Call.Name + "(" + strings.Join(written, ", ") + ")"
}

// Hash is equal for labels that a trace writes alike.
func (l Label) Hash() (hash value.Hash) {
	if l.Call != nil {
		hash = value.NewString(l.Call.Name).Hash()
	}
	for _, arg := range l.Args {
		if arg != nil {
			_ = value.Try(func() { hash = hash.Mix(arg.Hash()) }) // an infinite set is written as null
		}
	}
	return hash
}

// Labelled lists the steps from a state with their labels, which emit may keep. A step that no named call takes has
// no Call. A nil state gives the initial states. Of a set too large to list a few members are tried, and it is Skipped.
func (s *Stepper) Labelled(n *Naming, from eval.State, level int, emit func(Label, eval.State) (stop bool)) error {
	defer s.GuessWith(s.lister.Guess)
	s.GuessWith(samples)
	action := n.next
	if from == nil {
		action = s.model.GuidedInit()
	}
	return s.list(action, from, level, nil, func(next eval.State) bool {
		label := Label{Branches: slices.Clone(s.Branches())}
		if notes := s.lister.Notes; len(notes) > 0 { // a call is noted after those within it
			label.Call, label.Args = n.calls[notes[0].Index], notes[0].Values
		}
		return emit(label, next)
	})
}

// LabelOf names a step by taking it again. One that cannot be taken again, such as a random one, has the zero Label.
func (s *Stepper) LabelOf(from, to eval.State, level int) (found Label) {
	if s.naming == nil {
		s.naming = ByChoices(s.model)
	}
	// An error here has been reported, or lies past the step.
	_ = s.Labelled(s.naming, from, level, func(label Label, next eval.State) (stop bool) {
		if stop = value.HashAll(next) == value.HashAll(to); stop {
			found = label
		}
		return stop
	})
	return found
}
