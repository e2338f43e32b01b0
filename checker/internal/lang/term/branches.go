package term

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// A Branch is an action of Next, or one of the ways through an action: a disjunct, or an arm of IF
// or CASE, that speaks of the next state. The alternatives of guards are numbered among them.
type Branch struct {
	Action string      // the innermost action around it
	At     source.Span // the action's definition, or the way
	Whole  bool        // whether it is the action itself
	Guard  bool        // whether it is a disjunct that speaks only of this state
}

// Opening is how the branch starts in the spec, on one line.
func (b Branch) Opening() string {
	const width = 70
	runes := []rune(strings.TrimPrefix(strings.Join(strings.Fields(b.At.Text()), " "), `/\ `))
	if len(runes) > width {
		runes = append(runes[:width-1], '…')
	}
	return string(runes)
}

// Marked returns next with a Mark at each branch, and the branches that the marks number. A piece
// of the spec's text is one branch of an action, however often it is written out.
func Marked(next *Term) (*Term, []Branch) {
	k := &marker{numbers: map[Branch]int{}, procs: map[*Proc]*Proc{}}
	return k.mark(next, ""), k.branches
}

type marker struct {
	branches []Branch
	numbers  map[Branch]int
	procs    map[*Proc]*Proc
	// unguarded counts the \A around. One that only tests may range over more members than one that holds a Mark.
	unguarded int
}

func (k *marker) mark(t *Term, action string) *Term {
	if !t.IsAction() {
		return k.guard(t, action)
	}
	if t.Shifted {
		return t
	}
	if t.Op == ForAll {
		k.unguarded++
		defer func() { k.unguarded-- }()
	}
	if t.Op == Invoke {
		marked := invokeCopy(t, k.procs, func(body *Term) *Term { return k.mark(body, action) })
		marked.Flags |= Marking
		return marked
	}
	if t.Op == Call {
		return t.With(k.branch(Branch{Action: t.Name, At: t.Defined, Whole: true}, t.Args[0]))
	}
	args := slices.Clone(t.Args)
	for i, part := range args {
		switch {
		case !t.Holds(i) && t.Op != Compose:
		case (t.Op == Or || t.Op == If || t.Op == Case) && part.IsAction() && !onlyChooses(part):
			args[i] = k.branch(Branch{Action: action, At: part.At}, part)
		case t.Op == Or && !part.IsAction():
			args[i] = k.guard(New(Or, part.At, part), action)
		default:
			args[i] = k.mark(part, action)
		}
	}
	return t.With(args...)
}

func (k *marker) branch(b Branch, t *Term) *Term {
	return New(And, t.At, (&Term{Op: Mark, At: t.At, Index: k.number(b)}).summarise(), k.mark(t, b.Action))
}

func (k *marker) number(b Branch) int {
	number, known := k.numbers[b]
	if !known {
		number = len(k.branches)
		k.numbers[b], k.branches = number, append(k.branches, b)
	}
	return number
}

// onlyChooses reports whether t does no more than choose among actions and branches, which count for themselves.
func onlyChooses(t *Term) bool {
	switch t.Op {
	case Exists:
		return onlyChooses(t.Args[1])
	case Or:
		return !slices.ContainsFunc(t.Args, func(part *Term) bool { return !part.IsAction() })
	}
	return t.Op == Call
}
