package liveness

import (
	"encoding/binary"
	"slices"
)

type op uint8

const (
	literal op = iota
	and        // TRUE has no parts
	or         // FALSE has no parts
	always
	eventually
)

var duals = [...]op{and: or, or: and, always: eventually, eventually: always}

// A formula is in negation normal form, and has no quantifier. Equal formulas are one pointer.
type formula struct {
	op    op
	parts []*formula
	atom  *atom // of a literal, which holds if the atom has the value want
	want  bool

	id       int
	temporal bool
	// ofCycle is set for a Boolean combination of []<>b and <>[]b, where no b is temporal.
	ofCycle bool
	// decisive is the part that last decided a junction. It is tried first, as it often does so again.
	decisive int
}

func (f *formula) isTrue() bool { return f.op == and && len(f.parts) == 0 }

// split returns the conjuncts or the disjuncts of f.
func (f *formula) split(junction op) []*formula {
	if f.op == junction {
		return f.parts
	}
	return []*formula{f}
}

// body returns the b of []<>b or <>[]b.
func (f *formula) body() *formula { return f.parts[0].parts[0] }

// canBeSettled reports whether f may be true by a finite part of a behaviour.
func (f *formula) canBeSettled() bool {
	if f.op == or {
		return slices.ContainsFunc(f.parts, (*formula).canBeSettled)
	}
	return f.op != always && !slices.ContainsFunc(f.parts, func(part *formula) bool { return !part.canBeSettled() })
}

func (f *formula) eachAtom(visit func(*atom)) {
	if f.atom != nil {
		visit(f.atom)
	}
	for _, part := range f.parts {
		part.eachAtom(visit)
	}
}

// formulas makes formulas, and simplifies them so that as much as can be is ofCycle.
type formulas struct {
	byID  []*formula
	byKey map[string]*formula
}

func (fs *formulas) intern(f formula) *formula {
	key := []byte{byte(f.op)}
	if f.want {
		key[0] |= 0x80
	}
	if f.atom != nil {
		key = binary.AppendUvarint(key, uint64(f.atom.id))
	}
	for _, part := range f.parts {
		key = binary.AppendUvarint(key, uint64(part.id))
	}
	if fs.byKey == nil {
		fs.byKey = map[string]*formula{}
	}
	if fs.byKey[string(key)] == nil {
		f.id = len(fs.byID)
		fs.byID, fs.byKey[string(key)] = append(fs.byID, &f), &f
	}
	return fs.byKey[string(key)]
}

func (fs *formulas) constant(value bool) *formula {
	if value {
		return fs.junction(and)
	}
	return fs.junction(or)
}

// junction keeps the order of its operands, since an earlier one may guard a later one against an error.
func (fs *formulas) junction(junction op, operands ...*formula) *formula {
	f, known := formula{op: junction, ofCycle: true}, map[*formula]bool{}
	for _, operand := range operands {
		for _, part := range operand.split(junction) {
			if part.op == duals[junction] && len(part.parts) == 0 {
				return part
			}
			if !known[part] {
				known[part], f.parts = true, append(f.parts, part)
				f.temporal, f.ofCycle = f.temporal || part.temporal, f.ofCycle && part.ofCycle
			}
		}
	}
	// []<>a \/ []<>b is []<>(a \/ b), so one pass over a component looks for both halves of WF.
	recurs := func(part *formula) bool { return part.op == always && part.ofCycle }
	if junction == or && len(f.parts) == 2 && recurs(f.parts[0]) && recurs(f.parts[1]) {
		return fs.modal(always, fs.modal(eventually, fs.junction(or, f.parts[0].body(), f.parts[1].body())))
	}
	if len(f.parts) == 1 {
		return f.parts[0]
	}
	return fs.intern(f)
}

// modal returns []f or <>f. A formula that is ofCycle has the same value from every state of a behaviour on.
func (fs *formulas) modal(modality op, f *formula) *formula {
	distributes := and
	if modality == eventually {
		distributes = or
	}
	switch {
	case f.ofCycle || f.op == modality:
		return f
	case f.op == distributes && f.temporal:
		parts := make([]*formula, len(f.parts))
		for i, part := range f.parts {
			parts[i] = fs.modal(modality, part)
		}
		return fs.junction(f.op, parts...)
	case f.op == duals[distributes] && slices.ContainsFunc(f.parts, func(part *formula) bool { return part.ofCycle }):
		ofCycle, rest := fs.separate(f.op, f)
		return fs.junction(f.op, fs.modal(modality, rest), ofCycle)
	}
	return fs.intern(formula{op: modality, parts: []*formula{f}, temporal: true, ofCycle: f.op == duals[modality] && !f.parts[0].temporal})
}

// separate returns the junction of those conjuncts or disjuncts of f that are ofCycle, and that of the others.
func (fs *formulas) separate(junction op, f *formula) (ofCycle, rest *formula) {
	parts := map[bool][]*formula{}
	for _, part := range f.split(junction) {
		parts[part.ofCycle] = append(parts[part.ofCycle], part)
	}
	return fs.junction(junction, parts[true]...), fs.junction(junction, parts[false]...)
}
