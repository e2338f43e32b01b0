// Package harm shows, without tracecheck, what a rejected run of the release in go.mod can lead to.
// Its test passes as long as the fault is there.
package harm

import (
	"io"
	"log"
	"testing"

	"github.com/stretchr/testify/require"
	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"
	"google.golang.org/protobuf/proto"
)

type server struct {
	*raft.RawNode
	storage *raft.MemoryStorage
	reads   []raft.ReadState
}

// With one voter left, ReadIndex skips the round of heartbeats, even at a leader that is not that voter.
func TestDemotedLeaderGivesAStaleReadIndex(t *testing.T) {
	old, next := start(t, 1), start(t, 2)
	both := map[uint64]*server{1: old, 2: next}
	require.NoError(t, old.Campaign())
	settle(t, both)
	require.NoError(t, old.ProposeConfChange(&pb.ConfChangeV2{
		Changes: []*pb.ConfChangeSingle{{Type: pb.ConfChangeAddLearnerNode.Enum(), NodeId: new(uint64(1))}},
	}))
	settle(t, both)

	// The two are cut off from each other. The only voter elects itself, and commits a write.
	require.NoError(t, next.Campaign())
	settle(t, map[uint64]*server{2: next})
	require.NoError(t, next.Propose([]byte("write")))
	settle(t, map[uint64]*server{2: next})
	written := next.Status().GetCommit()

	for range 100 { // CheckQuorum would end this, but is not the default
		old.Tick()
	}
	old.ReadIndex([]byte("read"))
	settle(t, map[uint64]*server{1: old})
	require.Len(t, old.reads, 1)
	require.Less(t, old.reads[0].Index, written, "the read waits for the write")
}

func start(t *testing.T, id uint64) *server {
	storage := raft.NewMemoryStorage()
	require.NoError(t, storage.ApplySnapshot(&pb.Snapshot{Metadata: &pb.SnapshotMetadata{
		Index: new(uint64(1)), Term: new(uint64(1)), ConfState: &pb.ConfState{Voters: []uint64{1, 2}},
	}}))
	node, err := raft.NewRawNode(&raft.Config{
		ID: id, ElectionTick: 10, HeartbeatTick: 1, Storage: storage, MaxInflightMsgs: 8, MaxSizePerMsg: 1 << 20,
		Logger: &raft.DefaultLogger{Logger: log.New(io.Discard, "", 0)},
	})
	require.NoError(t, err)
	return &server{RawNode: node, storage: storage}
}

// settle lets the servers work until none has anything to do. Messages to other servers are lost.
func settle(t *testing.T, connected map[uint64]*server) {
	for busy := true; busy; {
		busy = false
		for _, s := range connected {
			if !s.HasReady() {
				continue
			}
			busy = true
			ready := s.Ready()
			require.NoError(t, s.storage.Append(ready.Entries))
			s.reads = append(s.reads, ready.ReadStates...)
			for _, entry := range ready.CommittedEntries {
				if entry.GetType() == pb.EntryConfChangeV2 {
					var change pb.ConfChangeV2
					require.NoError(t, proto.Unmarshal(entry.GetData(), &change))
					s.ApplyConfChange(&change)
				}
			}
			s.Advance(ready)
			for _, m := range ready.Messages {
				if to := connected[m.GetTo()]; to != nil {
					require.NoError(t, to.Step(m))
				}
			}
		}
	}
}
