package barrier

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net"
	"net/rpc"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/barriercore"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
)

const dialTimeout = 5 * time.Second

// A letter is a message of the protocol on the wire. It is an alias because
// net/rpc wants argument types that are exported or unnamed.
type letter = struct {
	transport.Envelope[barriercore.Message]
	Members []string // as the sender's file lists them
}

// A mailbox is the service through which the protocol's messages arrive.
type mailbox struct{ group *Group }

func (m mailbox) Deliver(l letter, _ *struct{}) error {
	g := m.group
	if ids := g.IDs(); !slices.Equal(l.Members, ids) || g.links[l.From] == nil {
		return fmt.Errorf("the configurations differ: %s lists %s, but %s lists %s",
			l.From, strings.Join(l.Members, ", "), g.id, strings.Join(ids, ", "))
	}
	g.step(func() {
		g.tracer.Observe(l.Clock)
		g.process.Receive(l.From, l.Body)
	})
	return nil
}

func newServer(g *Group, services map[string]any) (*rpc.Server, error) {
	server := rpc.NewServer()
	failures := []error{server.RegisterName("Barrier", mailbox{g})}
	for name, receiver := range services {
		if receiver == nil {
			return nil, fmt.Errorf("service %s is nil", name)
		}
		failures = append(failures, server.RegisterName(name, receiver))
	}
	return server, errors.Join(failures...)
}

// listen also returns the address to give the others: the file's host, which
// they can resolve, with the port that was really taken.
func listen(self roster.Member) (net.Listener, string, error) {
	host, _, err := net.SplitHostPort(self.Addr)
	if err != nil {
		return nil, "", err
	}
	listener, err := net.Listen("tcp", self.Addr)
	if err != nil {
		return nil, "", fmt.Errorf("process %s: %w", self.ID, err)
	}
	return listener, net.JoinHostPort(host, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)), nil
}

// send is called by the process, under the lock. A message that finds nobody is
// lost, but a refusal ends the group: trying again would not help.
func (g *Group) send(to string, m barriercore.Message) {
	l := letter{transport.Envelope[barriercore.Message]{From: g.id, Clock: g.tracer.Clock(), Body: m}, g.IDs()}
	g.sending++
	g.running.Go(func() {
		if err := g.call(to, "Barrier.Deliver", l, nil); errors.As(err, new(rpc.ServerError)) {
			g.end(err)
		}
		g.step(func() { g.sending-- })
	})
}

func (g *Group) call(id, method string, args, reply any) error {
	g.mu.Lock()
	addr := g.process.Addr(id)
	g.mu.Unlock()
	if addr == "" {
		addr = g.members[0].Addr // only the coordinator is called before it has written
	}
	l := g.links[id]
	for fresh := false; ; fresh = true {
		client, err := l.connect(g.life, addr)
		if err != nil {
			return err
		}
		// ErrShutdown means that the connection had broken, and nothing was sent.
		if err = client.Call(method, args, reply); fresh || !errors.Is(err, rpc.ErrShutdown) {
			return err
		}
		l.forget(client)
	}
}

// encodable tries args on an encoder of its own. net/rpc would find the fault only after
// it has written the request's header, which spoils the connection for every caller.
func encodable(args any) error {
	if v := reflect.ValueOf(args); v.Kind() == reflect.Pointer && v.IsNil() {
		return fmt.Errorf("cannot send a nil %T", args) // gob panics on one
	}
	return gob.NewEncoder(io.Discard).Encode(args)
}

// A link is the connection to one process, made on first use.
type link struct {
	mu     sync.Mutex
	client *rpc.Client
}

func (l *link) connect(life context.Context, addr string) (*rpc.Client, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if life.Err() != nil {
		return nil, context.Cause(life)
	}
	if l.client == nil {
		conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(life, "tcp", addr)
		if err != nil {
			return nil, err
		}
		l.client = rpc.NewClient(conn)
	}
	return l.client, nil
}

// forget makes the next call connect again, in place of the broken client.
func (l *link) forget(broken *rpc.Client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	broken.Close()
	if l.client == broken {
		l.client = nil
	}
}

func (l *link) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.client != nil {
		l.client.Close()
	}
}
