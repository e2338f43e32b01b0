package fanin

import "context"

// startCarriers puts a thread on each link, which hands the receiver whatever comes.
func (r *run) startCarriers(ctx context.Context) {
	for _, l := range r.links {
		if l.to.carried == nil {
			l.to.carried = make(chan *link, len(l.to.links))
		}
		carrier, receiver := r.scheduler.NewThread(), l.receiver
		l.receiver = carrier
		carrier.Start(func() {
			for carrier.Sleep(ctx) == nil {
				if !l.announced.Load() || l.held != nil {
					continue
				}
				m, err := await(ctx, carrier, l.from.copies)
				if err != nil {
					return
				}
				l.held = &m
				carrier.Pause()
				l.to.carried <- l
				receiver.Wake()
			}
		})
	}
}

func (p *Ports) awaitCarried(in *input) (*link, error) {
	return await(p.ctx, p.thread, in.carried)
}
