package stdlib

import (
	"maps"
	"math/rand/v2"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Facts gives what only a search of a model knows, or nil: the value of TLCGet(key), or of the operator of that name,
// in the state at a level.
type Facts func(key string, level int) value.Value

// A Worker is one goroutine of a search of a model. As in TLC, each has registers of its own.
type Worker struct {
	Facts  Facts      // is asked before the Host's
	Random *rand.Rand // nil to draw from the Host's
	// Shuffles makes actions go through their choices in an order that is drawn from Random, as under -generate.
	Shuffles bool
	// ForAll makes TLCSet set the register of every worker, as it does outside one.
	ForAll bool

	quiet     bool
	registers map[value.Hash]register // those that differ from the Host's; guarded by its mutex
}

// NewWorker adds a worker. What is evaluated outside any reads the registers of the first.
func (h *Host) NewWorker(facts Facts) *Worker {
	h.mu.Lock()
	defer h.mu.Unlock()
	w := &Worker{Facts: facts, registers: map[value.Hash]register{}}
	h.workers = append(h.workers, w)
	return w
}

// Scratch returns a worker for taking steps a second time. It prints nothing, and no other sees its registers.
func (h *Host) Scratch(facts Facts) *Worker {
	h.mu.Lock()
	defer h.mu.Unlock()
	w := &Worker{Facts: facts, quiet: true, registers: map[value.Hash]register{}}
	if len(h.workers) > 0 {
		maps.Copy(w.registers, h.workers[0].registers)
	}
	return w
}

func printLine(env Env, line string) {
	if w := env.Worker(); w == nil || !w.quiet {
		env.Host().println(line)
	}
}

func fact(env Env, key string) value.Value {
	if w := env.Worker(); w != nil {
		if v := w.Facts(key, env.Level()); v != nil {
			return v
		}
	}
	if facts := env.Host().Facts; facts != nil {
		return facts(key, env.Level())
	}
	return nil
}

// factOperator is an operator without arguments whose value the search gives.
func factOperator(name string) *Operator {
	return operator(name, nil, func(env Env, _ []value.Value, _ []Callback) value.Value {
		v := fact(env, name)
		if v == nil {
			value.Fail("%s has a value only during `tracecheck model`", name)
		}
		return v
	}).with(Changing)
}

// randomBelow returns the function that draws from 0..n-1.
func randomBelow(env Env) func(n int) int {
	if w := env.Worker(); w != nil && w.Random != nil {
		return w.Random.IntN
	}
	return env.Host().randomBelow
}
