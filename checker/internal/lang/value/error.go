package value

import "fmt"

// Error is what an undefined operation panics with.
type Error struct {
	Message   string
	TooLarge  bool // the answer exists, but lies past a limit or cannot be decided
	Assertion bool // the spec's own Assert failed
}

func (e *Error) Error() string { return e.Message }

// Fail panics with an *Error.
func Fail(format string, args ...any) {
	panic(&Error{Message: fmt.Sprintf(format, args...)})
}

func failTooLarge(format string, args ...any) {
	panic(&Error{Message: fmt.Sprintf(format, args...), TooLarge: true})
}

func failKind(want string, got Value) {
	Fail("expected %s, but got %s", want, Describe(got))
}

func checkDepth(depth int) {
	if depth > MaxDepth {
		failTooLarge("a value is nested more than %d deep", MaxDepth)
	}
}

// messageWidth is how much of a value an error message shows.
const messageWidth = 80

func brief(v Value) string { return Brief(v, messageWidth) }

// Describe names a value for an error message: "the integer 3", "the set {1, 2}".
func Describe(v Value) string {
	noun := v.Kind().String()
	switch v := v.(type) {
	case *tuple, *vector:
		noun = "sequence"
	case *table:
		if v.isRecord() {
			noun = "record"
		}
	}
	return "the " + noun + " " + brief(v)
}

// Try calls body, and returns the *Error that it fails with, or nil.
func Try(body func()) (fault *Error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case *Error:
			fault = caught
		default:
			panic(caught)
		}
	}()
	body()
	return nil
}
