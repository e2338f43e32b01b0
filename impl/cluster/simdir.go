package cluster

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
)

// eventStart finds the number and the node with which the tracer begins an event.
var eventStart = regexp.MustCompile(`^\{"seq":\d+(,"node":"?([\w-]+))`)

// nodeLogs deals the lines of a simulated run out to one file for each node, as
// real processes would have written them. Each Write is one line, the header first.
type nodeLogs struct {
	dir    string
	header []byte
	logs   map[string]*nodeLog
}

type nodeLog struct {
	file   *os.File
	out    *bufio.Writer
	events int
}

func (n *nodeLogs) Write(line []byte) (int, error) {
	if n.header == nil {
		n.header, n.logs = bytes.Clone(line), map[string]*nodeLog{}
		return len(line), nil
	}
	at := eventStart.FindSubmatchIndex(line)
	if at == nil {
		return 0, fmt.Errorf("--dir needs every event to name its node: %s", bytes.TrimSpace(line))
	}
	log, err := n.open(string(line[at[4]:at[5]]))
	if err != nil {
		return 0, err
	}
	log.events++
	_, err = fmt.Fprintf(log.out, `{"seq":%d%s`, log.events, line[at[2]:])
	return len(line), err
}

func (n *nodeLogs) open(node string) (*nodeLog, error) {
	if log := n.logs[node]; log != nil {
		return log, nil
	}
	file, err := os.Create(procs.LogPath(n.dir, node))
	if err != nil {
		return nil, err
	}
	log := &nodeLog{file: file, out: bufio.NewWriter(file)}
	n.logs[node] = log
	_, err = log.out.Write(n.header)
	return log, err
}

func (n *nodeLogs) Close() (err error) {
	for _, log := range n.logs {
		err = errors.Join(err, log.out.Flush(), log.file.Close())
	}
	return err
}
