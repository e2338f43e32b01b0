package pattern

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// modelValuePrefix is what Apalache writes before the name of a model value.
const modelValuePrefix = "ModelValue_"

// unit is the empty tuple of ITF. Quint writes it for a variant without content, and its translation to TLA+ has
// one of the other two values there.
func unit() *Pattern {
	tagged := value.NewFunction([]value.Value{value.NewString("tag")}, []value.Value{value.NewString("UNIT")})
	return &Pattern{Kind: Scalar, Values: []value.Value{value.NewTuple(nil), tagged, value.NewString("U_OF_UNIT")}}
}

// IsUnit reports whether p is the empty tuple of ITF, the one Scalar that is no atom.
func (p *Pattern) IsUnit() bool {
	return p != nil && p.Kind == Scalar && p.Values[0].Kind() == value.FunctionKind
}

// asFunction turns {"tag": T, "value": V} into the function T :> V, and leaves any other record alone.
func asFunction(record *Pattern) *Pattern {
	at := func(name string) int {
		return slices.IndexFunc(record.Keys, func(key *Pattern) bool { return key.Name() == name })
	}
	if tag, content := at("tag"), at("value"); len(record.Keys) == 2 && tag >= 0 && content >= 0 {
		return &Pattern{Kind: Map, Keys: record.Elements[tag : tag+1], Elements: record.Elements[content : content+1]}
	}
	return record
}
