package cluster

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tracecheck/tracecheck/impl/raft"
	"github.com/tracecheck/tracecheck/tracer"
)

const (
	raftClients  = 4
	raftPause    = 10 * time.Millisecond // between one client's requests
	raftPatience = 30 * time.Second      // for one request, elections included

	// The clients share two keys, and move on by one after this many requests.
	// So they collide, and yet writes from all through the run stay to be read back.
	raftRequestsPerKey = 40
)

// A raftRequest is one line of the history: a request that was answered.
type raftRequest struct {
	Client       int
	Op, Key      string
	Value        string        // written or read; no two writes have the same
	Call, Return time.Duration // since the load began
}

// A raftLoad is the clients of `cluster up raft`.
type raftLoad struct {
	members *raft.Cluster
	began   time.Time
	begun   atomic.Int64 // requests
	calls   *tracer.Tracer

	mu      sync.Mutex
	history []raftRequest
}

func newRaftLoad(members *raft.Cluster, calls *tracer.Tracer) *raftLoad {
	return &raftLoad{members: members, began: time.Now(), calls: calls}
}

func raftKey(number int64) string { return "k" + strconv.FormatInt(number, 10) }

// during keeps the clients busy while work runs, and waits for their last answers.
func (l *raftLoad) during(ctx context.Context, work func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	working, done := context.WithCancel(ctx)
	for id := 1; id <= raftClients; id++ {
		group.Go(func() error {
			client := l.members.Connect()
			defer client.Close()
			for sleep(working, raftPause) == nil {
				if err := l.send(ctx, client, l.draw(id)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	group.Go(func() error {
		defer done()
		return work(ctx)
	})
	return group.Wait()
}

func (l *raftLoad) draw(client int) raftRequest {
	number := l.begun.Add(1)
	r := raftRequest{Client: client, Op: "get", Key: raftKey(number/raftRequestsPerKey + rand.Int64N(2))}
	if rand.IntN(2) == 0 {
		r.Op, r.Value = "put", strconv.FormatInt(number, 10)
	}
	return r
}

func (l *raftLoad) send(ctx context.Context, client *raft.Client, r raftRequest) (err error) {
	ctx, stop := context.WithTimeoutCause(ctx, raftPatience, fmt.Errorf("gave up after %s", raftPatience))
	defer stop()
	r.Call = time.Since(l.began)
	var call *tracer.Call
	if r.Op == "put" {
		call = l.calls.Node(r.Client).Begin("Put", tracer.Args(r.Key, r.Value))
		err = client.Put(ctx, r.Key, r.Value)
	} else {
		call = l.calls.Node(r.Client).Begin("Get", tracer.Args(r.Key, tracer.Any))
		r.Value, _, err = client.Get(ctx, r.Key)
	}
	if err != nil {
		return err
	}
	call.End(tracer.Args(r.Key, r.Value))
	r.Return = time.Since(l.began)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.history = append(l.history, r)
	return nil
}

// findLeader waits until a leader answers.
func (l *raftLoad) findLeader(ctx context.Context) (string, error) {
	client := l.members.Connect()
	defer client.Close()
	err := l.send(ctx, client, raftRequest{Op: "get", Key: raftKey(0)})
	return client.Leader(), err
}

// readBack reads every key, so that the history shows a write that was lost.
func (l *raftLoad) readBack(ctx context.Context) error {
	client := l.members.Connect()
	defer client.Close()
	for number := range l.begun.Load()/raftRequestsPerKey + 2 {
		if err := l.send(ctx, client, raftRequest{Op: "get", Key: raftKey(number)}); err != nil {
			return err
		}
	}
	return nil
}

// save writes CSV: tracecheck would take a file of JSON lines beside the logs for a trace.
func (l *raftLoad) save(path string) error {
	rows := [][]string{{"client", "op", "key", "value", "call_ns", "return_ns"}}
	for _, r := range l.history {
		rows = append(rows, []string{
			strconv.Itoa(r.Client), r.Op, r.Key, r.Value, fmt.Sprint(r.Call.Nanoseconds()), fmt.Sprint(r.Return.Nanoseconds()),
		})
	}
	var table bytes.Buffer
	if err := csv.NewWriter(&table).WriteAll(rows); err != nil {
		return err
	}
	return os.WriteFile(path, table.Bytes(), 0o666)
}
