package drive

import (
	"cmp"
	"errors"
	"reflect"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// convert sets a Go value to one that the tracer would log as v.
func convert(order *value.Order, v value.Value, to reflect.Value) error {
	if v == nil {
		return errors.New("it has no value that can be passed on")
	}
	if fault := value.Try(func() { converter{order}.set(v, to) }); fault != nil {
		return fault
	}
	return nil
}

type converter struct{ order *value.Order }

func (c converter) set(v value.Value, to reflect.Value) {
	kind, number := to.Kind(), int64(0)
	if v.Kind() == value.IntKind {
		number = value.AsInt(v)
	}
	switch isSet := v.Kind() == value.SetKind; {
	case kind == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		c.set(v, to.Elem())
	case kind == reflect.Interface && to.NumMethod() == 0:
		plain := reflect.New(plainType(v)).Elem()
		c.set(v, plain)
		to.Set(plain)
	case kind == reflect.Bool && v.Kind() == value.BoolKind:
		to.SetBool(value.AsBool(v))
	case to.CanInt() && v.Kind() == value.IntKind && !to.OverflowInt(number):
		to.SetInt(number)
	case to.CanUint() && v.Kind() == value.IntKind && number >= 0 && !to.OverflowUint(uint64(number)):
		to.SetUint(uint64(number))
	case kind == reflect.String && v.Kind() == value.StringKind:
		to.SetString(value.AsString(v))
	case kind == reflect.String && v.Kind() == value.ModelKind:
		to.SetString(v.(*value.ModelValue).Name)
	case (kind == reflect.Slice || kind == reflect.Array) && isSet:
		c.setList(c.order.Sorted(v), to)
	case (kind == reflect.Slice || kind == reflect.Array) && value.IsSequence(v):
		c.setList(value.Items(v), to)
	case kind == reflect.Map && (isSet || v.Kind() == value.FunctionKind):
		c.setMap(v, to)
	case kind == reflect.Struct && v.Kind() == value.FunctionKind:
		c.setFields(v, to)
	default:
		value.Fail("%s does not fit a Go %s", value.Brief(v, 60), to.Type())
	}
}

// plainType is the type of a value that is passed as an `any`.
func plainType(v value.Value) reflect.Type {
	switch kind := v.Kind(); {
	case kind == value.BoolKind:
		return reflect.TypeFor[bool]()
	case kind == value.IntKind:
		return reflect.TypeFor[int]()
	case kind == value.StringKind || kind == value.ModelKind:
		return reflect.TypeFor[string]()
	case kind == value.SetKind || value.IsSequence(v):
		return reflect.TypeFor[[]any]()
	}
	for _, key := range value.Elements(value.Domain(v)) {
		if key.Kind() != value.StringKind && key.Kind() != value.ModelKind {
			return reflect.TypeFor[map[any]any]()
		}
	}
	return reflect.TypeFor[map[string]any]()
}

func (c converter) setList(items []value.Value, to reflect.Value) {
	if to.Kind() == reflect.Slice {
		to.Set(reflect.MakeSlice(to.Type(), len(items), len(items)))
	} else if to.Len() != len(items) {
		value.Fail("%d elements do not fit a Go %s", len(items), to.Type())
	}
	for i, item := range items {
		c.set(item, to.Index(i))
	}
}

// setMap takes a function, or a set as the keys of a map to bool or struct{}.
func (c converter) setMap(v value.Value, to reflect.Value) {
	to.Set(reflect.MakeMap(to.Type()))
	keys, at := v, func(value.Value) value.Value { return value.True }
	if v.Kind() == value.FunctionKind {
		keys, at = value.Domain(v), func(key value.Value) value.Value { return value.Apply(v, key) }
	}
	for _, k := range value.Elements(keys) {
		key, element := reflect.New(to.Type().Key()).Elem(), reflect.New(to.Type().Elem()).Elem()
		if c.set(k, key); !key.Comparable() {
			value.Fail("%s cannot be the key of a Go %s", value.Brief(k, 60), to.Type())
		}
		if element.Type().Size() > 0 {
			c.set(at(k), element)
		}
		to.SetMapIndex(key, element)
	}
}

// setFields gives each of a record's fields to the Go field with that tag, or with that name in any letter case.
// A Go field that the record lacks stays zero, so one struct can take several kinds of message.
func (c converter) setFields(v value.Value, to reflect.Value) {
	for _, key := range value.Elements(value.Domain(v)) {
		name, found := value.AsString(key), false
		for field, place := range to.Fields() {
			tag := field.Tag.Get("trace")
			if !found && field.IsExported() && (tag == name || tag == "" && strings.EqualFold(field.Name, name)) {
				c.set(value.Apply(v, key), place)
				found = true
			}
		}
		if !found {
			value.Fail("the Go %s has no exported field for %q", cmp.Or(to.Type().Name(), "struct"), name)
		}
	}
}
