package roster_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
)

func load(t *testing.T, text string) (roster.Roster, error) {
	path := filepath.Join(t.TempDir(), "c.conf")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return roster.Load(path)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := roster.Roster{{ID: "b", Addr: "localhost:7000"}, {ID: "ä", Addr: "[::1]:0"}}
	for _, text := range []string{
		"b localhost:7000\nä [::1]:0\n",
		"\ufeffb localhost:7000\r\nä [::1]:0",
		"b localhost:7000\rä [::1]:0\r",
		"# the group\n\n  b\tlocalhost:7000 # first\nä\u00a0[::1]:0  \n\n",
	} {
		got, err := load(t, text)
		assert.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"# nobody\n":         "c.conf lists no process",
		"a h:1\r\nb":         `c.conf:2: want a name and a host:port, found "b"`,
		"a h:1 extra":        "c.conf:1: want a name and a host:port",
		"a h":                "c.conf:1: process a: address h: missing port",
		"a h:65536":          `c.conf:1: process a: port "65536" is not a number`,
		"a h:1\n\na h:2":     "c.conf:3: process a is listed twice",
		"a h:1\nb h:1":       "c.conf:2: processes a and b have the same address",
		"a\x1b[0m h:1":       "printable characters",
		"\xff\xfea\x00 \x00": "c.conf:1: the file is not UTF-8 text",
	} {
		_, err := load(t, text)
		assert.ErrorContains(t, err, want)
	}
}

func TestSaveThenLoad(t *testing.T) {
	want := roster.Roster{{ID: "n1", Addr: "h:10"}, {ID: "n2", Addr: "h:0"}, {ID: "n3", Addr: "h:0"}}
	path := filepath.Join(t.TempDir(), "c.conf")
	require.NoError(t, want.Save(path))
	got, err := roster.Load(path)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Equal(t, roster.Names(3), got.IDs())
	assert.False(t, got[0].AnyPort())

	n2, err := got.Find("n2")
	require.NoError(t, err)
	assert.True(t, n2.AnyPort())
	_, err = got.Find("n4")
	assert.EqualError(t, err, `no process is named "n4"; the configuration lists n1, n2, n3`)
}
