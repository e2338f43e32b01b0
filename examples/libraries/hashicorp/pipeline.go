package hashicorp

import (
	"sync"
	"time"

	"github.com/hashicorp/raft"
)

// pipeline is a connection with up to two requests in flight, as in the library's own network transport. A request or
// reply that is lost or overtaken breaks it.
type pipeline struct {
	transport     *transport
	to            raft.ServerAddress
	sent, arrived int
	open          chan *pipelined
	answered      chan raft.AppendFuture
	closed        chan struct{}
	close         func()
}

// pipelined is one request of a pipeline.
type pipelined struct {
	start   time.Time
	request *raft.AppendEntriesRequest
	reply   *raft.AppendEntriesResponse
	replied chan any
	err     error
}

func (t *transport) AppendEntriesPipeline(_ raft.ServerID, to raft.ServerAddress) (raft.AppendPipeline, error) {
	if !t.node.cluster.options.Pipeline {
		return nil, raft.ErrPipelineReplicationNotSupported
	}
	p := &pipeline{
		transport: t, to: to,
		open: make(chan *pipelined), answered: make(chan raft.AppendFuture), closed: make(chan struct{}),
	}
	p.close = sync.OnceFunc(func() { close(p.closed) })
	t.node.cluster.stopping.Go(p.passReplies)
	return p, nil
}

func (p *pipeline) AppendEntries(q *raft.AppendEntriesRequest, reply *raft.AppendEntriesResponse) (raft.AppendFuture, error) {
	select {
	case <-p.closed:
		return nil, raft.ErrPipelineShutdown
	default:
	}
	position := p.sent
	p.sent++
	described := p.transport.describeAppend(q)
	described.inOrder = func() bool {
		if p.arrived != position {
			return false
		}
		p.arrived++
		return true
	}
	future := &pipelined{start: time.Now(), request: q, reply: reply, replied: p.transport.send(p.to, q, described)}
	select {
	case p.open <- future:
		return future, nil
	case <-p.closed:
		return nil, raft.ErrPipelineShutdown
	}
}

func (p *pipeline) passReplies() {
	defer p.close()
	for {
		select {
		case f := <-p.open:
			f.err = await(p.transport, f.replied, f.reply)
			select {
			case p.answered <- f:
			case <-p.closed:
			case <-p.transport.closed:
			}
			if f.err != nil || !f.reply.Success { // the library reads no further
				return
			}
		case <-p.closed:
			return
		}
	}
}

func (p *pipeline) Consumer() <-chan raft.AppendFuture { return p.answered }

func (p *pipeline) Close() error {
	p.close()
	return nil
}

func (f *pipelined) Error() error                          { return f.err }
func (f *pipelined) Start() time.Time                      { return f.start }
func (f *pipelined) Request() *raft.AppendEntriesRequest   { return f.request }
func (f *pipelined) Response() *raft.AppendEntriesResponse { return f.reply }
