package stdlib_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
)

func TestLookup(t *testing.T) {
	assert.Nil(t, stdlib.Lookup("NoSuchModule"))
	assert.Same(t, stdlib.Lookup("Bags"), stdlib.Lookup("Bags"))
}

func TestEachNameThatAModuleGivesHasOneMeaning(t *testing.T) {
	for _, name := range stdlib.Names() {
		given := map[string]*stdlib.Operator{}
		var gather func(module string)
		gather = func(module string) {
			m := stdlib.Lookup(module)
			require.NotNil(t, m, module)
			for _, op := range m.Operators {
				assert.Equal(t, module, op.Module)
				if earlier, ok := given[op.Name]; ok {
					assert.Same(t, earlier, op, "%s in %s", op.Name, name)
				}
				given[op.Name] = op
			}
			for _, extended := range m.Extends {
				gather(extended)
			}
		}
		gather(name)
	}
}
