package sim

// Faults says what goes wrong in a run. Chances are between 0 and 1, and times
// are in ticks. With the zero Faults every message arrives once within a tick,
// though not in the order it was sent.
type Faults struct {
	Latency int // a message takes up to this long

	Loss      float64 // chance that a message is lost
	Duplicate float64 // chance that a message arrives twice
	Straggle  float64 // chance that a message takes up to Outage instead of Latency

	Partition   float64 // chance in each tick that the nodes are split in two
	Crash       float64 // chance in each tick that some node crashes
	CrashInStep float64 // chance that a call of Env.Crashed crashes the node
	Outage      int     // a partition heals, and a crashed node restarts, within this long

	Until int // no fault begins from this tick on; 0 means that they never end
}

// happens draws whether a fault of that chance begins now.
func (n *Network[M]) happens(chance float64) bool {
	until := n.config.Faults.Until
	return chance > 0 && (until == 0 || n.Now() < until) && n.rand.Float64() < chance
}

// within draws a time after now and at most that many ticks, or one, away.
func (n *Network[M]) within(ticks int) instant {
	return 1 + instant(n.rand.Int64N(int64(max(ticks, 1))*int64(tick)))
}

func (n *Network[M]) latency() instant {
	if n.happens(n.config.Faults.Straggle) {
		return n.within(n.config.Faults.Outage)
	}
	return n.within(n.config.Faults.Latency)
}

func (n *Network[M]) injectFaults() {
	if len(n.ids) > 0 && n.happens(n.config.Faults.Crash) {
		if id := n.ids[n.rand.IntN(len(n.ids))]; n.Up(id) {
			n.outage(id)
		}
	}
	if len(n.ids) > 1 && len(n.cutOff) == 0 && n.happens(n.config.Faults.Partition) {
		n.split()
	}
}

func (n *Network[M]) outage(id string) {
	n.Crash(id)
	life := n.hosts[id].life
	n.schedule(n.within(n.config.Faults.Outage), func() {
		if n.hosts[id].life == life {
			n.Restart(id)
		}
	})
}

func (n *Network[M]) split() {
	var side []string
	for _, i := range n.rand.Perm(len(n.ids))[:1+n.rand.IntN(len(n.ids)/2)] {
		side = append(side, n.ids[i])
	}
	n.Partition(side...)
	cutting := n.cutting
	n.schedule(n.within(n.config.Faults.Outage), func() {
		if n.cutting == cutting {
			n.Partition()
		}
	})
}
