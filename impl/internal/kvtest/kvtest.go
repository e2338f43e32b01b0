// Package kvtest judges, in tests, what the clients of a key-value store saw.
package kvtest

import "github.com/anishathalye/porcupine"

// A Request is one get or put. A key without a value reads as "".
type Request struct {
	Op           string // "get" or "put"
	Key, Value   string
	Call, Return int64
}

// Linearizable reports whether each request can have taken effect at one instant
// between its call and its return.
func Linearizable(history []Request) bool {
	register := porcupine.Model{
		Init: func() any { return "" },
		Step: func(value, input, _ any) (bool, any) {
			r := input.(Request)
			return r.Op == "put" || r.Value == value, r.Value
		},
	}
	byKey := map[string][]porcupine.Operation{}
	for _, r := range history {
		byKey[r.Key] = append(byKey[r.Key], porcupine.Operation{Input: r, Call: r.Call, Return: r.Return})
	}
	for _, operations := range byKey {
		if !porcupine.CheckOperations(register, operations) {
			return false
		}
	}
	return true
}
