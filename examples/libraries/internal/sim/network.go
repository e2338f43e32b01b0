package sim

import "time"

// Network delays, reorders and loses messages, and splits the nodes in two now and then.
type Network struct {
	world      *World
	latency    time.Duration
	loss, slow float64         // the chances that a message is lost, or held up for seconds
	cutOff     map[string]bool // the nodes on the far side of the partition
}

// NewNetwork draws how bad the network is in this run, and schedules its partitions.
func NewNetwork(w *World, nodes []string) *Network {
	n := &Network{
		world:   w,
		latency: w.Between(time.Millisecond, 100*time.Millisecond),
		loss:    Pick(w, 0, 0.01, 0.1),
		slow:    Pick(w, 0, 0.02, 0.2),
	}
	w.Repeat(time.Second, 20*time.Second, func() {
		n.cutOff = map[string]bool{}
		for range w.IntN(3) {
			n.cutOff[Pick(w, nodes...)] = true
		}
	})
	return n
}

// Send schedules the arrival of a message, unless it is lost. Only an event may call it.
func (n *Network) Send(from, to string, arrive func()) {
	if n.cutOff[from] != n.cutOff[to] || n.world.Chance(n.loss) {
		return
	}
	delay := n.world.Around(n.latency)
	if n.world.Chance(n.slow) {
		delay = n.world.Between(100*time.Millisecond, 10*time.Second)
	}
	n.world.After(delay, arrive)
}
