package term

import "github.com/tracecheck/tracecheck/checker/internal/lang/resolve"

// recursiveByOverride returns the operators that an override makes call themselves. Any such circle goes through
// the right side of an override.
func recursiveByOverride(overrides Overrides) map[*resolve.Definition]bool {
	recursive := map[*resolve.Definition]bool{}
	for key, with := range overrides {
		if def := replacement(with); def != nil && len(def.Params) > 0 && key.spared.File == nil {
			recursive[def] = reachesItself(def, overrides)
		}
	}
	return recursive
}

// replacement returns the definition that the right side of an override names, or nil.
func replacement(with resolve.Expr) *resolve.Definition {
	if call, ok := with.(*resolve.Call); ok {
		def, _ := call.Target.(*resolve.Definition)
		return def
	}
	return nil
}

func reachesItself(def *resolve.Definition, overrides Overrides) bool {
	reached := map[resolve.Symbol]bool{}
	var instances []*resolve.Instance
	var declared []*resolve.Decl
	var follow func(*resolve.Call)
	// What an instance substitutes for a name is reached only if that name is.
	substitute := func(instance *resolve.Instance, used *resolve.Decl) {
		for name, with := range instance.With {
			if name.Is(used) {
				resolve.EachCall(with, follow)
			}
		}
	}
	follow = func(c *resolve.Call) {
		for _, hop := range c.Via {
			if !reached[hop.Instance] {
				reached[hop.Instance], instances = true, append(instances, hop.Instance)
				for _, name := range declared {
					substitute(hop.Instance, name)
				}
			}
		}
		if name, ok := c.Target.(*resolve.Decl); ok && !reached[name] {
			reached[name], declared = true, append(declared, name)
			for _, instance := range instances {
				substitute(instance, name)
			}
		}
		target, _ := c.Target.(*resolve.Definition)
		if with := overrides.of(c); with != nil {
			target = replacement(with)
		}
		if target != nil && !reached[target] {
			reached[target] = true
			resolve.EachCall(target.Body, follow)
		}
	}
	resolve.EachCall(def.Body, follow)
	return reached[def]
}

// SparingReplacements returns overrides under which a definition that replaces another may use that one.
func (o Overrides) SparingReplacements() Overrides {
	spared := Overrides{}
	for key, with := range o {
		spared[key] = with
		if def := replacement(with); def != nil {
			resolve.EachCall(def.Body, func(c *resolve.Call) {
				if c.Target == key.symbol {
					spared[Overridden{symbol: c.Target, spared: c.At}] = c
				}
			})
		}
	}
	return spared
}
