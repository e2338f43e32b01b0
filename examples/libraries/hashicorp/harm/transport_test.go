package harm

import "github.com/hashicorp/raft"

// holdReplies keeps back the outcome of the server's AppendEntries calls to some peers. In a pipeline it is lost.
func (s *server) holdReplies(peers ...*server) (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	held := make(chan struct{})
	for _, peer := range peers {
		s.held[peer.id] = held
	}
	return func() { close(held) }
}

// released returns a channel that is closed when replies from the peer may pass.
func (s *server) released(peer raft.ServerID) <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held[peer] == nil {
		s.held[peer] = make(chan struct{})
		close(s.held[peer])
	}
	return s.held[peer]
}

type slowReplies struct {
	*raft.InmemTransport
	server *server
}

func (t slowReplies) AppendEntries(id raft.ServerID, to raft.ServerAddress, q *raft.AppendEntriesRequest, reply *raft.AppendEntriesResponse) error {
	err := t.InmemTransport.AppendEntries(id, to, q, reply)
	<-t.server.released(id)
	return err
}

func (t slowReplies) AppendEntriesPipeline(id raft.ServerID, to raft.ServerAddress) (raft.AppendPipeline, error) {
	inner, err := t.InmemTransport.AppendEntriesPipeline(id, to)
	if err != nil {
		return nil, err
	}
	p := slowPipeline{inner, make(chan raft.AppendFuture, 1024), make(chan struct{})}
	go func() {
		for {
			select {
			case reply := <-inner.Consumer():
				select {
				case <-t.server.released(id):
					p.replies <- reply
				default:
				}
			case <-p.closed:
				return
			}
		}
	}()
	return p, nil
}

type slowPipeline struct {
	raft.AppendPipeline
	replies chan raft.AppendFuture
	closed  chan struct{}
}

func (p slowPipeline) Consumer() <-chan raft.AppendFuture { return p.replies }

func (p slowPipeline) Close() error {
	close(p.closed)
	return p.AppendPipeline.Close()
}
