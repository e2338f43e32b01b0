package strength

import (
	"context"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const (
	// lookBack is how many events before a damage the search starts, as it may have to undo a choice that the log left open.
	lookBack = 50
	// horizon is how many events after it are searched. A damage that is not caught by then counts as missed.
	horizon = 5000
)

// A behaviour is an accepted run, event by event. It is only read while damages are tried.
type behaviour struct {
	*Run
	events []*trace.Event
	after  []*match.Point // by event
	// whole is set if only a check of the whole run will do.
	whole bool

	isData map[string]bool
	fields []string
	known  map[string][]*pattern.Pattern // by field
}

func behaviourOf(run *Run) *behaviour {
	b := &behaviour{Run: new(*run)}
	for at := run.Last; at != nil; {
		if at.Event != nil && at.Events <= MaxEvents {
			b.events, b.after = append(b.events, at.Event), append(b.after, at)
		}
		if past, _ := at.Past.(*match.Point); at.Before == nil {
			at = past
		} else {
			at = at.Before
		}
	}
	slices.Reverse(b.events)
	slices.Reverse(b.after)
	o := &b.Options
	o.Archive, o.Progress, o.OnGrowth, o.Coverage = nil, nil, nil, false
	o.Finished = o.Finished && run.Last.Events <= MaxEvents
	b.whole = match.DependsOnHistory(b.Model, o.Finished)
	b.study()
	return b
}

// A trial is the check of one damaged trace.
type trial struct {
	Tally            // one of its counts is 1
	telling []string // if it was missed: what the log could have shown
}

func (b *behaviour) try(ctx context.Context, d damage) trial {
	if ctx.Err() != nil {
		return trial{Tally: Tally{Inconclusive: 1}}
	}
	instead, replaced := d.splice(b.events)
	first, rest, end := max(d.at-lookBack, 0), d.at+replaced, min(d.at+horizon, len(b.events))
	if b.whole {
		first, end = 0, len(b.events)
	}
	var from *match.Point
	if first > 0 {
		from = b.after[first-1]
	}

	// The two behaviours are compared after each event from the damage on. A dropped event shows after the next.
	aligned := d.at - first + max(len(instead), 1)
	shift := rest - (d.at - first + len(instead)) - 1
	var damaged *match.Point
	rejoins := func(at *match.Point) bool {
		if at.Events == aligned {
			damaged = at
		}
		return !b.whole && at.Events >= aligned && at.HasStateOf(b.after[at.Events+shift])
	}
	events := slices.Concat(b.events[first:d.at], instead, b.events[rest:end])
	outcome, err := match.Resume(ctx, b.Model, from, events, rejoins, b.Options)
	if b.InAnyOrder != nil && (err != nil || outcome.Verdict != match.Accepted) {
		outcome, err = b.InAnyOrder(ctx, instead[0], b.Options)
		damaged = nil
	}

	switch {
	case err != nil && ctx.Err() == nil, err == nil && outcome.Verdict == match.Rejected: // an error fails a check too
		return trial{Tally: Tally{Caught: 1}}
	case err != nil || outcome.Verdict != match.Accepted:
		return trial{Tally: Tally{Inconclusive: 1}}
	case damaged == nil:
		return trial{Tally: Tally{Missed: 1}}
	}
	original := b.after[aligned+shift]
	if d.kind == Swapped && damaged.HasStateOf(original) {
		return trial{Tally: Tally{Commuting: 1}}
	}
	return trial{Tally{Missed: 1}, b.telling(d, damaged, original)}
}

// telling names what would have told a damaged behaviour from the true one, if the log had shown it.
func (b *behaviour) telling(d damage, damaged, original *match.Point) (places []string) {
	if d.field.among != "" {
		return []string{"all of " + withoutLastKeys(d.field.among)}
	}
	if e := b.events[d.at]; d.kind == Changed && e.Action >= 0 {
		for i, name := range b.Model.Parameters(e.Action) {
			if i >= len(e.Args) || e.Args[i] == nil {
				places = append(places, "the argument "+name)
			}
		}
	}
	match.Places(original, damaged, func(variable int, keys []value.Value) {
		name := b.Model.Variables[variable]
		for _, key := range keys {
			name += b.selector(key)
		}
		if name = withoutLastKeys(name); name != withoutLastKeys(d.field.name) && !slices.Contains(places, name) {
			places = append(places, name)
		}
	})
	return places
}

func withoutLastKeys(name string) string {
	for strings.HasSuffix(name, anyKey) {
		name = strings.TrimSuffix(name, anyKey)
	}
	return name
}
