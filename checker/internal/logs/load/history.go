package load

import (
	"context"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Histories returns the logs of a run for which trace.AreHistory holds. Regular files can be read again.
func (r *Run) Histories(ctx context.Context) (logs []calls.Log) {
	for i, reader := range r.Readers {
		log, source := calls.Log{Next: reader.NextCall}, r.logs[i]
		if r.isFile(i) {
			log.Again = func() (calls.Next, func(), error) {
				again, err := source.open(ctx, r.reading)
				if err != nil {
					return nil, nil, err
				}
				trace.AreHistory([]*trace.Reader{again}, r.Model.Vocabulary)
				return again.NextCall, again.Close, nil
			}
		}
		logs = append(logs, log)
	}
	return logs
}
