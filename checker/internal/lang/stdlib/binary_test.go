package stdlib_test

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestABinaryFileOfTLCIsReadAndAnyPartOfItRefused(t *testing.T) {
	c := newCaller(t)
	data, err := base64.StdEncoding.DecodeString("BwACBP////8DAAABaf////8AAAABbgEAAAABBP////8aAAIBAAAAAg==")
	require.NoError(t, err)
	path := filepath.Join(c.host.Dir, "log.bin")
	for n := range len(data) {
		require.NoError(t, os.WriteFile(path, data[:n], 0o666))
		assert.Contains(t, c.fault("IOUtils", "IODeserialize", "log.bin", false).Message, "log.bin as a value in TLC's format: it ends too soon")
	}
	require.NoError(t, os.WriteFile(path, data, 0o666))
	assertValue(t, seq{rec{"n": 1}, rec{"n": 2}}, c.call("IOUtils", "IODeserialize", "log.bin", false))
	assert.Contains(t, c.fault("IOUtils", "IODeserialize", "log.bin", true).Message, "gzip")
}

func TestABinaryFileGivesBackWhatWasWritten(t *testing.T) {
	c := newCaller(t)
	node := value.NewModelValue("n2")
	c.host.AllowWrite, c.host.ModelValues = true, []value.Value{value.NewModelValue("n1"), node}
	long := value.Tabulate(value.Interval(0, 40_000), func(n value.Value) value.Value { return n })
	v := seq{true, -7, "café", node, rec{"a": seq{}, "b": value.EmptySet}, value.PowerSet(value.Interval(1, 2)), long}
	for _, compressed := range []bool{false, true} {
		c.call("IOUtils", "IOSerialize", v, "v.bin", compressed)
		assertValue(t, v, c.call("IOUtils", "IODeserialize", "v.bin", compressed))
	}
	assert.Contains(t, c.fault("IOUtils", "IODeserialize", "v.bin", false).Message, "pass TRUE")
	for _, tooWide := range []any{1 << 31, "→", value.NewModelValue("n3")} {
		assert.Contains(t, c.fault("IOUtils", "IOSerialize", tooWide, "v.bin", false).Message, "TLC's format")
	}
}
