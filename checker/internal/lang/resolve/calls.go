package resolve

// EachCall visits the calls that are written in e, those in its LETs and LAMBDAs too.
func EachCall(e Expr, visit func(*Call)) {
	seen := map[*Definition]bool{}
	var each func(...Expr)
	each = func(exprs ...Expr) {
		for _, e := range exprs {
			switch e := e.(type) {
			case *Call:
				visit(e)
				each(e.Args...)
				for _, hop := range e.Via {
					each(hop.Args...)
				}
				if d, ok := e.Target.(*Definition); ok && d.Nested && !seen[d] {
					seen[d] = true
					each(d.Body)
				}
			case *Builtin:
				each(e.Args...)
			case *Record:
				each(e.Values...)
			case *Binder:
				for _, bound := range e.Bounds {
					each(bound.Set)
				}
				each(e.Body)
			case *Except:
				each(e.Base)
				for _, update := range e.Updates {
					each(update.Path...)
					each(update.Value)
				}
			case *Let:
				each(e.Body)
			}
		}
	}
	each(e)
}
