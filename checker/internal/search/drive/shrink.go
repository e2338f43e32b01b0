package drive

import (
	"slices"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Shrinking ends after so many calls, which keeps its result the same on any machine, or else after this time.
const (
	maxShrinkCalls = 50_000
	maxShrinkTime  = time.Minute
)

// Shrink looks for a run with fewer calls that fails alike. It leaves out the calls that are alike, then ever smaller
// stretches, as delta debugging does, and then pairs of calls that are near each other, until none of that helps.
func (d *Driver) Shrink(failed *Run, failsAlike func(*Run) bool) *Run {
	budget, deadline := maxShrinkCalls, time.Now().Add(maxShrinkTime)
	d.listings, d.held = map[listing][]option{}, 0
	defer func() { d.listings = nil }()
	try := func(calls []Call) bool {
		if budget <= 0 || time.Now().After(deadline) {
			return false
		}
		r, err := d.repeat(calls)
		budget -= len(r.Calls) + 1
		better := err == nil && len(r.Calls) < len(failed.Calls) && failsAlike(r)
		if better {
			failed = r
		}
		return better
	}
	without := func(from, count int) []Call {
		return slices.Delete(slices.Clone(failed.Calls), from, min(from+count, len(failed.Calls)))
	}
	for before := len(failed.Calls) + 1; len(failed.Calls) < before; {
		before = len(failed.Calls)
		for _, traitOf := range traits {
			tried := map[string]bool{}
			for _, c := range failed.Calls {
				last := len(failed.Calls) - 1
				rest := slices.DeleteFunc(slices.Clone(failed.Calls[:last]), func(other Call) bool { return traitOf(other) == traitOf(c) })
				if !tried[traitOf(c)] && len(rest) < last-1 {
					try(append(rest, failed.Calls[last]))
				}
				tried[traitOf(c)] = true
			}
		}
		for size := max(len(failed.Calls)/2, 1); size > 0; size /= 2 {
			for from := len(failed.Calls) - 1 - size; from >= 0; from = min(from, len(failed.Calls)-1) - size {
				try(without(from, size))
			}
		}
		for i := len(failed.Calls) - 2; i > 0 && len(failed.Calls) == before; i-- {
			for j := i - 1; j >= max(i-nearby, 0) && !try(slices.Delete(without(i, 1), j, j+1)); j-- {
			}
		}
	}
	return failed
}

// Calls are alike if they have one of these in common. The first argument is mostly who acts.
var traits = []func(Call) string{
	func(c Call) string { return c.Call.Name },
	firstArgument,
	func(c Call) string { return c.Call.Name + firstArgument(c) },
}

func firstArgument(c Call) string {
	if len(c.Args) == 0 || c.Args[0] == nil {
		return ""
	}
	return value.Brief(c.Args[0], 60)
}

// nearby is how far apart two calls may be that are left out together.
const nearby = 8

// repeat makes some calls again. With earlier calls left out, a number or a name in an argument may now be another:
// a call that is not enabled gives way to the likest that is, or else is passed over.
func (d *Driver) repeat(calls []Call) (*Run, error) {
	return d.run(func(s *session) error {
		for i := 0; i < len(calls) && s.isWell(); i++ {
			options, err := s.options()
			if c, found := likest(options, calls[i]); found {
				err = s.ask(c)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func likest(options []option, want Call) (best Call, found bool) {
	most := -1
	for _, o := range options {
		if o.hash == want.hash {
			return o.Call, true
		}
		if o.Call.Call.Name != want.Call.Name {
			continue
		}
		same := 0
		for i, arg := range o.Args {
			_ = value.Try(func() { same += agreement(arg, want.Args[i]) })
		}
		if same >= most { // of two that are as like, the later is mostly the newer
			best, most = o.Call, same
		}
	}
	return best, most >= 0
}

// agreement counts the parts in which two values are equal.
func agreement(a, b value.Value) (same int) {
	switch {
	case a == nil || b == nil:
	case a.Kind() == value.FunctionKind && b.Kind() == value.FunctionKind:
		value.EachPair(a, func(key, part value.Value) bool {
			other, _ := value.Lookup(b, key)
			same += agreement(part, other)
			return true
		})
	case value.Same(a, b):
		same = 1
	}
	return same
}
