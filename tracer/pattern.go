package tracer

import (
	"errors"
	"reflect"
	"strings"
)

// A Pattern says what a plain Go value cannot: that something is a set, or that
// only part of it is logged. It may stand wherever a value may.
type Pattern struct {
	form    form
	operand any
}

type form uint8

const (
	setForm form = iota + 1
	tupleForm
	lenForm
	hasForm
	itemsForm
	recordForm
	attrForm
)

type wildcard struct{}

// Any stands for a value that is not logged. Nothing else is written as null.
var Any wildcard

// Set is the set of a slice's elements, which must differ, or of a map's keys.
// Of a map to bool, only the keys that map to true count.
func Set(members any) Pattern { return Pattern{setForm, members} }

// Tuple is the sequence of a slice's elements. A bare slice also matches a set
// of the same elements.
func Tuple(elements any) Pattern { return Pattern{tupleForm, elements} }

// Len matches any sequence, set or function of size n.
func Len(n int) Pattern { return Pattern{lenForm, n} }

// Has matches a set, or a function's domain, that holds at least these members.
func Has(members ...any) Pattern { return Pattern{hasForm, members} }

// Items matches a sequence or function that holds at least these values.
func Items(values ...any) Pattern { return Pattern{itemsForm, values} }

// Record matches a record, function or sequence that has at least these keys.
// Keys, which are strings or integers, alternate with values.
func Record(keysAndValues ...any) Pattern { return Pattern{recordForm, keysAndValues} }

// pattern writes v, a Pattern. It reads the fields through reflection because
// v.Interface would move every logged value to the heap.
func (e *encoder) pattern(v reflect.Value) {
	operand := e.resolved(v.Field(1).Elem())
	isList := operand.Kind() == reflect.Slice || operand.Kind() == reflect.Array
	switch form := form(v.Field(0).Uint()); {
	case form == setForm && operand.Kind() == reflect.Map:
		e.raw(`{"#set":`)
		e.mapEntries(operand, false)
		e.raw("}")
	case form == setForm && isList:
		e.raw(`{"#set":`)
		e.setElements(operand)
		e.raw("}")
	case form == tupleForm && isList:
		e.tagged("#tup", operand)
	case form == attrForm:
		e.value(e.resolved(v))
	case form == lenForm && (operand.CanInt() && operand.Int() >= 0 || operand.CanUint()):
		e.tagged("#len", operand)
	case form == hasForm:
		e.tagged("#has", operand)
	case form == itemsForm:
		e.tagged("#items", operand)
	case form == recordForm && operand.Len()%2 == 0:
		e.record(operand)
	default:
		e.fail(errors.New(misuse(form)))
	}
}

func misuse(f form) string {
	switch f {
	case setForm:
		return "tracer.Set needs a slice, an array or a map"
	case tupleForm:
		return "tracer.Tuple needs a slice or an array"
	case lenForm:
		return "tracer.Len needs a size of 0 or more"
	case recordForm:
		return "tracer.Record needs a value for each key"
	default:
		return "cannot log the zero tracer.Pattern"
	}
}

func (e *encoder) tagged(tag string, operand reflect.Value) {
	e.raw("{")
	e.key(tag)
	e.value(operand)
	e.raw("}")
}

func (e *encoder) record(keysAndValues reflect.Value) {
	e.raw("{")
	for i := 0; i < keysAndValues.Len(); i += 2 {
		switch key := keysAndValues.Index(i).Elem(); {
		case key.Kind() == reflect.String && !strings.HasPrefix(key.String(), "#"):
			e.key(key.String())
		case key.CanInt(), key.CanUint() && int64(key.Uint()) >= 0:
			e.raw(`"`)
			e.value(key)
			e.raw(`":`)
		default:
			e.fail(errors.New("a key of tracer.Record must be an integer, or a string that does not start with #"))
		}
		e.value(keysAndValues.Index(i + 1))
		e.raw(",")
	}
	e.end('}')
}
