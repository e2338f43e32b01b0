package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/reports/tlcfiles"
)

const (
	defaultDepth = 100
	noSettings   = "num=0" // what a bare -simulate stands for
)

// isSimulationSettings tells, as TLC does, the word after -simulate from the spec's name.
func isSimulationSettings(word string) bool {
	name, _, found := strings.Cut(word, "=")
	return found && !strings.ContainsAny(name, `-./\`)
}

func (m *modelling) declareSimulation(flags *pflag.FlagSet) {
	m.simulation.Depth = defaultDepth
	flags.Func("simulate", "make random behaviors; `num=N,file=PREFIX` ends after N for each worker, and saves them", m.simulate)
	flags.Func("generate", "the same with `num=N,file=PREFIX`, but find only one successor of each state", func(text string) error {
		m.simulation.Generate = true
		return m.simulate(text)
	})
	flags.Lookup("simulate").NoOptDefVal, flags.Lookup("generate").NoOptDefVal = noSettings, noSettings
	flags.IntVar(&m.simulation.Depth, "depth", defaultDepth, "the most steps of a random behavior; -1 for no limit")
}

func (m *modelling) simulate(settings string) (err error) {
	m.options.Simulation = &m.simulation
	for setting := range strings.SplitSeq(settings, ",") {
		switch name, text, _ := strings.Cut(setting, "="); {
		case name == "num":
			if m.simulation.Behaviours, err = strconv.ParseInt(text, 10, 64); err != nil || m.simulation.Behaviours < 0 {
				return errors.New("want a whole number after num=")
			}
		case name == "file" && text != "":
			m.simulation.Each = tlcfiles.Simulated(text)
		case name == "stats" || name == "sched":
			m.unsupported = append(m.unsupported, "-simulate "+setting)
		default:
			return fmt.Errorf("want num=N or file=PREFIX, not %q", setting)
		}
	}
	if m.simulation.Each != nil && m.simulation.Behaviours == 0 {
		return errors.New("with file=, say by num= how many behaviors to write")
	}
	return nil
}

// settleSimulation is called once all flags are known.
func (m *modelling) settleSimulation(flags *pflag.FlagSet) {
	if m.options.Simulation == nil {
		if flags.Changed("depth") {
			m.ignored = append(m.ignored, "-depth (it bounds a simulation)")
		}
		return
	}
	if !flags.Changed("seed") {
		m.host.Seed = rand.Int64()
	}
	if flags.Changed("dump") {
		m.ignored = append(m.ignored, "-dump (a simulation keeps no states)")
	}
}
