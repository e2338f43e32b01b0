package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

func tlcExtModule() *Module {
	return &Module{Name: "TLCExt", Operators: append(overriding(
		operator("TLCGetOrDefault", plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
			return registerOr(env, args[0], args[1])
		}).with(Changing),
		unary("TLCModelValue", func(name value.Value) value.Value { return value.NewModelValue(value.AsString(name)) }),
		unary("TLCFP", func(v value.Value) value.Value { return value.NewInt(int64(int32(v.Hash().Lo))) }),
		unary("TLCNoOp", identity),
		binary("TLCCache", func(v, _ value.Value) value.Value { return v }),
		predicate("TLCDefer", func(value.Value) bool { return true }),
		// Where TLC would ask at the keyboard, take its default: yes.
		predicate("PickSuccessor", func(value.Value) bool { return true }),
		// The evaluator answers TRUE itself if the second argument has no value.
		binaryPredicate("AssertError", func(_, _ value.Value) bool { return false }),
		unsupported("TLCEvalDefinition", 1, "use the definition by its name"),
		factOperator("Trace"),
		factOperator("CounterExample"),
		unary("ToTrace", ToTrace)),
		operator("AssertEq", plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
			equal := value.Equal(args[0], args[1])
			if !equal {
				printLine(env, "\"Assertion failed\"\n"+env.Order().Format(args[0])+"\n"+env.Order().Format(args[1]))
			}
			return value.NewBool(equal)
		}).with(Acting),
		operator("TLCGetAndSet", []int{0, 2, 0, 0}, func(env Env, args []value.Value, ops []Callback) value.Value {
			key, old := args[0], registerOr(env, args[0], args[2])
			tlcSet(env, []value.Value{key, ops[0](old, args[1])}, nil)
			return old
		}).with(Changing),
	)}
}

// ToTrace gives the states of a CounterExample, which holds them as a set of pairs with their numbers, as a sequence.
func ToTrace(counterExample value.Value) value.Value {
	if counterExample.Kind() != value.FunctionKind || !value.HasKey(counterExample, text("state")) {
		value.Fail("ToTrace takes a CounterExample, got %s", value.Describe(counterExample))
	}
	states := tuple()
	for _, pair := range value.Elements(field(counterExample, "state")) {
		states = value.Put(states, value.At(pair, 1), value.At(pair, 2))
	}
	return states
}

func registerOr(env Env, key, otherwise value.Value) value.Value {
	if !isRegister(key) {
		value.Fail(`a register is a natural number or "s:NAME", got %s`, value.Describe(key))
	}
	if v, ok := env.Host().load(env.Worker(), key); ok {
		return v
	}
	return otherwise
}
