package load

import (
	"context"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// isFile reports whether a log is a regular file that is not followed, and so can be read again.
func (r *Run) isFile(log int) bool {
	_, size := r.Readers[log].Progress()
	return size > 0 && r.logs[log].Reader == nil && r.logs[log].Name != "-"
}

// CanRewind reports whether all logs can be read again.
func (r *Run) CanRewind() bool {
	for log := range r.Readers {
		if !r.isFile(log) {
			return false
		}
	}
	return true
}

// Rewind closes the Readers, and puts new ones that are not started in their place.
func (r *Run) Rewind(ctx context.Context) error {
	r.Close()
	readers := make([]*trace.Reader, 0, len(r.logs))
	for _, log := range r.logs {
		reader, err := log.open(ctx, r.reading)
		if err != nil {
			(&Run{Readers: readers}).Close()
			return err
		}
		readers = append(readers, reader)
	}
	r.Readers = readers
	return nil
}
