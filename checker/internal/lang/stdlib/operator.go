package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

// Module is a built-in module.
type Module struct {
	Name      string
	Extends   []string // built-in modules whose operators it passes on
	Operators []*Operator
}

// Effect says how an operator's calls may be cached or skipped.
type Effect uint8

// The kinds of Effect.
const (
	// Pure operators depend on their arguments alone. The environment counts as fixed.
	Pure Effect = iota
	// Reading operators read a file. They are Pure, unless the spec may change files: see Operator.AmidWrites.
	Reading
	// Acting operators print, assert, write or draw random numbers: a call is never skipped or moved,
	// but a constant definition that makes one is still computed once.
	Acting
	// Changing operators use the progress of the search or a register: never skipped, moved or cached.
	Changing
)

// Operator is an operator written in Go. It reports a fault with value.Fail.
type Operator struct {
	Name   string // the canonical spelling: `\o`, `\leq`, `\oplus`, `-.` for the prefix minus
	Module string
	// Params has the arity of each parameter: 0 for a value.
	Params []int
	Effect Effect
	// Overrides is set if the operator replaces the one of that name in a user's copy of the module, as in TLC.
	Overrides bool
	// Call gets the value arguments and the operator arguments, each in order. It must not keep either slice.
	Call func(env Env, args []value.Value, ops []Callback) value.Value
}

// AmidWrites returns the operator as it is for a spec that may write files or run commands.
func (o *Operator) AmidWrites() *Operator {
	if o.Effect != Reading {
		return o
	}
	acting := *o
	acting.Effect = Acting
	return &acting
}

// Callback is an operator argument. It does not keep args.
type Callback func(args ...value.Value) value.Value

// Env is what an operator may ask of the evaluation that calls it.
type Env interface {
	// Host is the world outside the spec.
	Host() *Host
	// Order is TLC's order of values for this spec.
	Order() *value.Order
	// Level is the number of states in the behaviour so far: 0 outside any, one more under a prime.
	Level() int
	// Worker is nil outside a worker of a search of a model.
	Worker() *Worker
}
