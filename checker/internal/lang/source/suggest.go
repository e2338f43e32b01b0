package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns "; did you mean X?" for the known name nearest to a wrong one, or "" if none is near.
func Suggest(wrong string, known []string) string {
	best, limit := "", len(wrong)/3+2
	for _, name := range known {
		if max(len(name)-len(wrong), len(wrong)-len(name)) > limit {
			continue
		}
		distance := slips(strings.ToLower(wrong), strings.ToLower(name))
		if distance < min(limit, len(wrong)) || distance == limit && name < best {
			best, limit = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %s?", best)
}

// slips is the edit distance, except that two swapped letters are one slip.
func slips(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return distance
}
