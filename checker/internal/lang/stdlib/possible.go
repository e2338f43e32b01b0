package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

// possibleKey is the register in which, as in TLC, a worker counts how often each predicate under _POSSIBLE has held.
var possibleKey = text("s:_possible")

// Witness notes that a worker has evaluated the predicate of that name.
func (h *Host) Witness(w *Worker, name string, holds bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	counts := w.registers[possibleKey.Hash()].content
	if counts == nil {
		counts = tuple()
	}
	var n int64
	if holds {
		n = 1
	}
	w.registers[possibleKey.Hash()] = register{possibleKey, addCount(counts, text(name), n)}
}

// Witnesses sums the counts of all workers.
func (h *Host) Witnesses() value.Value {
	sums := tuple()
	if ofWorkers, ok := value.Lookup(h.allRegisters(value.StringKind), possibleKey); ok {
		for _, counts := range value.Items(ofWorkers) {
			for name, n := range pairs(counts) {
				sums = addCount(sums, name, value.AsInt(n))
			}
		}
	}
	return sums
}

func addCount(counts, name value.Value, n int64) value.Value {
	if old, ok := value.Lookup(counts, name); ok {
		n += value.AsInt(old)
	}
	return value.Put(counts, name, value.NewInt(n))
}

// possibleModule lets a postcondition ask for the counts.
func possibleModule() *Module {
	return &Module{Name: "_Possible", Operators: []*Operator{
		operator("_Counts", nil, func(env Env, _ []value.Value, _ []Callback) value.Value {
			return env.Host().Witnesses()
		}).with(Changing),
		operator("_PrintCounts", nil, func(env Env, _ []value.Value, _ []Callback) value.Value {
			printLine(env, env.Order().Format(env.Host().Witnesses()))
			return value.True
		}).with(Changing),
	}}
}
