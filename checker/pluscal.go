package checker

import (
	"slices"
	"strings"
)

// adviceOnControl tells of a way to hide a step that the log lacks, if that may be one that only moves control.
func (f *finding) adviceOnControl(failure *Failure) []string {
	m := f.run.Model
	isControl := func(action int) bool { return m.Vocabulary.Actions[action].OnlyControl }
	if failure.Diagnosis == nil || slices.ContainsFunc(f.run.Hidden, isControl) {
		return nil
	}
	for _, step := range failure.Diagnosis.Unlogged {
		if label, _, _ := strings.Cut(step, "("); m.MayOnlyMoveControl(label) {
			return []string{"some steps of " + label + " assign nothing but pc; if the program does not log those, give --hidden pc"}
		}
	}
	return nil
}
