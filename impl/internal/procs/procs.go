// Package procs runs the nodes of a cluster as real processes on loopback.
//
// Each is this executable again, as `node SYSTEM`. A node stops when its
// standard input closes, so none outlives its parent, however that ends.
package procs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
)

// stopTimeout is how long a node has to stop before it is killed.
const stopTimeout = 10 * time.Second

// A Cluster is a set of node processes. It is not safe for concurrent use.
type Cluster struct {
	Roster roster.Roster

	system, dir string
	running     map[string]*process
}

type process struct {
	cmd    *exec.Cmd
	stdin  io.Closer
	exited chan struct{}
	err    error // set before exited is closed
}

// New gives each of ids a free port, and lists them in dir/cluster.conf. It
// starts no process.
func New(system, dir string, ids []string) (*Cluster, error) {
	members, err := Loopback(ids)
	if err != nil {
		return nil, err
	}
	c := &Cluster{Roster: members, system: system, dir: dir, running: map[string]*process{}}
	return c, members.Save(ConfigPath(dir))
}

// ConfigPath returns where a cluster in dir keeps its roster.
func ConfigPath(dir string) string { return filepath.Join(dir, "cluster.conf") }

// LogPath returns where a node of a cluster in dir keeps its trace.
func LogPath(dir, id string) string { return filepath.Join(dir, id+".log") }

// Loopback gives each of ids a port that is free now. The ports lie below the
// range from which systems number outgoing connections, so that none of those
// takes the port of a node that is down.
func Loopback(ids []string) (roster.Roster, error) {
	const lowest, count, patience = 12000, 20000, 100
	var members roster.Roster
	for failures := 0; len(members) < len(ids); {
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", lowest+rand.IntN(count)))
		if err != nil {
			if failures++; failures == patience {
				return nil, fmt.Errorf("found no free port on loopback: %w", err)
			}
			continue
		}
		defer listener.Close()
		members = append(members, roster.Member{ID: ids[len(members)], Addr: listener.Addr().String()})
	}
	return members, nil
}

// Start launches the node id with further flags, at first or after Kill.
func (c *Cluster) Start(id string, flags ...string) error {
	if c.running[id] != nil {
		return fmt.Errorf("node %s is running already", id)
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	args := []string{"node", c.system, "--config", ConfigPath(c.dir), "--id", id, "--log", LogPath(c.dir, id), "--supervised"}
	p := &process{cmd: exec.Command(self, append(args, flags...)...), exited: make(chan struct{})}
	var stderr bytes.Buffer
	p.cmd.Stderr = &stderr
	if p.stdin, err = p.cmd.StdinPipe(); err != nil {
		return err
	}
	if err := p.cmd.Start(); err != nil {
		return fmt.Errorf("node %s: %w", id, err)
	}
	go func() {
		defer close(p.exited)
		if err := p.cmd.Wait(); err != nil {
			p.err = fmt.Errorf("node %s: %w: %s", id, err, strings.TrimSpace(stderr.String()))
		}
	}()
	c.running[id] = p
	return nil
}

// Kill ends the node id without warning, as a crash would.
func (c *Cluster) Kill(id string) error {
	p := c.running[id]
	if p == nil {
		return fmt.Errorf("node %s is not running", id)
	}
	delete(c.running, id)
	err := p.cmd.Process.Kill()
	<-p.exited
	if err != nil {
		return errors.Join(fmt.Errorf("node %s ended before it was killed", id), p.err)
	}
	return nil
}

// Wait waits until all nodes exit by themselves or ctx ends. Then it calls Stop.
func (c *Cluster) Wait(ctx context.Context) error {
	for _, p := range c.running {
		select {
		case <-p.exited:
		case <-ctx.Done():
		}
	}
	return c.Stop()
}

// Stop asks all nodes to exit and waits for them. It returns the failures of
// those that were not killed by Kill, with what they wrote to standard error.
func (c *Cluster) Stop() error {
	for _, p := range c.running {
		p.stdin.Close()
		defer time.AfterFunc(stopTimeout, func() { _ = p.cmd.Process.Kill() }).Stop()
	}
	var failures []error
	for _, id := range slices.Sorted(maps.Keys(c.running)) {
		<-c.running[id].exited
		failures = append(failures, c.running[id].err)
	}
	clear(c.running)
	return errors.Join(failures...)
}
