package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
)

func owner() Identity { return Identity{"n1", []string{"n1", "n2", "n3"}} }

func entries(term, count int) []raftcore.Entry {
	log := make([]raftcore.Entry, count)
	for i := range log {
		log[i] = raftcore.Entry{Term: term, Command: fmt.Sprint("command ", term, ".", i)}
	}
	return log
}

// filled returns a closed store of several pages, and what it holds.
func filled(t *testing.T) (dir string, state raftcore.State) {
	dir = filepath.Join(t.TempDir(), "my data")
	s, _, err := Open(dir, owner())
	require.NoError(t, err)
	require.NoError(t, s.Save(raftcore.State{Term: 1, Vote: "n1", Log: entries(1, 200)}, 0))
	state = raftcore.State{Term: 2, Vote: "n3", Log: append(entries(1, 150), entries(2, 10)...)}
	require.NoError(t, s.Save(state, 150))
	require.NoError(t, s.Close())
	return dir, state
}

func read(t *testing.T, dir string) []byte {
	data, err := os.ReadFile(filepath.Join(dir, fileName))
	require.NoError(t, err)
	return data
}

func write(t *testing.T, dir string, data []byte) {
	require.NoError(t, os.WriteFile(filepath.Join(dir, fileName), data, 0o600))
}

func requireRefused(t *testing.T, dir string, as Identity, reason string) {
	t.Helper()
	before := read(t, dir)
	_, _, err := Open(dir, as)
	require.ErrorContains(t, err, reason)
	assert.ErrorContains(t, err, filepath.Join(dir, fileName))
	assert.True(t, bytes.Equal(before, read(t, dir)), "the file was changed")
}

func TestANewStoreIsEmptyAndOneFile(t *testing.T) {
	dir := t.TempDir()
	s, found, err := Open(dir, owner())
	require.NoError(t, err)
	defer s.Close()
	assert.Equal(t, raftcore.State{Log: []raftcore.Entry{}}, found)
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestOpenFindsTheLastSave(t *testing.T) {
	dir, state := filled(t)
	s, found, err := Open(dir, owner())
	require.NoError(t, err)
	defer s.Close()
	assert.Equal(t, state, found)
	require.NoError(t, s.db.View(func(tx *bbolt.Tx) error {
		assert.Equal(t, len(state.Log), tx.Bucket([]byte(logBucket)).Stats().KeyN, "a suffix that was cut off is gone")
		return nil
	}))
}

func TestALockedStoreIsRefused(t *testing.T) {
	dir, _ := filled(t)
	s, _, err := Open(dir, owner())
	require.NoError(t, err)
	defer s.Close()
	requireRefused(t, dir, owner(), "is locked; is node n1 running already?")
}

func TestAnotherNodesStoreIsRefused(t *testing.T) {
	dir, _ := filled(t)
	requireRefused(t, dir, Identity{"n2", owner().Members}, "belongs to node n1, not to n2")
	requireRefused(t, dir, Identity{"n1", []string{"n1"}}, "a cluster of n1, n2, n3")
}

func TestALaterFormatIsRefused(t *testing.T) {
	dir, _ := filled(t)
	db, err := bbolt.Open(filepath.Join(dir, fileName), 0, nil)
	require.NoError(t, err)
	require.NoError(t, db.Update(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte(nodeBucket)).Put([]byte(formatKey), []byte("2"))
	}))
	require.NoError(t, db.Close())
	requireRefused(t, dir, owner(), "it has format 2, and this program reads format 1")
}

func TestADamagedStoreIsRefused(t *testing.T) {
	source, _ := filled(t)
	whole, page := read(t, source), os.Getpagesize()
	without := func(from, to int) []byte {
		data := bytes.Clone(whole)
		clear(data[from:to])
		return data
	}
	flipInBranches := func(offset int) []byte {
		const kindAt, branch = 8, 1
		data := bytes.Clone(whole)
		for start := 2 * page; start < len(data); start += page {
			if data[start+kindAt] == branch {
				data[start+offset] ^= 0x10
			}
		}
		return data
	}
	for name, data := range map[string][]byte{
		"a page's length":  flipInBranches(15),
		"a key's length":   flipInBranches(22),
		"empty":            {},
		"text":             []byte("not a database\n"),
		"cut short":        whole[:3*page],
		"first meta page":  without(0, page),
		"second meta page": without(page, 2*page),
		"all data pages":   without(2*page, len(whole)),
		"an entry":         bytes.ReplaceAll(whole, []byte("command 2.5"), []byte("command 2.6")),
		"the vote":         bytes.ReplaceAll(whole, []byte(`"vote":"n3"`), []byte(`"vote":"n2"`)),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			write(t, dir, data)
			requireRefused(t, dir, owner(), "the store is damaged")
		})
	}
}

func TestAFlippedBitIsRefusedOrHarmless(t *testing.T) {
	source, state := filled(t)
	whole, page := read(t, source), os.Getpagesize()
	random, refused := rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		// The start of a page says where everything else is.
		at := page*random.IntN(len(whole)/page) + random.IntN(1+random.IntN(200))
		data, dir := bytes.Clone(whole), t.TempDir()
		data[at] ^= 1 << random.IntN(8)
		write(t, dir, data)
		s, found, err := Open(dir, owner())
		if err != nil {
			refused++
		} else {
			require.Equal(t, state, found, "byte %d", at)
			require.NoError(t, s.Close())
		}
		require.True(t, bytes.Equal(data, read(t, dir)), "byte %d: the file was changed", at)
	}
	assert.Greater(t, refused, 10)
}

func TestAFolderOfFormat1StaysReadable(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, read(t, "testdata/format1"))
	s, found, err := Open(dir, owner())
	require.NoError(t, err)
	defer s.Close()
	assert.Equal(t, raftcore.State{Term: 2, Vote: "n3", Log: []raftcore.Entry{{Term: 1, Command: ""}, {Term: 1, Command: "c1/1/put/colour/red"}, {Term: 2, Command: ""}}}, found)
}
