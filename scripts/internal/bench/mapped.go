//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"time"
)

func init() {
	addSection("Maps", func(b *bench) []row {
		return []row{{"a lease service's own log, 1,000,000 lines", b.root, b.mappedLog}}
	})
}

func (b *bench) mappedLog() (cells, error) {
	const lines = 1_000_000
	trace, err := b.saved("service.log", func(to io.Writer) error { return writeServiceLog(to, lines, false) })
	if err != nil {
		return cells{}, err
	}
	flags := []string{b.specFlag(workload{spec: "Lease"}), "--map=" + filepath.Join(b.specs(), "lease.jq")}
	costs, err := b.inTurn(b.check(trace, flags...).cost, func() (cost, error) { return decoding(trace) })
	if err != nil {
		return cells{}, err
	}
	damage := func(string, int) (string, error) {
		return b.saved("service-damaged.log", func(to io.Writer) error { return writeServiceLog(to, lines, true) })
	}
	return cpuRatio(costs, "`encoding/json`"), b.rejectsDamaged(damage, trace, lines, flags...)
}

// writeServiceLog writes what slog would for a run of Lease. No two lines are alike, and none names an action.
func writeServiceLog(to io.Writer, lines int, lastIsWrong bool) error {
	out, random := bufio.NewWriter(to), rand.New(rand.NewPCG(42, 3))
	now, written := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), 0
	log := func(message string, client, queued int) {
		if written++; written > lines {
			return
		} else if written == lines && lastIsWrong {
			client = 9
		}
		now = now.Add(time.Duration(1+random.IntN(899)) * time.Microsecond)
		fmt.Fprintf(out, `{"time":%q,"level":"INFO","msg":%q,"request":"%012x","client":"c%d","queued":%d}`+"\n",
			now.Format(time.RFC3339Nano), message, random.Uint64()>>16, client+1, queued)
	}
	for written < lines {
		clients := random.Perm(3)[:1+random.IntN(3)]
		for _, c := range clients {
			log("lease wanted", c, 0)
		}
		for i, c := range clients {
			log("request queued", c, i+1)
		}
		for i, c := range clients {
			for _, message := range []string{"lease granted", "work started", "work done", "lease reclaimed"} {
				log(message, c, len(clients)-i-1)
			}
		}
	}
	return out.Flush()
}
