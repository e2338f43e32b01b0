// Package diagnosis holds the reasons for a rejection, as a checker.Result and its JSON give them.
//
// Values are written in TLA+, and what a log said in JSON. Long ones are cut short, and so are long lists, unless
// the check was verbose. A diagnosis is advice: the verdict does not rest on it.
package diagnosis

// Diagnosis says how near the spec came to an event, and what stood in the way.
type Diagnosis struct {
	// Summary is the first cause, in a few words.
	Summary string `json:"summary,omitempty"`
	// Step is the step of the spec that came nearest, unless the event gives its action and arguments. After holds
	// the hidden steps that led to it.
	Step  string   `json:"step,omitempty"`
	After []string `json:"after,omitempty"`

	Conditions  []Condition  `json:"conditions,omitempty"`
	Differences []Difference `json:"differences,omitempty"`
	// Obligation is set if a temporal formula is broken. The Conditions are then parts of it.
	Obligation *Obligation `json:"obligation,omitempty"`
	// Writes are the last changes to what those read, the latest first.
	Writes []Write `json:"writes,omitempty"`

	// Allowed are steps that the event's node could have taken instead; "…" stands for an argument that is
	// long or has several values. In a large state there may be others.
	Allowed []string `json:"allowed,omitempty"`
	// Unlogged are steps after any one of which the event would fit.
	Unlogged []string `json:"unlogged,omitempty"`
}

// Expression is a piece of the spec, and what it was evaluated with.
type Expression struct {
	Text      string `json:"text"` // on one line, without comments
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"` // of the first character after it

	Within    []string `json:"within,omitempty"`    // the uses of definitions that lead to it, outermost first
	Given     []string `json:"given,omitempty"`     // what held on the way: conditions of IF and CASE, left sides of =>
	Witnesses []Value  `json:"witnesses,omitempty"` // the members that quantifiers on the way chose
	Values    []Value  `json:"values,omitempty"`    // of its parts, and of those of Given
}

// Value is the value of a name or of a longer expression.
type Value struct {
	Of    string `json:"of"`
	Value string `json:"value"`
}

// Condition is a smallest piece of a guard, an invariant or a property that has the wrong truth value.
type Condition struct {
	Expression
	Holds bool     `json:"holds"` // its value: true if the spec needs it to be false
	Notes []string `json:"notes,omitempty"`
}

// Difference is a place where the state after the step, or an argument, is not what the program logged.
type Difference struct {
	Path    string   `json:"path"`
	Logged  string   `json:"logged"`
	Allowed []string `json:"allowed"`
	Notes   []string `json:"notes,omitempty"`
	// From is what gives the path its value in the spec.
	From Expression `json:"from"`
}

// Obligation is a part of a temporal formula that the run had to keep from some step on, such as the []Q of
// [](P => []Q) after a step that made P true. For WF and SF, Diagnosis.Allowed has the steps that are still enabled.
type Obligation struct {
	Expression
	// Since is the step that raised it, and has no Paths. It is nil if that was the initial state.
	Since *Write `json:"since,omitempty"`
}

// Write is the last step that wrote some parts of the state.
type Write struct {
	// Paths are written in TLA+. Where only one member of a set was read, it is `m \in set` or `m \notin set`.
	Paths []string `json:"paths"`
	// File and Line are those of the event. Both are empty for a hidden step, and if Step is.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Step is empty if the paths did not change in the last Age steps, which are all that the checker still held.
	Step   string `json:"step,omitempty"`
	Age    int    `json:"age"`              // the number of steps since
	Never  bool   `json:"never,omitempty"`  // Step is empty, and those steps go back to the initial state
	Source string `json:"source,omitempty"` // where the program logged the event
	// From is the assignment, if a condition chose it from among constants, as it does for PlusCal's pc.
	From *Expression `json:"from,omitempty"`
}
