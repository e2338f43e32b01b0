//go:build unix

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strconv"
)

func init() {
	addSection("Logs that leave things out", func(b *bench) (rows []row) {
		for _, events := range []int{2_000, 20_000} {
			rows = append(rows,
				row{fmt.Sprintf("Raft with Flush hidden, %d events, wrong halfway", events), b.root, b.withHidden("raft", "Flush", events)},
				row{fmt.Sprintf("membership with Learn hidden, %d events, wrong halfway", events), b.root, b.withHidden("membership", "Learn", events)},
			)
		}
		return rows
	})
}

var seqMember = regexp.MustCompile(`^\{"seq":\d+,`)

// withHidden takes one action's events out of a simulated run. It sets rejecting a damaged copy against accepting the run.
func (b *bench) withHidden(system, action string, events int) func() (cells, error) {
	return func() (cells, error) {
		name := system + strconv.Itoa(events)
		whole, simErr := b.trace(name, b.tool("cluster"), "sim", system, "--events", strconv.Itoa(events))
		kept := 0
		right, err := b.saved(name+"-hidden.log", func(file io.Writer) error {
			return eachLine(whole, func(_ int, line []byte) error {
				if bytes.Contains(line, []byte(`"action":"`+action+`"`)) {
					return nil
				}
				kept++
				_, err := fmt.Fprintf(file, "%s\n", seqMember.ReplaceAll(line, []byte("{")))
				return err
			})
		})
		if err := cmp.Or(simErr, err); err != nil {
			return cells{}, err
		}
		wrong, err := b.damage(right, kept/2)
		if err != nil {
			return cells{}, err
		}
		flags := []string{"--hidden", action, "--max-hidden", "16"}
		rejecting := b.check(wrong, flags...)
		rejecting.exit = 1
		costs, err := b.inTurn(rejecting.cost, b.check(right, flags...).cost)
		return cpuRatio(costs, "accepting"), err
	}
}
