package source

// Fail abandons the work in hand with an error at a span. A deferred Catch receives it.
func Fail(at Span, format string, args ...any) {
	panic(Errorf(at, format, args...))
}

// Catch, when deferred, stores the error of a Fail. Any other panic goes on.
func Catch(err *error) {
	switch fault := recover().(type) {
	case nil:
	case *Error:
		*err = fault
	default:
		panic(fault)
	}
}
