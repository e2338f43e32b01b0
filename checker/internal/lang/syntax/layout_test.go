package syntax

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func TestAlignedLists(t *testing.T) {
	checkOutlines(t, map[string]string{
		`
		/\ a
		/\ \/ b
		   \/ c
		/\ d`: `(/\ a (\/ b c) d)`,
		`
		/\ \E x : a
		/\ b`: `(/\ (\E (each x) a) b)`,
		`
		/\ \E x : a
		 /\ b`: `(\E (each x) (/\ a b))`,
		`
		/\ a
		/\ b
		=> c`: `(=> (/\ a b) c)`,
		`
		/\ a
		/\ b
		   => c`: `(/\ a (=> b c))`,
		`
		/\ a
		/\ b
		\/ c`: `(\/ (/\ a b) c)`,
		`
		∧ "é" = ∨ a
		        ∨ b
		/\ c`: `(/\ (= "é" (\/ a b)) c)`,
		`
		IF /\ a
		   /\ b THEN \/ c
		             \/ d ELSE e`: `(IF (/\ a b) (\/ c d) e)`,
		`
		<</\ a
		  /\ \A x, y : b, c>>`: `(tuple (/\ a (\A (each x y) b)) c)`,
		`
		CASE a -> /\ b
		          /\ c [] d -> e`: `(CASE a (/\ b c) d e)`,
		`
		CASE a -> /\ CASE b -> c
		               [] d -> e
		  [] f -> g`: `(CASE a (CASE b c d e) f g)`,
		`
		LET a == /\ b
		         /\ c   d == e IN f`: `(LET (== a (/\ b c)) (== d e) f)`,
		`
		/\ a (* a comment may
	stand anywhere *)
		/\ b`: `(/\ a b)`,
	})
}

const tidy = `Text before: "(* é
------- MODULE M -------
Op == \* café
    /\ \E x :
        \/ x = "naïve"
        \/ x (* ü *)
    /\ y
========================
Text after: "(* ;
`

func moduleOutline(t *testing.T, text string) string {
	t.Helper()
	module, err := ParseModule("M.tla", []byte(text))
	require.NoError(t, err)
	return outline(module)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(tidy)
		require.NoError(t, err)
		return encoded
	}
	for name, text := range map[string]string{
		"tidy":              tidy,
		"CRLF":              strings.ReplaceAll(tidy, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(tidy, "\n", "\r"),
		"BOM":               "\uFEFF" + tidy[strings.Index(tidy, "---"):],
		"UTF-16LE":          utf16(unicode.LittleEndian),
		"UTF-16BE":          utf16(unicode.BigEndian),
		"no last newline":   tidy[:strings.Index(tidy, "\nText after")],
		"tabs of 4":         strings.ReplaceAll(tidy, "    ", "\t"),
		"tabs of 8":         strings.ReplaceAll(tidy, "        ", "\t"),
		"Latin-1 comments":  strings.NewReplacer("é", "\xe9", "ü", "\xfc").Replace(tidy),
		"spaces at the end": strings.ReplaceAll(tidy, "\n", " \t\n"),
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, `(MODULE M (== Op (/\ (\E (each x) (\/ (= x "naïve") x)) y)))`, moduleOutline(t, text))
		})
	}
}

func TestTabsMixedWithSpaces(t *testing.T) {
	t.Run("aligned at the standard stops", func(t *testing.T) {
		assert.Equal(t, `(/\ (=> a b) c)`, outlineOf(t, "        /\\ a => b\n\t/\\ c"))
	})
	t.Run("aligned only at others, which makes no difference", func(t *testing.T) {
		assert.Equal(t, `(/\ a b)`, outlineOf(t, "    /\\ a\n\t/\\ b"))
	})
	t.Run("aligned only at others, which changes the meaning", func(t *testing.T) {
		_, _, err := ParseExpression("test", "    /\\ a => b\n\t/\\ c")
		assert.ErrorContains(t, err, "test:2:2: tabs make the alignment of this list ambiguous")
	})
	t.Run("legal only at others", func(t *testing.T) {
		_, _, err := ParseExpression("test", "    /\\ a \\/ b\n\t/\\ c")
		assert.ErrorContains(t, err, "the cause is tabs")
	})
}
