package trace

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func save(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func open(t *testing.T, name, text string, options Options) outcome {
	return drain(Open(t.Context(), save(t, name, text), nil, options))
}

func pack(t *testing.T, text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, text)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.String()
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (n int, _ error) {
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func TestEncodings(t *testing.T) {
	const text = head + `{"action":"Grant","node":"zoë"}` + "\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for name, content := range map[string]string{"a b.log": wide, "run.log.gz": pack(t, text), "RUN.GZ": pack(t, wide)} {
		o := open(t, name, content, Options{})
		require.NoError(t, o.err, name)
		assert.Equal(t, "zoë", o.events[0].Node, name)
	}
	requireFault(t, open(t, "run.log", wide[2:], Options{}).err, 1, "byte order mark")
	requireFault(t, open(t, "run.log", pack(t, text), Options{}).err, 1, ".gz")
	requireFault(t, open(t, "run.gz", text, Options{}).err, 0, "cannot unpack")
	requireFault(t, open(t, "run.gz", "", Options{}).err, 0, "cannot unpack")
}

func TestDamagedArchive(t *testing.T) {
	packed := pack(t, grant+grant)
	cut := packed[:len(packed)-4]
	requireFault(t, open(t, "run.gz", cut, Options{}).err, 3, "--allow-truncated")
	o := open(t, "run.gz", cut, Options{AllowTruncated: true})
	require.NoError(t, o.err)
	assert.Equal(t, []int{1, 2, 3}, append(o.lines(), o.notes.Truncated))
	requireFault(t, open(t, "run.gz", cut+"xxxx", Options{AllowTruncated: true}).err, 0, "checksum")
}

func TestUnreadablePaths(t *testing.T) {
	_, err := Open(t.Context(), filepath.Join(t.TempDir(), "none"), nil, Options{})
	assert.ErrorIs(t, err, fs.ErrNotExist)
	_, err = Open(t.Context(), t.TempDir(), nil, Options{})
	requireFault(t, err, 0, "cannot read it")
}

func TestEndlessLineIsRefused(t *testing.T) {
	in := io.MultiReader(strings.NewReader(grant), &endless{text: "[0,"})
	requireFault(t, drain(Open(t.Context(), "-", in, Options{})).err, 2, "--max-line")
}

func TestReadAheadIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which also fails if Close leaves the goroutine behind
		r, err := NewReader(t.Context(), "-", &endless{text: grant}, Options{})
		require.NoError(t, err)
		defer r.Close()
		r.Start(vocabulary())
		synctest.Wait()
		read, _ := r.Progress()
		assert.Less(t, read, int64(1<<20))
	})
}

func TestPipeHandsOverEachLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, out := io.Pipe()
		defer out.Close()
		go fmt.Fprint(out, head)
		ctx, cancel := context.WithCancel(t.Context())
		r, err := NewReader(ctx, "-", in, Options{})
		require.NoError(t, err)
		r.Start(vocabulary())
		for seq := 1; seq < 4; seq++ {
			go fmt.Fprint(out, numbered(fmt.Sprint(seq)))
			e, err := r.Next()
			require.NoError(t, err)
			assert.Equal(t, seq+1, e.Line)
		}
		cancel()
		_, err = r.Next()
		assert.ErrorIs(t, err, context.Canceled)
	})
}

func TestFollow(t *testing.T) {
	for says, change := range map[string]func(path string) error{
		"shrank":   func(path string) error { return os.Truncate(path, 0) },
		"replaced": func(path string) error { return os.Rename(save(t, "new.log", grant), path) },
	} {
		synctest.Test(t, func(t *testing.T) {
			path := save(t, "run.log", numbered("1")+tornOff)
			r, err := Open(t.Context(), path, nil, Options{Follow: true})
			require.NoError(t, err)
			defer r.Close()
			r.Start(vocabulary())
			_, err = r.Next()
			require.NoError(t, err)

			file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
			require.NoError(t, err)
			_, err = file.WriteString("nt\"}\n")
			require.NoError(t, err)
			require.NoError(t, file.Close())
			e, err := r.Next()
			require.NoError(t, err)
			assert.Equal(t, `{"action":"Grant"}`, e.Text())

			require.NoError(t, change(path))
			_, err = r.Next()
			requireFault(t, err, 0, says)
		})
	}
}

func TestITF(t *testing.T) {
	const text = `{
  "#meta": {"format": "ITF", "source": "specs/Lease.tla"},
  "params": ["Cap"], "vars": ["holder", "queue"],
  "states": [
    {"#meta": {"index": 0}, "Cap": {"#bigint": "3"}, "holder": "a", "queue": []},

    {"#meta": {"index": 1}, "mbt::actionTaken": "Ask",
     "holder": {"k": 1}, "queue": [{"#set": [1]}]}
  ]
}`
	o := open(t, "run.itf.json.gz", pack(t, text), Options{})
	require.NoError(t, o.err)
	assert.Equal(t, []int{5, 7}, o.lines())
	initial, _, err := o.header.Resolve(vocabulary())
	require.NoError(t, err)
	assert.Equal(t, []any{"Lease", "Cap", 2}, []any{o.header.Spec, o.header.Constants[0].Name, len(initial.Whole)})
	assert.Equal(t, `{"#map":[["k",1]]}`, o.events[1].Says(0).String())
	assert.Equal(t, `{"#tup":[{"#set":[1]}]}`, o.events[1].Says(2).String())
	assert.Equal(t, []int{-1, 0}, []int{o.events[0].Action, o.events[1].Action})
	assert.Empty(t, o.notes.IgnoredKeys)

	damaged := func(old, with string) error {
		return open(t, "run.itf.json", strings.Replace(text, old, with, 1), Options{}).err
	}
	requireFault(t, damaged(`"holder": {`, `"holdr": {`), 7, "did you mean holder?")
	requireFault(t, damaged(`"#set"`, `"#unserializable"`), 7, "#unserializable")
	requireFault(t, damaged(`"k": 1`, `"k" 1`), 8, "not valid JSON")
	requireFault(t, damaged(`"states"`, `"steps"`), 0, "no events")
}

func TestITFWithTheQualifiedNamesOfQuint(t *testing.T) {
	o := open(t, "run.itf.json", `{"states":[{"main::lease::holder":"a"},{"main::lease::holder":"b"}]}`, Options{})
	require.NoError(t, o.err)
	assert.Equal(t, `"b"`, o.events[1].Says(0).String())

	joined, err := (&Vocabulary{Variables: []string{"x", "a_x"}}).variable("main::a::x", true)
	require.NoError(t, err)
	assert.Equal(t, 1, joined)

	requireFault(t, open(t, "run.itf.json", `{"states":[{"a::holder":"a","b::holder":"b"}]}`, Options{}).err, 1, "both a::holder and b::holder")
	requireFault(t, read(t, `{"state":{"a::holder":"a"}}`, Options{}).err, 1, "no variable")
}

func TestALongFileMayStartAtOneOrHaveALateZero(t *testing.T) {
	var long strings.Builder
	for seq := 1; long.Len() <= 128<<10; seq++ {
		long.WriteString(numbered(strconv.Itoa(seq)))
	}
	count := strings.Count(long.String(), "\n")
	for last, first := range map[string]int{"": 2, numbered("0"): count + 2, `{"action":"Grant","SEQ":0}`: count + 2} {
		path := filepath.Join(t.TempDir(), "run.log")
		require.NoError(t, os.WriteFile(path, []byte(head+long.String()+last), 0o600))
		o := drain(Open(t.Context(), path, nil, Options{}))
		require.NoError(t, o.err)
		assert.Equal(t, first, o.events[0].Line, last)
	}
}
