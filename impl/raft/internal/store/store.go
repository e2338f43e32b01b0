// Package store keeps a Raft node's term, vote and log in a bbolt file.
//
// The bucket "node" holds the format's version, the node's identity and its
// state; the bucket "log" holds each entry under its index. bbolt makes a save
// atomic and durable, but does not notice damaged data, so each record but the
// version ends in a checksum. Open reads the whole file before it asks for the
// right to write.
package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bbolterrors "go.etcd.io/bbolt/errors"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
)

const (
	fileName = "raft.db"
	format   = 1

	nodeBucket, logBucket            = "node", "log"
	formatKey, identityKey, stateKey = "format", "identity", "state"

	lockTimeout = 200 * time.Millisecond
)

// An Identity says whose store it is. Votes and entries count towards a majority
// of these members, and would be unsafe anywhere else.
type Identity struct {
	ID      string   `json:"id"`
	Members []string `json:"members"` // sorted
}

type stateRecord struct {
	Term   int    `json:"term"`
	Vote   string `json:"vote"`
	Length int    `json:"length"`
}

// A Store is an open data folder, locked against other processes.
type Store struct {
	db *bbolt.DB
}

// Open returns the store in dir and what it holds, and makes one if there is
// none. It changes nothing in a store that it refuses.
func Open(dir string, owner Identity) (*Store, raftcore.State, error) {
	path := filepath.Join(dir, fileName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path, owner); err != nil {
			return nil, raftcore.State{}, fmt.Errorf("cannot create %s: %w", path, err)
		}
	}
	state, err := load(path, owner)
	var db *bbolt.DB
	if err == nil {
		db, err = bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockTimeout})
	}
	switch {
	case errors.Is(err, bbolterrors.ErrTimeout):
		return nil, raftcore.State{}, fmt.Errorf("%s is locked; is node %s running already?", path, owner.ID)
	case err != nil:
		return nil, raftcore.State{}, fmt.Errorf("%s is left as it is: %w", path, err)
	}
	return &Store{db}, state, nil
}

// create builds the file under another name, so that a file at path is always
// whole and an empty one is known to be damaged.
func create(path string, owner Identity) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, fileName+".new")
	if err != nil {
		return err
	}
	draft.Close()
	defer os.Remove(draft.Name())
	db, err := bbolt.Open(draft.Name(), 0o600, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		node, nodeErr := tx.CreateBucket([]byte(nodeBucket))
		_, logErr := tx.CreateBucket([]byte(logBucket))
		if err := errors.Join(nodeErr, logErr); err != nil {
			return err
		}
		return errors.Join(
			node.Put([]byte(formatKey), fmt.Append(nil, format)),
			put(node, []byte(identityKey), owner),
			put(node, []byte(stateKey), stateRecord{}))
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace a store that another process just made.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	for _, folder := range foldersAbove(path) {
		syncFolder(folder)
	}
	return nil
}

// foldersAbove lists the folders on the way to a file, the nearest first. Any of
// them may be new, also if a start that crashed has made it.
func foldersAbove(path string) (folders []string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		folders = append(folders, filepath.Dir(path))
	}
	return folders
}

// syncFolder makes new names durable, on the systems that can sync a folder.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// Save makes state durable. The first kept entries of its log are stored already.
func (s *Store) Save(state raftcore.State, kept int) error {
	err := s.db.Update(func(tx *bbolt.Tx) error {
		log := tx.Bucket([]byte(logBucket))
		log.FillPercent = 1 // entries are only added at the end
		for index := kept + 1; index <= len(state.Log); index++ {
			if err := put(log, indexKey(index), state.Log[index-1]); err != nil {
				return err
			}
		}
		for index := len(state.Log) + 1; log.Get(indexKey(index)) != nil; index++ {
			if err := log.Delete(indexKey(index)); err != nil {
				return err
			}
		}
		return put(tx.Bucket([]byte(nodeBucket)), []byte(stateKey), stateRecord{state.Term, state.Vote, len(state.Log)})
	})
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", s.db.Path(), err)
	}
	return nil
}

// Close releases the folder.
func (s *Store) Close() error { return s.db.Close() }

func indexKey(index int) []byte { return binary.BigEndian.AppendUint64(nil, uint64(index)) }

func checksum(key, body []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, body)
}

func put(bucket *bbolt.Bucket, key []byte, record any) error {
	body, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return bucket.Put(key, binary.BigEndian.AppendUint32(body, checksum(key, body)))
}

// get reports whether the record is there and whole.
func get(bucket *bbolt.Bucket, key []byte, record any) bool {
	value := bucket.Get(key)
	end := len(value) - crc32.Size
	return end >= 0 &&
		binary.BigEndian.Uint32(value[end:]) == checksum(key, value[:end]) &&
		json.Unmarshal(value[:end], record) == nil
}
