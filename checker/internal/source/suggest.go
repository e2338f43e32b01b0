package source

import (
	"fmt"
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
		distance := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(name))
		if distance < min(limit, len(wrong)) || distance == limit && name < best {
			best, limit = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %s?", best)
}
