// Package model turns a module and its .cfg file into what a search runs: an initial predicate, a
// next-state action, invariants and properties.
//
// Constants and overrides are settled first (constants.go), since lowering writes them into every
// term. A SPECIFICATION or PROPERTY is then split into what it says of the first state, of every
// state and of every step (split.go); what is left over is temporal, and is for the search to check
// or to name as unchecked. Nothing is compiled until it is first run.
package model

import (
	"cmp"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Source is all that decides a model.
type Source struct {
	Loader *resolve.Loader
	Module *resolve.Module
	Config *syntax.Config // may be nil

	Constants   []trace.Binding   // from a trace's header; they win over Config
	From        []trace.Binding   // from a trace's header: variables that do not start as Init says
	Expressions map[string]string // from --const; they win over both

	// Exploring reads Config as TLC does: its Bounds apply, and if it names no behaviour there is none.
	// Otherwise the definitions Spec, or Init and Next, stand in.
	Exploring bool
	// OnlyToRead builds a model that is never run. A constant without a value is then Open, and no assumption is checked.
	OnlyToRead bool

	// HidesControl adds the actions that [trace.ControlSteps] stands for.
	HidesControl bool

	// Invariants are expressions, and Postconditions are named as Module!Name. They come before those of Config.
	Invariants, Postconditions []string
	// Built, if set, is given the model before its assumptions are checked, which may ask about it.
	Built func(*Model)

	Host    *stdlib.Host
	Profile *eval.Profile
	Without eval.Shortcuts
	Halt    *atomic.Bool // stops the check of the assumptions
}

// A Model is a spec with values for its constants. Any number of searches may share it.
type Model struct {
	Module    *resolve.Module
	Variables []string
	Program   *eval.Program
	Order     *value.Order
	Host      *stdlib.Host

	// Constants has a term for each of the module's constants that takes no arguments.
	Constants map[string]*term.Term
	// Overrides words what the .cfg file replaces.
	Overrides []string
	// Warnings say where the spec may not mean what it seems to.
	Warnings []string
	// Implied is what the Java translator of PlusCal would have added to the .cfg file, if that lacks it.
	Implied []syntax.Assignment

	// Init is the initial predicate, primed: its steps from no state are the initial states.
	// Init and Next are nil if there is no behaviour.
	Init, Next *term.Term
	// InitAction and NextAction run them.
	InitAction, NextAction *eval.Action
	// Demands is what the specification says beside Init and Next. Its Temporal holds the fairness.
	Demands    Check
	Invariants []Check
	Properties []Check
	Bounds     Bounds

	// Vocabulary numbers the variables and actions for traces.
	Vocabulary  *trace.Vocabulary
	guided      guided
	definitions definitions
}

// A Check is an invariant or a property, in parts. Each may be nil.
type Check struct {
	Name     string
	Initial  *eval.Expression // of the first state
	State    *eval.Expression // of every state
	Step     *eval.Expression // of every step
	Temporal []*term.Term     // the other conjuncts
	forms    *normalForms     // of Temporal
}

// Bounds is the part of a .cfg file that only an exhaustive search uses. Each check has just its
// State, or for an action constraint its Step.
type Bounds struct {
	Constraints, ActionConstraints, Postconditions []Check
	Possible                                       []Check          // each must hold somewhere
	View, Symmetry, Alias, Periodic                *eval.Expression // may be nil
	CheckDeadlock                                  bool
}

// A ConfigError is a .cfg file, or another source of constants, that does not fit the module.
type ConfigError struct{ Err error }

func (e *ConfigError) Error() string { return e.Err.Error() }
func (e *ConfigError) Unwrap() error { return e.Err }

// An AssumptionError is an ASSUME that is false.
type AssumptionError struct{ Err *source.Error }

func (e *AssumptionError) Error() string { return e.Err.Error() }
func (e *AssumptionError) Unwrap() error { return e.Err }

// New builds a model and checks its assumptions. Beside the two errors above, it returns a
// *source.Error for a spec past the limits, and an *eval.Error for an assumption without a value.
func New(from Source) (*Model, error) {
	from.Config = cmp.Or(from.Config, &syntax.Config{CheckDeadlock: true})
	b := &builder{Source: from, Model: &Model{Module: from.Module, Host: from.Host}}
	for _, variable := range from.Module.Variables {
		b.Variables = append(b.Variables, variable.Name)
	}
	assumptions, err := b.build()
	if err != nil {
		return nil, err
	}
	b.Order = value.NewOrder(append(b.configNames, from.Loader.Strings()...))
	b.Program = eval.NewProgram(b.lowerer, eval.Options{
		Variables: b.Variables, Host: from.Host, Order: b.Order, Without: from.Without, Profile: from.Profile,
		Searching: from.Exploring,
	})
	if from.Built != nil {
		from.Built(b.Model)
	}
	if from.OnlyToRead {
		return b.Model, nil
	}
	machine := b.Program.NewMachine(from.Halt)
	for i, assumption := range assumptions {
		holds, err := machine.Holds(eval.NewExpression(assumption), nil, nil)
		if err != nil {
			return nil, err
		}
		if at := from.Module.Assumptions[i].Body.Span(); !holds {
			return nil, &AssumptionError{source.Errorf(at, "this assumption (ASSUME) is false for the model's constants")}
		}
	}
	for _, premise := range b.premises {
		// One without a value fails again as a part of Init.
		if holds, err := machine.Holds(eval.NewExpression(premise), nil, nil); err == nil && !holds {
			return nil, &ConfigError{source.Errorf(premise.At, "this conjunct is false for the model's constants, so the specification has no behaviour")}
		}
	}
	return b.Model, nil
}

// Safety returns all that a behaviour must keep, beside Init and Next.
func (m *Model) Safety() []Check {
	var all []Check
	for _, checks := range [][]Check{{m.Demands}, m.Invariants, m.Properties} {
		for _, check := range checks {
			if check.HasSafety() {
				all = append(all, check)
			}
		}
	}
	return all
}

// HasSafety reports whether a finite behaviour is checked against any part of c.
func (c Check) HasSafety() bool { return c.Initial != nil || c.State != nil || c.Step != nil }
