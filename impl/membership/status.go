package membership

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
)

const askAgainAfter = 100 * time.Millisecond

// A Status is what a process knows of its group.
type Status struct {
	Members []string // of its view; empty until it is welcomed
	Reached int      // the number of the last entry that it delivered
	Leading bool     // a majority has backed it, and it knows of no newer leader
}

// Status asks the process id for its status, until it answers or ctx ends.
func (g Group) Status(ctx context.Context, id string) (Status, error) {
	listed, err := g.roster()
	if err != nil {
		return Status{}, err
	}
	member, err := listed.Find(id)
	if err != nil {
		return Status{}, err
	}
	endpoint := transport.Connect[packet](rand.Text(), roster.Roster{member})
	defer endpoint.Close()
	for {
		endpoint.Send(id, nil, packet{Question: true})
		select {
		case answer := <-endpoint.Inbox():
			return answer.Body.Status, nil
		case <-time.After(askAgainAfter):
		case <-ctx.Done():
			return Status{}, fmt.Errorf("process %s did not answer: %w", id, context.Cause(ctx))
		}
	}
}
