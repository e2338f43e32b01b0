// Package harm shows, without tracecheck, what rejected runs of the release in go.mod can lead to.
// Each test passes as long as its fault is there.
package harm

import (
	"errors"
	"io"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hashicorp/raft"
	"github.com/stretchr/testify/require"
)

// server is a Raft with the library's own store and transport in memory. Its state is the commands that it was given.
type server struct {
	*raft.Raft
	id        raft.ServerID
	transport *raft.InmemTransport

	mu       sync.Mutex
	commands []string
	held     map[raft.ServerID]chan struct{} // see holdReplies
}

// start returns a cluster whose first server leads. The others are slower to stand for election.
func start(t *testing.T, suffrages ...raft.ServerSuffrage) (servers []*server) {
	var members raft.Configuration
	for i, suffrage := range suffrages {
		id := raft.ServerID(rune('a' + i))
		address, transport := raft.NewInmemTransport(raft.ServerAddress(id))
		servers = append(servers, &server{id: id, transport: transport, held: map[raft.ServerID]chan struct{}{}})
		members.Servers = append(members.Servers, raft.Server{ID: id, Address: address, Suffrage: suffrage})
	}
	connect(servers...)
	for i, s := range servers {
		config := raft.DefaultConfig()
		config.LocalID, config.LogOutput = s.id, io.Discard
		store, snapshots := raft.NewInmemStore(), raft.NewInmemSnapshotStore()
		require.NoError(t, raft.BootstrapCluster(config, store, store, snapshots, s.transport, members))
		if i > 0 {
			config.HeartbeatTimeout, config.ElectionTimeout = 3*time.Second, 3*time.Second
		}
		var err error
		s.Raft, err = raft.NewRaft(config, (*stateMachine)(s), store, store, snapshots, slowReplies{s.transport, s})
		require.NoError(t, err)
	}
	t.Cleanup(func() {
		for _, s := range servers {
			s.Shutdown()
		}
		time.Sleep(time.Minute)
	})
	awaitLeader(t, servers[0])
	return servers
}

func connect(servers ...*server) {
	for _, from := range servers {
		for _, to := range servers {
			from.transport.Connect(to.transport.LocalAddr(), to.transport)
		}
	}
}

// isolate lets the servers reach only each other.
func isolate(all []*server, servers ...*server) {
	for _, inside := range servers {
		for _, outside := range all {
			if !slices.Contains(servers, outside) {
				inside.transport.Disconnect(outside.transport.LocalAddr())
				outside.transport.Disconnect(inside.transport.LocalAddr())
			}
		}
	}
	connect(servers...)
}

func awaitLeader(t *testing.T, among ...*server) *server {
	for range 60_000 {
		if i := slices.IndexFunc(among, func(s *server) bool { return s.State() == raft.Leader }); i >= 0 {
			return among[i]
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("no leader")
	return nil
}

func (s *server) write(t *testing.T, command string) {
	require.NoError(t, s.Apply([]byte(command), 0).Error())
	synctest.Wait() // for the followers beyond the quorum
}

func (s *server) read() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands)
}

type stateMachine server

func (m *stateMachine) Apply(entry *raft.Log) any {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.commands = append(m.commands, string(entry.Data))
	return nil
}

func (*stateMachine) Snapshot() (raft.FSMSnapshot, error) { return nil, errors.ErrUnsupported }
func (*stateMachine) Restore(io.ReadCloser) error         { return errors.ErrUnsupported }
