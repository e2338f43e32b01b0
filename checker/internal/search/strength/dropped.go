package strength

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A map drops a field if it gives the same events with the field changed, and with the field null. So many records
// are tried, and so many of their fields.
const (
	maxRecords      = 1000
	maxRecordFields = 200
)

// addDropped notes the fields that the map drops from the records of the run's first log, for actions that have none yet.
func (r *Report) addDropped(ctx context.Context, run *load.Run) {
	var records []any
	present := map[string]map[int]bool{} // by field, the lines that have it
	for _, text := range run.MappedRecords(ctx, maxRecords) {
		var record any
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		_ = decoder.Decode(&record) // it was read as JSON before
		records = append(records, record)
		rewrite(record, "", func(field string, leaf any) any {
			if present[field] == nil {
				present[field] = map[int]bool{}
			}
			present[field][len(records)] = true
			return leaf
		})
	}
	if records == nil {
		return
	}
	original := eventsOf(ctx, run, records, func(_ string, leaf any) any { return leaf })
	dropped, fields := map[string][]string{}, slices.Sorted(maps.Keys(present))
	for _, field := range fields[:min(len(fields), maxRecordFields)] {
		isUsed := map[string]bool{} // by each action whose records have the field
		for _, change := range []func(any) any{changed, func(any) any { return nil }} {
			events := eventsOf(ctx, run, records, func(name string, leaf any) any {
				if name == field {
					return change(leaf)
				}
				return leaf
			})
			if events == nil && slices.Contains(slices.Collect(maps.Values(isUsed)), true) {
				break // the null has reached the events that the change reached, and is refused there
			}
			for i, e := range original {
				if action := actionOf(run.Model, e); present[field][e.Line] {
					isUsed[action] = isUsed[action] || len(events) != len(original) || events[i].Text() != e.Text()
				}
			}
		}
		for action, used := range isUsed {
			if !used {
				dropped[action] = append(dropped[action], field)
			}
		}
	}
	if maps.Copy(dropped, r.Dropped); len(dropped) > 0 {
		r.Dropped = dropped
	}
}

// eventsOf runs the map on rewritten records. It returns nil if that fails.
func eventsOf(ctx context.Context, run *load.Run, records []any, change func(string, any) any) (events []*trace.Event) {
	var text bytes.Buffer
	for _, record := range records {
		_ = json.NewEncoder(&text).Encode(rewrite(record, "", change)) // it holds only what JSON gave
	}
	reader, err := run.ReadLike(ctx, &text)
	if err != nil {
		return nil
	}
	defer reader.Close()
	next := reader.Next
	if trace.AreHistory([]*trace.Reader{reader}, run.Model.Vocabulary) {
		next = reader.NextCall
	}
	for {
		e, err := next()
		if errors.Is(err, io.EOF) {
			return events
		} else if err != nil {
			return nil
		}
		events = append(events, e)
	}
}

// rewrite copies a JSON value with each leaf changed. It names the leaves as jq would.
func rewrite(v any, field string, change func(field string, leaf any) any) any {
	switch v := v.(type) {
	case map[string]any:
		object := make(map[string]any, len(v))
		for key, member := range v {
			object[key] = rewrite(member, field+"."+key, change)
		}
		return object
	case []any:
		array := make([]any, len(v))
		for i, item := range v {
			array[i] = rewrite(item, field+"[]", change)
		}
		return array
	}
	return change(field, v)
}

func changed(leaf any) any {
	switch leaf := leaf.(type) {
	case bool:
		return !leaf
	case string:
		return leaf + "1"
	case json.Number:
		if n, err := leaf.Int64(); err == nil {
			return n + 1
		}
	}
	return 1
}
