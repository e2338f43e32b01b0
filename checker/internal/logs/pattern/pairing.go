package pattern

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

// unpaired gives each pattern a member of its own that it matches, and returns the first pattern for which that
// cannot be done, or -1. If f is not nil the members are its keys, and patterns[i] needs one where f fits values[i].
func unpaired(patterns, values []*Pattern, members []value.Value, f value.Value) int {
	m := pairing{patterns: patterns, values: values, members: members, f: f}
	seats := make([]seat, few)
	if len(members) > few {
		seats, m.prospects = make([]seat, len(members)), prospects(patterns, members)
	}
	for j := range members {
		seats[j] = seat{owner: -1, visited: -1}
	}
	for i, p := range patterns {
		wildcard := p == nil && (f == nil || values[i] == nil) // takes whatever is left over
		if !wildcard && !m.place(seats, i, i) {
			return i
		}
	}
	return -1
}

// pairing is a bipartite graph of patterns and members, whose edges are tested when they are needed.
type pairing struct {
	patterns, values []*Pattern
	members          []value.Value
	f                value.Value
	prospects        [][]int // by pattern: the members that may fit; nil if not narrowed down
}

// seat is a member's part in the matching so far.
type seat struct {
	owner   int // its pattern, or -1
	visited int // the last round that tried to free it
}

// place finds a member for pattern i: a free one, or else one whose owner can move on.
func (m *pairing) place(seats []seat, i, round int) bool {
	for k := 0; m.prospect(i, k) >= 0; k++ {
		if j := m.prospect(i, k); seats[j].owner < 0 && m.fits(i, j) {
			seats[j] = seat{i, round}
			return true
		}
	}
	for k := 0; m.prospect(i, k) >= 0; k++ {
		if j := m.prospect(i, k); seats[j].owner >= 0 && seats[j].visited != round && m.fits(i, j) {
			seats[j].visited = round
			if m.place(seats, seats[j].owner, round) {
				seats[j].owner = i
				return true
			}
		}
	}
	return false
}

// prospect is the k-th member that may fit pattern i, or -1.
func (m *pairing) prospect(i, k int) int {
	switch narrowed := m.prospects != nil && m.prospects[i] != nil; {
	case narrowed && k < len(m.prospects[i]):
		return m.prospects[i][k]
	case !narrowed && k < len(m.members):
		return k
	}
	return -1
}

func (m *pairing) fits(i, j int) bool {
	return m.patterns[i].Match(m.members[j]) && (m.f == nil || m.values[i].Match(value.Apply(m.f, m.members[j])))
}

// prospects lists, for each pattern, the members that have its fingerprint.
func prospects(patterns []*Pattern, members []value.Value) [][]int {
	type table struct {
		outline *Pattern
		members map[uint64][]int
	}
	var tables []table
	found := make([][]int, len(patterns))
	for i, p := range patterns {
		t := 0
		for t < len(tables) && !sameOutline(tables[t].outline, p) {
			t++
		}
		if t == few {
			continue
		}
		if t == len(tables) {
			tables = append(tables, table{p, make(map[uint64][]int, len(members))})
			for j, member := range members {
				mark := p.fingerprintOf(member)
				tables[t].members[mark] = append(tables[t].members[mark], j)
			}
		}
		if found[i] = tables[t].members[p.fingerprint()]; found[i] == nil {
			found[i] = []int{}
		}
	}
	return found
}
