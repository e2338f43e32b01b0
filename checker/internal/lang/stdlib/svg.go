package stdlib

import (
	"math"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func svgModule() *Module {
	return &Module{Name: "SVG", Operators: append(overriding(
		operator("SVGElemToString", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return text(svgMarkup(env, args[0]))
		}),
		operator("NodeOfRingNetwork", plain(5), func(_ Env, args []value.Value, _ []Callback) value.Value {
			x, y, radius := asFloat(args[0]), asFloat(args[1]), asFloat(args[2])
			angle := 2 * math.Pi / asDivisor(args[4]) * asFloat(args[3])
			// The conversions forbid a fused multiply-add, which would round differently on some processors.
			return point(x+float64(radius*math.Cos(angle)), y+float64(radius*math.Sin(angle)))
		}),
		ternary("PointOnLine", func(from, to, parts value.Value) value.Value {
			along := func(axis string) float64 {
				start := asFloat(field(from, axis))
				return start + (asFloat(field(to, axis))-start)/asDivisor(parts)
			}
			return point(along("x"), along("y"))
		}),
		unsupported("NodesOfDirectedMultiGraph", 3, "place the nodes with NodeOfRingNetwork")),
		operator("SVGElem", plain(4), func(_ Env, args []value.Value, _ []Callback) value.Value {
			return svgElement(args[0], args[1], args[2], args[3])
		}),
		svgShape("Line", "line", "x1", "y1", "x2", "y2"),
		svgShape("Circle", "circle", "cx", "cy", "r"),
		svgShape("Rect", "rect", "x", "y", "width", "height"),
		svgShape("Text", "text", "x", "y", innerText),
		svgShape("Image", "image", "x", "y", "width", "height", imageLink),
		binary("Group", func(children, attrs value.Value) value.Value { return svgElement(text("g"), attrs, children, text("")) }),
		binary("Svg", func(children, attrs value.Value) value.Value {
			return svgElement(text("svg"), attrs, children, text(""))
		}),
		operator("SVGDoc", plain(6), func(env Env, args []value.Value, _ []Callback) value.Value {
			own := record(map[string]value.Value{
				"xmlns":       text("http://www.w3.org/2000/svg"),
				"xmlns:xlink": text("http://www.w3.org/1999/xlink"),
				"viewBox":     text(strings.Join(mapped(args[1:5], env.Order().Format), " ")),
			})
			return svgElement(text("svg"), merge(own, args[5]), tuple(args[0]), text(""))
		}),
		operator("SVGSerialize", plain(3), func(env Env, args []value.Value, _ []Callback) value.Value {
			name := value.AsString(args[1]) + zeroPadded(args[2], 3) + ".svg"
			return written(env.Host().write(text(name), replaceFile, []byte(svgMarkup(env, args[0]))))
		}).with(Acting),
	)}
}

// The parameters of a shape that are strings already.
const (
	innerText = "innerText"
	imageLink = "xlink:href"
)

func svgElement(name, attrs, children, inner value.Value) value.Value {
	return record(map[string]value.Value{"name": name, "attrs": attrs, "children": children, innerText: inner})
}

// svgShape makes an operator that takes the named parameters, and then a record of further attributes.
func svgShape(name, tag string, params ...string) *Operator {
	return operator(name, plain(len(params)+1), func(env Env, args []value.Value, _ []Callback) value.Value {
		own, inner := map[string]value.Value{}, text("")
		for i, param := range params {
			switch param {
			case innerText:
				inner = args[i]
			case imageLink:
				own[param] = args[i]
			default:
				own[param] = text(env.Order().Format(args[i]))
			}
		}
		return svgElement(text(tag), merge(record(own), args[len(params)]), value.EmptyTuple, inner)
	})
}

// svgMarkup escapes only the brackets of tuples, as TLC does: specs write entities and markup in their text.
func svgMarkup(env Env, element value.Value) string {
	name, attrs := value.AsString(field(element, "name")), field(element, "attrs")
	var out strings.Builder
	out.WriteString("<" + name)
	for _, key := range sortedKeys(env, attrs) {
		out.WriteString(" " + strings.ReplaceAll(value.AsString(key), "_", "-") + "='" + value.AsString(value.Apply(attrs, key)) + "'")
	}
	inner := strings.ReplaceAll(value.AsString(field(element, innerText)), "<<", "&lt;&lt;")
	out.WriteString(">" + strings.ReplaceAll(inner, ">>", "&gt;&gt;"))
	for _, child := range sortedValues(env, field(element, "children")) {
		out.WriteString(svgMarkup(env, child))
	}
	return out.String() + "</" + name + ">"
}

func asFloat(v value.Value) float64 { return float64(value.AsInt(v)) }

func asDivisor(v value.Value) float64 {
	if value.AsInt(v) == 0 {
		value.Fail("division by zero")
	}
	return asFloat(v)
}

func point(x, y float64) value.Value {
	return record(map[string]value.Value{"x": value.NewInt(int64(x)), "y": value.NewInt(int64(y))})
}
