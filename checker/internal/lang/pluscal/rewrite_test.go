package pluscal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRewriteLeavesATranslationThatAgrees(t *testing.T) {
	rewritten, outdated, err := Rewrite("M.tla", []byte(counter))
	require.NoError(t, err)
	assert.Nil(t, outdated)
	assert.Nil(t, rewritten)
}

func TestRewriteKeepsTheRestOfTheFile(t *testing.T) {
	stale := strings.Replace(counter, "x := x + 1", "x := x + 2", 1) + "Notes in Latin-1: caf\xe9  "
	clean := translated(t, stale)
	assert.Contains(t, clean, "x' = x + 2")
	assert.True(t, strings.HasPrefix(clean, stale[:strings.Index(stale, " (chksum")]+"\n"), clean)
	assert.True(t, strings.HasSuffix(clean, stale[strings.Index(stale, endMarker):]), clean)

	asOnWindows := strings.NewReplacer("---- MODULE", "\uFEFF---- MODULE", "\n", "\r\n").Replace
	assert.Equal(t, asOnWindows(clean), translated(t, asOnWindows(stale)))

	conflict := strings.Replace(stale, "Next ==", "<<<<<<< ours\nNext ==", 1)
	assert.Equal(t, clean, translated(t, conflict))
}

func TestRewriteRefuses(t *testing.T) {
	for text, says := range map[string]string{
		"---- MODULE M ----\n====": "the module has no PlusCal algorithm",
		"\xff\xfe" + strings.Join(strings.Split(moduleOf("{ { skip } }"), ""), "\x00") + "\x00": "the file is UTF-16",
	} {
		_, _, err := Rewrite("M.tla", []byte(text))
		assert.ErrorContains(t, err, says)
	}
}
