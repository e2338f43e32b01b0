package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"go.etcd.io/bbolt"
	bbolterrors "go.etcd.io/bbolt/errors"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
)

func damaged(cause any) error { return fmt.Errorf("the store is damaged: %v", cause) }

// load reads and checks the whole file, without the right to write to it.
func load(path string, owner Identity) (state raftcore.State, err error) {
	// bbolt trusts its pages: a damaged one makes it panic or read past its mapping.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(cause)
		}
	}()
	file, err := os.Open(path)
	if err != nil {
		return state, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		return state, damaged("the file is empty")
	}
	db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, PreLoadFreelist: true, Timeout: lockTimeout})
	switch {
	case errors.Is(err, bbolterrors.ErrTimeout), errors.As(err, new(*fs.PathError)):
		return state, err
	case err != nil:
		return state, damaged(err)
	}
	defer db.Close()
	err = db.View(func(tx *bbolt.Tx) error {
		if err := checkFile(file, tx); err != nil {
			return err
		}
		if err := checkOwner(tx.Bucket([]byte(nodeBucket)), owner); err != nil {
			return err
		}
		if state, err = readState(tx); err != nil {
			return err
		}
		if err := checkPages(tx); err != nil {
			return err
		}
		for fault := range tx.Check(bbolt.WithKVStringer(sizesOnly{})) {
			err = damaged(fault)
		}
		return err
	})
	return state, err
}

// sizesOnly keeps bbolt's check from printing a damaged key, which may reach past
// the mapping. The check has its own goroutine, where a fault would be fatal.
type sizesOnly struct{}

func (sizesOnly) KeyToString(key []byte) string       { return fmt.Sprintf("of %d bytes", len(key)) }
func (s sizesOnly) ValueToString(value []byte) string { return s.KeyToString(value) }

// checkFile refuses a file that is cut short, or one of whose two meta pages is
// bad. bbolt would fall back on the other page, and so could silently undo the
// last save: a vote that was cast, or an entry that was acknowledged.
func checkFile(file *os.File, tx *bbolt.Tx) error {
	const pageHeader, metaFields, metaChecksum = 16, 56, 8
	if _, err := file.ReadAt(make([]byte, 1), tx.Size()-1); err != nil {
		return damaged("the file is cut short")
	}
	for page := range 2 {
		meta := make([]byte, metaFields+metaChecksum)
		if _, err := file.ReadAt(meta, int64(page*tx.DB().Info().PageSize+pageHeader)); err != nil {
			return err
		}
		sum := fnv.New64a()
		sum.Write(meta[:metaFields])
		if sum.Sum64() != binary.NativeEndian.Uint64(meta[metaFields:]) {
			return damaged(fmt.Sprintf("meta page %d fails its checksum", page))
		}
	}
	return nil
}

// checkPages refuses pages that claim to lie past the end of the file. bbolt's
// own check would miss free ones, and list billions for one that is in use.
func checkPages(tx *bbolt.Tx) error {
	pages, free := int(tx.Size())/tx.DB().Info().PageSize, 0
	for id := 2; id < pages; id++ {
		page, err := tx.Page(id)
		if err != nil {
			return err
		}
		if page.Type == "free" {
			free++
		} else if id += page.OverflowCount; id >= pages {
			return damaged(fmt.Sprintf("page %d runs past the end", page.ID))
		}
	}
	if free != tx.DB().Stats().FreePageN {
		return damaged("the list of free pages is wrong")
	}
	return nil
}

func checkOwner(node *bbolt.Bucket, want Identity) error {
	if node == nil {
		return errors.New("it is damaged, or is not the store of a Raft node")
	}
	version, err := strconv.Atoi(string(node.Get([]byte(formatKey))))
	var found Identity
	switch {
	case err != nil:
		return damaged("it has no format version")
	case version != format:
		return fmt.Errorf("it has format %d, and this program reads format %d", version, format)
	case !get(node, []byte(identityKey), &found):
		return damaged("the node's name is unreadable")
	case found.ID != want.ID:
		return fmt.Errorf("it belongs to node %s, not to %s", found.ID, want.ID)
	case !slices.Equal(found.Members, want.Members):
		return fmt.Errorf("it belongs to a cluster of %s, and members cannot change", strings.Join(found.Members, ", "))
	}
	return nil
}

func readState(tx *bbolt.Tx) (raftcore.State, error) {
	var record stateRecord
	log := tx.Bucket([]byte(logBucket))
	if log == nil || !get(tx.Bucket([]byte(nodeBucket)), []byte(stateKey), &record) {
		return raftcore.State{}, damaged("the term, vote and log are unreadable")
	}
	state := raftcore.State{Term: record.Term, Vote: record.Vote, Log: make([]raftcore.Entry, record.Length)}
	for i := range state.Log {
		if !get(log, indexKey(i+1), &state.Log[i]) {
			return raftcore.State{}, damaged(fmt.Sprintf("entry %d is unreadable", i+1))
		}
	}
	return state, nil
}
