package load

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// MappedRecords reads again the first so many records that the map got from the run's first log. There are none
// without a map, or if the log is no regular file.
func (r *Run) MappedRecords(ctx context.Context, count int) (records [][]byte) {
	log := r.logs[0]
	if _, size := r.Readers[0].Progress(); r.reading.Map == nil || r.reading.Map.ReadsText() || size == 0 || log.Reader != nil {
		return nil
	}
	file, err := record.Open(ctx, log.Name)
	if err != nil {
		return nil
	}
	defer file.Close()
	text, err := record.Decode(log.Name, file)
	if err != nil {
		return nil
	}
	options := record.Options{Match: r.reading.Match, MaxLine: cmp.Or(r.reading.MaxLine, trace.DefaultMaxLine)}
	for reader := record.NewReader(text, options, &record.Notes{}); len(records) < count; {
		next, err := reader.Next(json.Valid)
		if err != nil {
			break
		}
		records = append(records, bytes.Clone(next.Text))
	}
	return records
}

// ReadLike reads records, one on each line, through the run's map.
func (r *Run) ReadLike(ctx context.Context, records io.Reader) (*trace.Reader, error) {
	options := r.reading
	options.Match = nil
	return trace.NewReader(ctx, "records", records, options)
}
