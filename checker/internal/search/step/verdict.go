package step

// A Verdict is how a search ended. The zero value is none.
type Verdict uint8

// A search for a behaviour that fits a trace ends in one of the first three. A search of a model ends in any but Rejected.
const (
	Passed       Verdict = iota + 1
	Rejected             // no behaviour fits the trace
	Inconclusive         // the search was stopped, or left something out
	Undecided            // a temporal property is of a form that cannot be checked

	AssumptionFailed // false, or without a value
	PostconditionFailed
	Deadlock
	InvariantViolated
	PropertyViolated
	AssertionFailed

	BadSpec
	BadConfig
	BadStep      // an error in evaluating Init, Next, an action property or a bound
	BadInvariant // the same in an invariant
	BadTemporal  // the same in a temporal property
	BadFile      // one that the search was asked to read or write
)
