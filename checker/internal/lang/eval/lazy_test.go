package eval_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
)

func TestALazySetStopsWithItsMachineAndNoOther(t *testing.T) {
	s := loadBody(t, "VARIABLE x\nEven == {i \\in 1..60000000 : i % 2 = 0}")
	program, state := s.program(eval.Options{}), s.state("<<2>>")
	// Only the lazy filter binds a variable here, so nothing else can notice the halt.
	isEven := eval.NewExpression(s.lower(`{x} \subseteq Even`))
	halt := new(atomic.Bool)
	first := program.NewMachine(halt)
	_, err := first.Holds(isEven, state, nil)
	require.NoError(t, err)

	halt.Store(true)
	_, err = first.Holds(isEven, s.state("<<4>>"), nil)
	var fault *eval.Error
	require.ErrorAs(t, err, &fault)
	assert.True(t, fault.Interrupted)

	holds, err := program.NewMachine(nil).Holds(isEven, state, nil)
	require.NoError(t, err)
	assert.True(t, holds)
}
