package hashicorp

import (
	"errors"
	"io"
	"testing/synctest"
	"time"

	"github.com/hashicorp/raft"

	"github.com/tracecheck/tracecheck/tracer"
)

var errNoReply = errors.New("no reply")

// transport carries a server's calls over the simulated network, until the server stops.
type transport struct {
	node     *node
	incoming chan raft.RPC
	closed   chan struct{}
}

// request is a call as the spec has it.
type request struct {
	action, kind string
	fields       []any
	stillDue     func() bool            // if set, false loses the request before it is logged
	inOrder      func() bool            // if set, false loses it as it arrives
	answer       func(reply any) answer // nil if the spec has no reply
}

type answer struct {
	Term        uint64
	OK          bool `trace:"ok"`
	ResetsTimer bool
}

func newTransport(n *node) *transport {
	return &transport{n, make(chan raft.RPC), make(chan struct{})}
}

func (t *transport) isOpen() bool {
	select {
	case <-t.closed:
		return false
	default:
		return true
	}
}

func (t *transport) AppendEntries(_ raft.ServerID, to raft.ServerAddress, q *raft.AppendEntriesRequest, reply *raft.AppendEntriesResponse) error {
	return call(t, to, *q, reply, t.describeAppend(q))
}

func (t *transport) describeAppend(q *raft.AppendEntriesRequest) request {
	var entries []tracer.Pattern
	for _, entry := range q.Entries {
		entries = append(entries, record(entry))
	}
	return request{
		action: "SendAppend", kind: "Append",
		fields: []any{"term", q.Term, "prevIndex", q.PrevLogEntry, "prevTerm", q.PrevLogTerm, "entries", tracer.Tuple(entries), "commit", q.LeaderCommitIndex},
		stillDue: func() bool {
			term, _ := t.node.store.ballot()
			return t.node.cluster.lateRequests || t.node.role == raft.Leader && term == q.Term
		},
		answer: func(reply any) answer {
			r := reply.(*raft.AppendEntriesResponse)
			return answer{Term: r.Term, OK: r.Success}
		},
	}
}

func (t *transport) RequestVote(_ raft.ServerID, to raft.ServerAddress, q *raft.RequestVoteRequest, reply *raft.RequestVoteResponse) error {
	return call(t, to, *q, reply, request{
		action: "SendVoteRequest", kind: "Vote",
		fields: []any{"term", q.Term, "lastIndex", q.LastLogIndex, "lastTerm", q.LastLogTerm, "transfer", q.LeadershipTransfer},
		answer: func(reply any) answer {
			r := reply.(*raft.RequestVoteResponse)
			return answer{Term: r.Term, OK: r.Granted}
		},
	})
}

func (t *transport) TimeoutNow(_ raft.ServerID, to raft.ServerAddress, q *raft.TimeoutNowRequest, reply *raft.TimeoutNowResponse) error {
	return call(t, to, *q, reply, request{
		action: "SendTimeoutNow", kind: "TimeoutNow",
		stillDue: func() bool { return t.node.role == raft.Leader },
	})
}

// call sends a copy of a command, as the library uses its own again.
func call[Request, Reply any](t *transport, to raft.ServerAddress, command Request, reply *Reply, q request) error {
	return await(t, t.send(to, &command, q), reply)
}

// send logs a request and puts it on the network. The reply is lost unless the caller is waiting when it arrives.
func (t *transport) send(address raft.ServerAddress, command any, q request) chan any {
	c, from := t.node.cluster, t.node
	to := c.nodes[string(address)]
	replied := make(chan any)
	from.logging(func() {
		if !t.isOpen() || q.stillDue != nil && !q.stillDue() {
			return
		}
		c.posted++
		logged := tracer.Record(append([]any{"id", c.posted, "type", q.kind, "from", from.name, "to", to.name}, q.fields...)...)
		from.steps.Step(q.action, tracer.Args(logged))
		c.world.After(0, func() {
			c.network.Send(from.name, to.name, func() {
				if to.isUp() && (q.inOrder == nil || q.inOrder()) {
					response, id := to.handle(command, logged, q)
					c.network.Send(to.name, from.name, func() { from.receive(response, id, replied) })
				}
			})
		})
	})
	return replied
}

// await waits for a reply as long as the cluster's patience lasts.
func await[Reply any](t *transport, replied chan any, reply *Reply) error {
	select {
	case response := <-replied:
		*reply = *response.(*Reply)
		return nil
	case <-time.After(t.node.cluster.patience):
	case <-t.closed:
	}
	return errNoReply
}

// handle gives the server a request. It returns the reply, and the id that the spec gives it or else 0.
func (n *node) handle(command any, logged tracer.Pattern, q request) (reply any, id int) {
	n.beginHandling()
	lastContact := n.raft.LastContact()
	responses := make(chan raft.RPCResponse)
	n.transport.incoming <- raft.RPC{Command: command, RespChan: responses}
	synctest.Wait() // the server has done its work, and goes no further until its reply is taken

	n.cluster.mu.Lock()
	defer n.cluster.mu.Unlock()
	state, resetsTimer := n.state(), !n.raft.LastContact().Equal(lastContact)
	response := <-responses
	must(response.Error)
	var a answer
	if q.answer != nil {
		n.cluster.posted++
		a, id = q.answer(response.Response), n.cluster.posted
	}
	a.ResetsTimer = resetsTimer
	n.endHandling(logged, a, state)
	return response.Response, id
}

// receive passes a reply to its caller, if that still waits.
func (n *node) receive(reply any, id int, caller chan<- any) {
	n.logging(func() {
		select {
		case caller <- reply:
			if id != 0 {
				n.steps.Step("ReceiveReply", tracer.Args(tracer.Record("id", id)))
			}
		default:
		}
	})
}

func (t *transport) Consumer() <-chan raft.RPC     { return t.incoming }
func (t *transport) LocalAddr() raft.ServerAddress { return raft.ServerAddress(t.node.name) }

func (*transport) EncodePeer(_ raft.ServerID, address raft.ServerAddress) []byte {
	return []byte(address)
}
func (*transport) DecodePeer(address []byte) raft.ServerAddress { return raft.ServerAddress(address) }

// SetHeartbeatHandler declines the fast path, so heartbeats are handled in turn with all other requests.
func (*transport) SetHeartbeatHandler(func(raft.RPC)) {}

func (*transport) InstallSnapshot(raft.ServerID, raft.ServerAddress, *raft.InstallSnapshotRequest, *raft.InstallSnapshotResponse, io.Reader) error {
	return errors.ErrUnsupported
}
