package transport

import (
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

const (
	ioTimeout   = 2 * time.Second
	redialPause = 20 * time.Millisecond
)

// A tcpEndpoint dials the members of its roster. A caller from outside the
// roster, such as a client, is answered on the connection that it opened.
type tcpEndpoint[M any] struct {
	id      string
	inbox   chan Envelope[M]
	members map[string]chan Envelope[M] // queues by ID; never changes
	callers sync.Map                    // likewise, while their connections last
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
}

// Listen returns the TCP endpoint of the member id. Messages travel as gob, so
// the fields of M must be exported.
func Listen[M any](id string, members roster.Roster) (Endpoint[M], error) {
	self, err := members.Find(id)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", self.Addr)
	if err != nil {
		return nil, fmt.Errorf("process %s: %w", id, err)
	}
	e := newTCP[M](id, members)
	e.running.Go(func() {
		Serve(e.ctx, listener, func(conn net.Conn) { e.exchange(conn, make(chan Envelope[M], queueLength), true) })
	})
	return e, nil
}

// Connect returns the TCP endpoint of a client, which needs no port. Its id
// must differ from those of the members and of other clients.
func Connect[M any](id string, members roster.Roster) Endpoint[M] { return newTCP[M](id, members) }

func newTCP[M any](id string, members roster.Roster) *tcpEndpoint[M] {
	e := &tcpEndpoint[M]{id: id, inbox: make(chan Envelope[M], queueLength), members: map[string]chan Envelope[M]{}}
	e.ctx, e.stop = context.WithCancel(context.Background())
	for _, m := range members {
		e.members[m.ID] = make(chan Envelope[M], queueLength)
	}
	for _, m := range members {
		e.running.Go(func() { e.dial(m.Addr, e.members[m.ID]) })
	}
	return e
}

// Serve handles each connection to listener in a goroutine of its own. When ctx
// ends it closes the listener and the connections, and waits for the handlers.
func Serve(ctx context.Context, listener net.Listener, handle func(net.Conn)) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() {
		<-ctx.Done()
		listener.Close()
	})
	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			pause(ctx) // out of file descriptors, say
			continue
		}
		running.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { conn.Close() })()
			handle(conn)
		})
	}
}

func pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(redialPause):
	}
}

func (e *tcpEndpoint[M]) ID() string { return e.id }

func (e *tcpEndpoint[M]) Inbox() <-chan Envelope[M] { return e.inbox }

func (e *tcpEndpoint[M]) Send(to string, clock tracer.Clock, body M) {
	queue := e.members[to]
	if caller, ok := e.callers.Load(to); ok && queue == nil {
		queue = caller.(chan Envelope[M])
	}
	offer(queue, Envelope[M]{e.id, clock, body})
}

func (e *tcpEndpoint[M]) Close() error {
	e.stop()
	e.running.Wait()
	return nil
}

// dial connects to addr whenever queue holds a message and there is no connection.
func (e *tcpEndpoint[M]) dial(addr string, queue chan Envelope[M]) {
	dialer := net.Dialer{Timeout: ioTimeout}
	for {
		var first Envelope[M]
		select {
		case <-e.ctx.Done():
			return
		case first = <-queue:
		}
		conn, err := dialer.DialContext(e.ctx, "tcp", addr)
		if err != nil {
			for range len(queue) {
				<-queue
			}
			pause(e.ctx)
			continue
		}
		release := context.AfterFunc(e.ctx, func() { conn.Close() })
		e.exchange(conn, queue, false, first)
		release()
	}
}

// exchange writes the backlog and then queue to conn, and reads conn into the
// inbox, until the connection fails.
func (e *tcpEndpoint[M]) exchange(conn net.Conn, queue chan Envelope[M], accepted bool, backlog ...Envelope[M]) {
	broken := make(chan struct{})
	go func() {
		defer close(broken)
		e.read(conn, queue, accepted)
	}()
	encoder := gob.NewEncoder(conn)
	write := func(envelope Envelope[M]) {
		if conn.SetWriteDeadline(time.Now().Add(ioTimeout)) != nil || encoder.Encode(envelope) != nil {
			conn.Close() // which ends the reader
		}
	}
	for _, envelope := range backlog {
		write(envelope)
	}
	for {
		select {
		case envelope := <-queue:
			write(envelope)
		case <-broken:
			conn.Close()
			return
		}
	}
}

func (e *tcpEndpoint[M]) read(conn io.Reader, replies chan Envelope[M], accepted bool) {
	decoder := gob.NewDecoder(conn)
	for unknown := accepted; ; unknown = false {
		var envelope Envelope[M]
		if decoder.Decode(&envelope) != nil {
			return
		}
		if unknown {
			e.callers.Store(envelope.From, replies)
			defer e.callers.CompareAndDelete(envelope.From, replies)
		}
		offer(e.inbox, envelope)
	}
}
