package trace

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// processes is the mapping.Spec of a vocabulary. It serves one goroutine.
type processes struct {
	*Vocabulary
	found map[[2]string]processVariable // by name and node
}

type processVariable struct {
	name    string
	isLocal bool
}

func (p *processes) TakesNode(label string) bool {
	i := p.actionIndex(label)
	return i >= 0 && slices.Contains(p.Actions[i].Arities, 1)
}

func (p *processes) VariableOf(name, node string) (variable string, isLocal bool) {
	found, known := p.found[[2]string{name, node}]
	if !known {
		found = p.search(name, node)
		p.found[[2]string{name, node}] = found
	}
	return found.name, found.isLocal
}

// search knows that where processes share a name, the translation adds digits or _ to all but one.
func (p *processes) search(name, node string) processVariable {
	var own []string
	isGlobal, key := false, new(pattern.Parser).Key([]byte(node))
	for i, variable := range p.Variables {
		suffix, found := strings.CutPrefix(variable, name)
		if !found || strings.Trim(suffix, "0123456789_") != "" {
			continue
		}
		switch owners := p.Owners(i); {
		case owners == nil:
			isGlobal = isGlobal || suffix == ""
		case slices.ContainsFunc(key.Values, func(reading value.Value) bool { return value.Has(owners, reading) }):
			own = append(own, variable)
		}
	}
	switch {
	case slices.Contains(own, name):
		return processVariable{name, true}
	case len(own) == 1:
		return processVariable{own[0], true}
	case own == nil && isGlobal:
		return processVariable{name, false}
	}
	return processVariable{}
}
