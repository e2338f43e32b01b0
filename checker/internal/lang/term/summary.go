package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Summary is what a term depends on and does, its parts included.
type Summary struct {
	Free    Set // slots that are bound around it
	Reads   Set // variables read in this state
	Primed  Set // variables read or given a value in the next state
	Assigns Set // those of Primed that surely have a value once it holds, as an action
	Flags   Flags
	Size    int // terms, with shared ones counted each time; stops at maxSize
	Height  int
	// Key is equal only for terms that compute the same.
	Key value.Hash
}

const maxSize = 1 << 40

var effects = [...]Flags{stdlib.Pure: 0, stdlib.Reading: 0, stdlib.Acting: Acting, stdlib.Changing: Changing}

func (t *Term) summarise() *Term {
	if t.Op == Call || t.Op == Argument {
		t.Summary = t.Args[0].Summary
		return t
	}
	s := Summary{Size: 1, Key: t.ownKey()}
	for _, part := range t.Args {
		s.include(&part.Summary)
		s.Size = min(s.Size+part.Size, maxSize)
		s.Height = max(s.Height, part.Height)
		s.Key = s.Key.Mix(part.Key)
	}
	s.Height++
	s.Free = s.Free.Minus(t.Binds)
	s.Assigns = t.assigns()

	switch t.Op {
	case Var:
		s.Reads = Set{t.Index}
	case NextVar:
		s.Primed = Set{t.Index}
	case Slot, Param:
		s.Free = Set{t.Index}
	case Keep:
		s.Reads, s.Primed, s.Assigns = t.Reads, t.Reads, t.Reads
	case Enabled:
		s.Reads, s.Primed = s.Reads.Minus(t.Args[0].Hidden), nil
	case Compose:
		s.Reads, s.Primed = s.Reads.Minus(t.Args[0].Hidden), s.Primed.Minus(t.Args[0].Hidden)
	case Mapped:
		s.include(&t.Inner.Summary)
		s.Size, s.Height, s.Key = min(s.Size+t.Inner.Size, maxSize), s.Height+t.Inner.Height, s.Key.Mix(t.Inner.Key)
	case Shift:
		s.Reads, s.Primed = nil, s.Reads
	case Once:
		s.Flags &^= Acting
	case Native:
		s.Flags |= effects[t.Operator.Effect]
	case Invoke:
		s.Flags |= Recursive
		if t.Proc.End == 0 { // a call from within: see finish
			s.Free = s.Free.Union(Set{t.Proc.Frame})
		} else {
			s.include(t.Proc.outside())
		}
	case Logged:
		s.Flags |= OfEvent
	case Mark, Note:
		s.Flags |= Marking
	case Always, Eventually, WeakFair, StrongFair, LeadsTo, OtherTemporal:
		s.Flags |= Temporal
	}
	t.Summary = s
	return t
}

func (s *Summary) include(part *Summary) {
	s.Free = s.Free.Union(part.Free)
	s.Reads = s.Reads.Union(part.Reads)
	s.Primed = s.Primed.Union(part.Primed)
	s.Flags |= part.Flags
}

// outside is the summary of a call of p, but for its arguments.
func (p *Proc) outside() *Summary {
	s := p.Body.Summary
	s.Free = s.Free.Minus(p.Params).Minus(Set{p.Frame})
	return &s
}

func (t *Term) assigns() Set {
	switch t.Op {
	case Equal, In, SubsetEq:
		if target := t.Args[0].Bare(); target.Op == NextVar {
			return Set{target.Index}
		}
	case And:
		var all Set
		for _, part := range t.Args {
			all = all.Union(part.Assigns)
		}
		return all
	case Or:
		var common Set
		for i, part := range t.Args {
			if i == 0 {
				common = part.Assigns
			}
			common = common.intersect(part.Assigns)
		}
		return common
	case If:
		return t.Args[1].Assigns.intersect(t.Args[2].Assigns)
	case Exists:
		return t.Args[1].Assigns
	case Call, Argument:
		return t.Args[0].Assigns
	}
	return nil
}

// ownKey hashes all that tells t from another term with the same Args.
func (t *Term) ownKey() value.Hash {
	number := func(n int) value.Hash { return value.Int(n).Hash() }
	text := func(s string) value.Hash { return value.NewString(s).Hash() }
	key := number(int(t.Op) | t.Width<<8 | t.Index<<32).Mix(number(len(t.Args)))
	for _, slot := range slices.Concat(t.Binds, t.Hidden) {
		key = key.Mix(number(slot))
	}
	for _, field := range t.Fields {
		key = key.Mix(text(field))
	}
	switch t.Op {
	case Const:
		key = key.Mix(t.Value.Hash())
	case Fail:
		key = key.Mix(text(t.Name))
	case Keep:
		for _, variable := range t.Reads {
			key = key.Mix(number(variable))
		}
	case Native:
		key = key.Mix(text(t.Operator.Module + "!" + t.Operator.Name)).Mix(value.NewBool(t.Shifted).Hash())
	case Invoke:
		key = key.Mix(number(t.Proc.Frame))
	}
	return key
}
