package stdlib_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// caller calls operators as the evaluator does.
type caller struct {
	t    testing.TB
	host *stdlib.Host
}

func newCaller(t testing.TB) caller { return caller{t, &stdlib.Host{Dir: t.TempDir()}} }

func (c caller) Host() *stdlib.Host   { return c.host }
func (caller) Order() *value.Order    { return nil }
func (caller) Worker() *stdlib.Worker { return nil }
func (caller) Level() int             { return 7 }

func (c caller) call(module, name string, args ...any) value.Value {
	for _, op := range stdlib.Lookup(module).Operators {
		if op.Name == name {
			return op.Call(c, values(args), nil)
		}
	}
	c.t.Fatalf("%s has no operator %s", module, name)
	return nil
}

// fault returns the error that a call must raise.
func (c caller) fault(module, name string, args ...any) *value.Error {
	c.t.Helper()
	err := caught(func() { c.call(module, name, args...) })
	require.NotNil(c.t, err, "%s did not fail", name)
	return err
}

func caught(f func()) (err *value.Error) {
	defer func() {
		if raised := recover(); raised != nil {
			err = raised.(*value.Error)
		}
	}()
	f()
	return nil
}

func (c caller) save(name, content string) {
	require.NoError(c.t, os.WriteFile(filepath.Join(c.host.Dir, name), []byte(content), 0o600))
}

func (c caller) saved(name string) string {
	data, err := os.ReadFile(filepath.Join(c.host.Dir, name))
	require.NoError(c.t, err)
	return string(data)
}

type (
	seq = []any
	rec = map[string]any
)

// of turns a Go literal into a value.
func of(x any) value.Value {
	switch x := x.(type) {
	case bool:
		return value.NewBool(x)
	case int:
		return value.NewInt(int64(x))
	case float64:
		return value.NewInt(int64(x))
	case string:
		return value.NewString(x)
	case seq:
		return value.NewTuple(values(x))
	case rec:
		f := value.EmptyTuple
		for name, v := range x {
			f = value.Put(f, of(name), of(v))
		}
		return f
	}
	return x.(value.Value)
}

func values(xs []any) []value.Value {
	out := make([]value.Value, len(xs))
	for i, x := range xs {
		out[i] = of(x)
	}
	return out
}

func assertValue(t testing.TB, want any, got value.Value) {
	t.Helper()
	if !value.Same(of(want), got) {
		assert.Fail(t, "wrong value", "want %s\n got %s", value.Format(of(want)), value.Format(got))
	}
}
