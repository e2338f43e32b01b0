//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A workload is a seeded run of one of the specs in specs/.
type workload struct {
	spec    string
	events  int
	stamped bool // each line has the keys that a logger adds, so that no two are alike
}

func (w workload) String() string { return fmt.Sprint(w.spec, "-", w.events, "-", w.stamped) }

// An eventLog receives the keys of one event, as JSON without the braces.
type eventLog func(format string, args ...any)

// simulators make a system that logs the events of one round each time that it is called.
var simulators = map[string]func(*rand.Rand, eventLog) (round func()){"Replica": replica, "Lease": lease, "Forms": forms}

func (w workload) write(to io.Writer) error {
	out, random := bufio.NewWriter(to), rand.New(rand.NewPCG(42, 1))
	clock, now := rand.New(rand.NewPCG(42, 2)), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	fmt.Fprintf(out, `{"tracecheck":1,"spec":%q}`+"\n", w.spec)
	written := 0
	round := simulators[w.spec](random, func(format string, args ...any) {
		if written == w.events {
			return
		}
		written++
		fmt.Fprintf(out, `{"seq":%d,`, written)
		if w.stamped {
			now = now.Add(time.Duration(1+clock.IntN(899)) * time.Microsecond)
			fmt.Fprintf(out, `"time":%q,"level":"INFO","request":"%012x",`, now.Format("2006-01-02T15:04:05.000000Z"), clock.Uint64()>>16)
		}
		fmt.Fprintf(out, format+"}\n", args...)
	})
	for written < w.events {
		round()
	}
	return out.Flush()
}

func replica(random *rand.Rand, log eventLog) func() {
	const backups, maxUnacked = 4, 8
	type ack struct{ backup, index int }
	var sent, stored, acked [backups]int
	var length, commit int
	var acks []ack
	return func() {
		switch b, roll := random.IntN(backups), random.IntN(14); {
		case roll == 0 && length-slices.Min(acked[:]) < maxUnacked:
			length++
			log(`"node":"p","action":"Write","args":[%d],"state":{"log":{"#len":%d}}`, random.IntN(8), length)
		case 1 <= roll && roll <= 4 && sent[b] < length:
			sent[b]++
			log(`"node":"p","action":"Ship","args":["b%d"],"state":{"sent":{"b%[1]d":%d}}`, b+1, sent[b])
		case 5 <= roll && roll <= 8 && stored[b] < sent[b]:
			stored[b]++
			acks = append(acks, ack{b, stored[b]})
			log(`"node":"b%d","action":"Store","args":[{"kind":"entry","backup":"b%[1]d","index":%d}],"local":{"copy":{"#len":%[2]d}}`,
				b+1, stored[b])
		case 9 <= roll && roll <= 12 && len(acks) > 0:
			i := random.IntN(len(acks))
			a := acks[i]
			acks = slices.Delete(acks, i, i+1)
			acked[a.backup] = max(acked[a.backup], a.index)
			log(`"node":"p","action":"Ack","args":[{"kind":"ack","backup":"b%d","index":%d}],"state":{"acked":{"b%[1]d":%[3]d}}`,
				a.backup+1, a.index, acked[a.backup])
		case roll == 13:
			if held := slices.Sorted(slices.Values(acked[:]))[backups/2]; held > commit {
				commit = held
				log(`"node":"p","action":"Commit","args":[%d],"state":{"commit":%[1]d}`, commit)
			}
		}
	}
}

func lease(random *rand.Rand, log eventLog) func() {
	return func() {
		var clients []string // quoted
		for _, i := range random.Perm(3)[:1+random.IntN(3)] {
			clients = append(clients, strconv.Quote(fmt.Sprint("c", i+1)))
		}
		for _, c := range clients {
			log(`"node":%s,"action":"Ask","args":[%[1]s],"local":{"phase":"asking"}`, c)
		}
		for i, c := range clients {
			log(`"node":"s","action":"Enqueue","args":[{"client":%s}],"state":{"waiting":[%s]}`, c, strings.Join(clients[:i+1], ","))
		}
		for _, c := range clients {
			log(`"node":"s","action":"Grant","state":{"holder":%s}`, c)
			log(`"node":%s,"action":"Enter","args":[%[1]s],"local":{"phase":"holding"}`, c)
			log(`"node":%s,"action":"Leave","args":[%[1]s],"local":{"phase":"idle"}`, c)
			log(`"node":"s","action":"Reclaim","args":[%s],"state":{"holder":"None"}`, c)
		}
	}
}

func forms(random *rand.Rand, log eventLog) func() {
	added := 0
	return func() {
		log(`"action":"Add","args":[%d]`, 7*added+random.IntN(7))
		added++
	}
}
