package timeline

import (
	"fmt"
	"strconv"
	"strings"
)

// A Range is the events from First to Last, counted from 1 in the order of the behaviour. The zero Range is all.
type Range struct{ First, Last int }

// ParseRange reads FIRST-LAST, or FIRST- for as many events as a page holds.
func ParseRange(text string) (Range, error) {
	first, last, hasDash := strings.Cut(strings.ReplaceAll(text, ",", ""), "-")
	from, err := strconv.ParseUint(first, 10, 31)
	to := from + MaxEvents - 1
	if err == nil && last != "" {
		to, err = strconv.ParseUint(last, 10, 31)
	}
	switch {
	case err != nil || !hasDash || from < 1 || to < from:
		return Range{}, fmt.Errorf("want the first and the last event, counted from 1, such as 1-%d", MaxEvents)
	case to-from >= MaxEvents:
		return Range{}, fmt.Errorf("a page holds at most %d events", MaxEvents)
	}
	return Range{int(from), int(to)}, nil
}

func (r Range) endsBefore(event int) bool { return r.Last > 0 && r.Last < event }
func (r Range) has(event int) bool        { return event >= r.First && !r.endsBefore(event) }

// LeftOut says what of the run was not recorded; "" if it is whole.
func (r *Recording) LeftOut() string {
	if len(r.chunks) == 0 {
		if r.Range.First > 1 {
			return fmt.Sprintf("no step is shown: the run ends before event %d, where --html-events starts", r.Range.First)
		}
		return ""
	}
	first := max(r.chunks[0].rows[0].event, 1)
	last := first + r.chunks.events() - 1
	var parts []string
	if first > 1 {
		parts = append(parts, fmt.Sprintf("before %d", first))
	}
	if r.cut {
		parts = append(parts, fmt.Sprintf("after %d", last))
	}
	switch {
	case parts != nil:
		return "the events " + strings.Join(parts, " and ") + " are left out; --html-events picks others"
	case r.unread:
		return fmt.Sprintf("the log was not read past event %d", last)
	}
	return ""
}
