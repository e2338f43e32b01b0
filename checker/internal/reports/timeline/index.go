package timeline

import "slices"

// maxGuessedLanes is the most processes that a model's steps are believed to have. Past it their arguments are data.
const maxGuessedLanes = 32

// An Index has an item for each row in each of its columns.
type Index struct {
	Variables []string `json:"variables"`
	Merged    bool     `json:"merged"`
	ending

	Kinds   Column `json:"kinds"`
	Lanes   Column `json:"lanes"` // "" for a step of no node
	Actions Column `json:"actions"`
	Files   Column `json:"files"`
	Lines   []int  `json:"lines"`
	Events  []int  `json:"events"`
	Levels  []int  `json:"levels"`

	Arrows [][2]int `json:"arrows"` // from row to row, by the second
	// In a history, the rank of each call's start and end among all of them, from 1; 0 where it has none.
	Starts []int `json:"starts,omitempty"`
	Ends   []int `json:"ends,omitempty"`
}

// A Column holds few distinct names: that of row i is Names[Of[i]].
type Column struct {
	Names []string `json:"names"`
	Of    []int    `json:"of"`

	numbers map[string]int
}

func newColumn() Column { return Column{[]string{}, []int{}, map[string]int{}} }

func (c *Column) add(name string) {
	number, known := c.numbers[name]
	if !known {
		number = len(c.Names)
		c.Names, c.numbers[name] = append(c.Names, name), number
	}
	c.Of = append(c.Of, number)
}

func (r *Recording) index() Index {
	x := Index{
		Variables: r.Model.Variables, Merged: r.Merged, ending: r.ending,
		Kinds: newColumn(), Lanes: newColumn(), Actions: newColumn(), Files: newColumn(),
	}
	var rows []*row
	nodes := map[string]bool{}
	for _, c := range r.chunks {
		for i := range c.rows {
			rows, nodes[c.rows[i].lane] = append(rows, &c.rows[i]), true
		}
	}
	delete(nodes, "")
	for _, row := range rows {
		lane := row.lane
		if i := slices.IndexFunc(row.guesses, func(name string) bool { return nodes[name] }); i >= 0 {
			lane = row.guesses[i]
		} else if row.kind == Taken && len(nodes) > maxGuessedLanes {
			lane = ""
		}
		x.Kinds.add(string(row.kind))
		x.Lanes.add(lane)
		x.Actions.add(row.action)
		x.Files.add(row.file)
		x.Lines, x.Events, x.Levels = append(x.Lines, row.line), append(x.Events, row.event), append(x.Levels, row.level)
	}
	x.Arrows = arrows(rows, len(rows) > 0 && rows[0].kind == Initial)
	x.Starts, x.Ends = ranksInTime(rows)
	return x
}
