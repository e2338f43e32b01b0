package bind

import (
	"reflect"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

const (
	maxDepth  = 6         // of a shape
	maxRounds = 30        // of going through Next until no variable's shape grows
	maxVisits = 5_000_000 // of terms, after which all that is left is `any`
)

// An inference runs a spec on shapes in place of values.
type inference struct {
	*model.Model
	notes     annotations
	declared  []*shape // by variable: what an invariant or an annotation says
	assigned  []*shape // by variable: all that Init and Next give it
	arguments map[string][]*shape

	slots  map[int]*shape
	active []*term.Proc
	visits int
}

func infer(m *model.Model, typeInvariants []*term.Term, notes annotations) *inference {
	n := &inference{
		Model: m, notes: notes, declared: make([]*shape, len(m.Variables)), assigned: make([]*shape, len(m.Variables)),
		arguments: map[string][]*shape{}, slots: map[int]*shape{},
	}
	for _, invariant := range typeInvariants {
		n.declare(invariant)
	}
	for i, variable := range m.Module.Variables {
		n.declared[i] = refine(n.declared[i], notes.typeAt(variable.At))
	}
	for range maxRounds {
		before := slices.Clone(n.assigned)
		n.walk(m.Init)
		clear(n.arguments)
		if n.walk(m.Next); reflect.DeepEqual(before, n.assigned) && n.visits < maxVisits {
			return n
		}
	}
	clear(n.arguments)
	n.assigned = slices.Repeat([]*shape{anything}, len(n.assigned))
	return n
}

func (n *inference) variable(i int) *shape { return refine(n.declared[i], n.assigned[i]) }

// declare reads the conjuncts `x \in S` and `x \subseteq S` of an invariant.
func (n *inference) declare(t *term.Term) {
	switch t = t.Bare(); t.Op {
	case term.And:
		for _, conjunct := range t.Args {
			n.declare(conjunct)
		}
	case term.In, term.SubsetEq:
		if variable := t.Args[0].Bare(); variable.Op == term.Var && len(t.Args[1].Reads) == 0 {
			n.declared[variable.Index] = refine(n.declared[variable.Index], n.allowedBy(t))
		}
	default:
	}
}

// allowedBy is the shape of the left side of =, \in or \subseteq.
func (n *inference) allowedBy(t *term.Term) *shape {
	if t.Op == term.In {
		return n.of(t.Args[1]).inner()
	}
	return n.of(t.Args[1])
}

// walk notes what an action assigns, and with what it calls other actions.
func (n *inference) walk(t *term.Term) {
	if n.visits++; !t.IsAction() || n.visits > maxVisits {
		return
	}
	switch t.Op {
	case term.Equal, term.In, term.SubsetEq:
		if variable := t.Args[0].Bare(); variable.Op == term.NextVar && variable.Index < len(n.assigned) {
			n.assigned[variable.Index] = join(n.assigned[variable.Index], n.allowedBy(t)).cut(maxDepth)
		}
	case term.Exists, term.ForAll:
		defer n.bind(t.Binds[0], n.of(t.Args[0]).inner())()
	case term.Invoke:
		n.invoke(t, n.walk)
	case term.Call:
		known := n.arguments[t.Name]
		known = append(known, make([]*shape, max(len(t.Actuals)-len(known), 0))...)
		for i, actual := range t.Actuals {
			known[i] = join(known[i], n.of(actual))
		}
		n.arguments[t.Name] = known
	default:
	}
	for i, part := range t.Args {
		if t.Holds(i) {
			n.walk(part)
		}
	}
}

func (n *inference) bind(slot int, s *shape) (undo func()) {
	old, known := n.slots[slot]
	n.slots[slot] = s
	return func() {
		if n.slots[slot] = old; !known {
			delete(n.slots, slot)
		}
	}
}

// invoke visits the body of a recursive operator, unless the call is within that body.
func (n *inference) invoke(t *term.Term, visit func(body *term.Term)) {
	if slices.Contains(n.active, t.Proc) {
		return
	}
	for i, arg := range n.all(t.Args) {
		defer n.bind(t.Proc.Params[i], arg)()
	}
	n.active = append(n.active, t.Proc)
	visit(t.Proc.Body)
	n.active = n.active[:len(n.active)-1]
}

func (n *inference) all(terms []*term.Term) []*shape {
	shapes := make([]*shape, len(terms))
	for i, t := range terms {
		shapes[i] = n.of(t)
	}
	return shapes
}

func (n *inference) members(sets []*term.Term) []*shape {
	shapes := n.all(sets)
	for i, set := range shapes {
		shapes[i] = set.inner()
	}
	return shapes
}

// of is the shape of an expression.
func (n *inference) of(t *term.Term) (s *shape) {
	if n.visits++; n.visits > maxVisits {
		return anything
	}
	switch t.Op {
	case term.Const:
		if t.Value == model.Open || value.Try(func() { s = shapeOf(t.Value) }) != nil {
			return anything
		}
		return s
	case term.Var, term.NextVar:
		if t.Index < len(n.assigned) {
			return n.variable(t.Index)
		}
	case term.Slot, term.Param:
		if s, known := n.slots[t.Index]; known {
			return s
		}
	case term.Call, term.Argument, term.Once:
		if s = n.of(t.Args[0]); t.Written != nil {
			if constant, isConstant := t.Written.Symbol.(*resolve.Decl); isConstant {
				return refine(s, n.notes.typeAt(constant.At))
			}
		}
		return s
	case term.Invoke:
		// A recursive call may get arguments of other shapes than the first, so only a scalar result is trusted.
		if n.invoke(t, func(body *term.Term) { s = n.of(body) }); s == nil || s.kind < setKind {
			return s
		}
	case term.Native:
		return n.ofNative(t)
	case term.And, term.Or, term.Not, term.Implies, term.Equivalent, term.Equal, term.In, term.SubsetEq, term.ForAll, term.Exists:
		return boolean
	case term.If, term.Case:
		for i, arm := range t.Args {
			if t.Holds(i) {
				s = join(s, n.of(arm))
			}
		}
		return s
	default:
		return n.ofCollection(t)
	}
	return anything
}

func (n *inference) ofCollection(t *term.Term) *shape {
	switch t.Op {
	case term.Booleans:
		return setOf(boolean)
	case term.Strings:
		return setOf(text)
	case term.SetOf:
		return setOf(join(n.all(t.Args)...))
	case term.Union:
		return setOf(join(n.members(t.Args)...))
	case term.Intersect, term.Minus, term.Filter:
		return n.of(t.Args[0])
	case term.PowerSet:
		return setOf(setOf(n.of(t.Args[0]).inner()))
	case term.BigUnion:
		return setOf(n.of(t.Args[0]).inner().inner())
	case term.Product:
		return setOf(tupleOf(n.members(t.Args)))
	case term.FunctionSet:
		return setOf(functionOf(n.of(t.Args[0]).inner(), n.of(t.Args[1]).inner()))
	case term.RecordSet:
		return setOf(recordOf(t.Fields, n.members(t.Args)))
	case term.Tuple:
		return tupleOf(n.all(t.Args))
	case term.Record:
		return recordOf(t.Fields, n.all(t.Args))
	case term.Apply:
		return n.of(t.Args[0]).at(t.Args[1].Bare().Value)
	case term.Item:
		return n.of(t.Args[0]).at(value.NewInt(int64(t.Index)))
	case term.Domain:
		return setOf(n.of(t.Args[0]).domain())
	case term.Except:
		return n.except(t, n.of(t.Args[0]), t.Args[1:len(t.Args)-1])
	case term.Choose:
		return n.of(t.Args[0]).inner()
	case term.Image, term.Function:
		member := n.of(t.Args[0]).inner()
		defer n.bind(t.Binds[0], member)()
		if t.Op == term.Image {
			return setOf(n.of(t.Args[1]))
		}
		return functionOf(member, n.of(t.Args[1]))
	default:
		return anything
	}
}

// except is the shape of a function once what its keys lead to may be the new value of t.
func (n *inference) except(t *term.Term, f *shape, keys []*term.Term) *shape {
	if len(keys) == 0 {
		defer n.bind(t.Binds[0], f)()
		return join(f, n.of(t.Args[len(t.Args)-1]))
	}
	if f == nil || f.kind < setKind {
		return f
	}
	changed, place := *f, f.place(keys[0].Bare().Value)
	changed.parts = slices.Clone(f.parts)
	for i, part := range f.parts {
		if place < 0 || place == i {
			changed.parts[i] = n.except(t, part, keys[1:])
		}
	}
	return &changed
}

func (n *inference) ofNative(t *term.Term) *shape {
	switch t.Operator.Name {
	case "+", "-", "-.", "*", `\div`, "%", "^", "Len", "Cardinality", "Max", "Min", "Quantify", "SumSet", "BagCardinality", "CopiesIn":
		return integer
	case "<", ">", `\leq`, `\geq`, "IsFiniteSet", "IsPrefix":
		return boolean
	case "..", "Nat", "Int":
		return setOf(integer)
	case "ToString":
		return text
	case "Seq":
		return setOf(sequenceOf(n.of(t.Args[0]).inner()))
	case "Head", "Last", "RandomElement":
		return n.of(t.Args[0]).inner()
	case "Tail", "SubSeq", "SelectSeq", "Front", "Reverse", "RemoveAt", "SetToSeq", "SortSeq":
		return sequenceOf(n.of(t.Args[0]).inner())
	case "Range", "ToSet":
		return setOf(n.of(t.Args[0]).inner())
	case "Append":
		return sequenceOf(join(n.of(t.Args[0]).inner(), n.of(t.Args[1])))
	case `\o`:
		if joined := join(n.all(t.Args)...); joined != nil && joined.kind == stringKind {
			return text
		}
		return sequenceOf(join(n.members(t.Args)...))
	case ":>":
		return functionOf(n.of(t.Args[0]), n.of(t.Args[1]))
	case "@@":
		return join(n.all(t.Args)...)
	}
	return anything
}
