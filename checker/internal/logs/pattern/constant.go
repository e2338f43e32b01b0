package pattern

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Constant is the one value that p stands for as a constant of a header: an array is a set, an object a record,
// and a string the model value of that name if there is one.
func (p *Pattern) Constant(isModelValue func(name string) bool) (value.Value, error) {
	switch {
	case p == nil:
		return nil, errors.New("a constant needs a whole value, not null")
	case p.Kind == Len, p.Kind == Has, p.Kind == Items, p.Kind == All:
		return nil, fmt.Errorf("a constant needs a whole value, not %s", Abridge(p.String()))
	case p.Kind == Scalar:
		if p.Values[0].Kind() == value.StringKind && isModelValue(p.Name()) {
			return value.NewModelValue(p.Name()), nil
		}
		if named, ok := p.Values[len(p.Values)-1].(*value.ModelValue); ok && isModelValue(named.Name) { // as ITF spells it
			return named, nil
		}
		return p.Values[0], nil
	}
	elements, err := constants(p.Elements, isModelValue)
	switch {
	case err != nil:
		return nil, err
	case p.Kind == Tuple:
		return value.NewTuple(elements), nil
	case p.Kind == Array, p.Kind == Set:
		return value.NewSet(elements), nil
	case p.Kind == Record:
		isModelValue = func(string) bool { return false }
	}
	keys, err := constants(p.Keys, isModelValue)
	if err != nil {
		return nil, err
	}
	f, ok := function(keys, elements)
	if !ok {
		return nil, fmt.Errorf("a key is given twice in %s", Abridge(p.String()))
	}
	return f, nil
}

// ShapedLike is p with a sequence for each array at whose place the example has one. The example may be nil.
func (p *Pattern) ShapedLike(example value.Value) *Pattern {
	if p == nil || example == nil || example.Kind() != value.FunctionKind {
		return p
	}
	shaped := *p
	shaped.Elements = slices.Clone(p.Elements)
	if p.Kind == Array && value.IsSequence(example) {
		shaped.Kind = Tuple
	}
	for i, element := range p.Elements {
		var keys []value.Value
		if i < len(p.Keys) && p.Keys[i] != nil {
			keys = p.Keys[i].Values
		} else if shaped.Kind == Tuple {
			keys = []value.Value{value.NewInt(int64(i + 1))}
		}
		for _, key := range keys {
			if part, has := value.Lookup(example, key); has {
				shaped.Elements[i] = element.ShapedLike(part)
			}
		}
	}
	return &shaped
}

func constants(patterns []*Pattern, isModelValue func(string) bool) (values []value.Value, err error) {
	values = make([]value.Value, len(patterns))
	for i := 0; i < len(patterns) && err == nil; i++ {
		values[i], err = patterns[i].Constant(isModelValue)
	}
	return values, err
}
