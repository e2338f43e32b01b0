package syntax

import "github.com/tracecheck/tracecheck/checker/internal/lang/source"

// Config is a parsed .cfg file.
type Config struct {
	Specification, Init, Next, Symmetry, View, Alias, Periodic *ConfigName // nil when absent

	Invariants, Properties, Constraints, ActionConstraints, Postconditions, Possible []ConfigName

	Assignments   []Assignment
	Overrides     []Override
	CheckDeadlock bool // true unless the file says otherwise
}

// ConfigName is a name that a .cfg file mentions.
type ConfigName struct {
	Text string
	At   source.Span
}

// Assignment is `Name = Value`, `Name(Args) = Value` or `Name = [Module] Value`.
type Assignment struct {
	Name   ConfigName
	Module string
	Args   []ConfigValue
	Value  ConfigValue
}

// Override is `Name <- With` or `Name <- [Module] With`.
type Override struct {
	Name, With ConfigName
	Module     string
}

// ConfigValue is an int64, a bool, a string, a ConfigName (a model value) or a []ConfigValue (a set).
type ConfigValue any
