package syntax

import (
	"fmt"
	"reflect"
	"strings"
)

// outline writes the structure of a Unit or an Expr in prefix notation. It leaves out parentheses and the
// grouping among conjuncts or among disjuncts, so trees that differ only in those have the same outline.
func outline(tree any) string {
	var o outliner
	o.write(tree)
	return strings.TrimPrefix(o.String(), " ")
}

type outliner struct{ strings.Builder }

var (
	formNames = [...]string{
		SetOf: "set", Tuple: "tuple", FunctionSet: "->", Apply: "apply", If: "IF", Case: "CASE",
		OrStutter: "[]_", AndChange: "<<>>_", WeakFair: "WF", StrongFair: "SF",
	}
	binderNames = [...]string{
		ForAll: `\A`, Exists: `\E`, Choose: "CHOOSE", Filter: "filter", Image: "image", Function: "function",
		TemporalForAll: `\AA`, TemporalExists: `\EE`, Lambda: "LAMBDA",
	}
)

func (o *outliner) group(head string, parts ...any) {
	o.WriteString(" (" + head)
	o.writeSlice(parts)
	o.WriteString(")")
}

func (o *outliner) write(tree any) {
	switch t := tree.(type) {
	case Name:
		o.WriteString(" " + t.Text)
	case *Number:
		o.WriteString(" " + t.Text)
	case *String:
		fmt.Fprintf(o, " %q", t.Value)
	case *Reference:
		if len(t.Path) == 1 {
			o.write(t.Path[0])
		} else {
			o.group("!", t.Path)
		}
	case Selector:
		if t.Args == nil {
			o.write(t.Name)
		} else {
			o.group(t.Text, t.Args)
		}
	case *Operation:
		if junction := t.Operator.Text; junction != `/\` && junction != `\/` {
			o.group(junction, t.Args)
		} else if items := appendItems(nil, t, junction); len(items) > 1 {
			o.group(junction, items)
		} else {
			o.write(items)
		}
	case *Form:
		if t.Kind == Parentheses {
			o.write(t.Args)
		} else {
			o.group(formNames[t.Kind], t.Args)
		}
	case *Record:
		o.group(map[bool]string{false: "record", true: "records"}[t.IsSet], t.Names, t.Values)
	case *Binder:
		o.group(binderNames[t.Kind], t.Bounds, t.Body)
	case Bound:
		o.group(map[bool]string{false: "each", true: "tuple"}[t.IsTuple], t.Names, t.Set)
	case *Except:
		o.group("EXCEPT", t.Base, t.Updates)
	case Update:
		o.group("!", t.Path, t.Value)
	case *Let:
		o.group("LET", t.Units, t.Body)
	case *Label:
		o.group("::", t.Name, t.Params, t.Body)
	case *Sequent:
		o.group("ASSUME", t.Hypotheses, t.Goal)
	case Hypothesis:
		o.write(t.Expr)
	case *Module:
		o.group("MODULE", t.Name, t.Units)
	case *Definition:
		o.group("==", t.Name, t.Body)
	case *Instance:
		o.group("INSTANCE", t.Module, t.With)
	case Substitution:
		o.group("<-", t.Name, t.Value)
	case *Statement:
		o.group("statement", t.Body)
	default:
		o.writeSlice(tree)
	}
}

func (o *outliner) writeSlice(tree any) {
	if slice := reflect.ValueOf(tree); slice.Kind() == reflect.Slice {
		for i := range slice.Len() {
			o.write(slice.Index(i).Interface())
		}
	}
}

// appendItems lists the conjuncts or the disjuncts of an expression, however they are grouped.
func appendItems(items []Expr, e Expr, junction string) []Expr {
	operation, ok := e.(*Operation)
	if !ok || operation.Operator.Text != junction && (!operation.IsList || len(operation.Args) != 1) {
		return append(items, e)
	}
	for _, arg := range operation.Args {
		items = appendItems(items, arg, junction)
	}
	return items
}
