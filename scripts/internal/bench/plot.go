//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

const plotScript = `
set terminal svg size 720,400 font "sans-serif,13" background "white"
set logscale xy
set format "%.10g"
set grid
set key top left reverse Left
set xlabel "events in the trace"
set ylabel "wall seconds, start to exit"
plot $Replica using 1:3 title "TLC, Replica" with linespoints linecolor "#c0392b" linewidth 2 pointtype 7, \
     $Lease using 1:3 title "TLC, Lease" with linespoints linecolor "#c0392b" linewidth 2 pointtype 6 dashtype 2, \
     $Replica using 1:2 title "tracecheck, Replica" with linespoints linecolor "#1f618d" linewidth 2 pointtype 7, \
     $Lease using 1:2 title "tracecheck, Lease" with linespoints linecolor "#1f618d" linewidth 2 pointtype 6 dashtype 2
`

// tlcReplicaLimit keeps the plot to minutes: TLC's time on Replica grows with the square of the length.
const tlcReplicaLimit = 100_000

func (b *bench) plot(path string) error {
	var data strings.Builder
	for _, spec := range []string{"Replica", "Lease"} {
		fmt.Fprintf(&data, "$%s << END\n", spec)
		for _, events := range []int{10, 1000, 10_000, 30_000, 100_000, 1_000_000} {
			side := *b
			if spec == "Replica" && events > tlcReplicaLimit {
				side.tlcPath = ""
			}
			ours, tlc, err := side.both(workload{spec: spec, events: events})
			if err != nil {
				return err
			}
			// A time of 0 has no place on a logarithmic scale, so gnuplot leaves it out.
			fmt.Fprintln(&data, events, ours.wall.Seconds(), tlc.wall.Seconds())
			fmt.Println(spec, events, compare(ours, tlc))
		}
		data.WriteString("END\n")
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	cmd := job{args: []string{"gnuplot"}}.command()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(data.String()+plotScript), file, os.Stderr
	return cmp.Or(cmd.Run(), file.Close())
}
