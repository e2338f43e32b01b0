package trace

import "slices"

// Edited returns a copy of the event with what edit does to its Args, State, Local, Derived and Before. The copy keeps
// the event's text and place.
func (e *Event) Edited(edit func(*Step)) *Event {
	edited := *e
	edited.Step = e.Step.Edited(edit)
	return &edited
}

// Edited is Event.Edited for a step.
func (s *Step) Edited(edit func(*Step)) *Step {
	edited := *s
	edited.Args, edited.State, edited.Local = slices.Clone(s.Args), slices.Clone(s.State), slices.Clone(s.Local)
	edited.Derived, edited.Ways = slices.Clone(s.Derived), nil
	edit(&edited)
	edited.joinParts()
	for _, way := range s.Ways {
		edited.addWay(way.Action)
	}
	return &edited
}
