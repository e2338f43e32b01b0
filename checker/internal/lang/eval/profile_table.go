package eval

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Table lays out the Costs for people.
func (p *Profile) Table() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "total\tself\tcalls\t  definition")
	for _, c := range p.Costs() {
		if c.At.File != nil {
			c.Name += "  " + c.At.String()
		}
		fmt.Fprintf(table, "%.3fs\t%.3fs\t%d\t  %s\n", c.Total.Seconds(), c.Self.Seconds(), c.Calls, c.Name)
	}
	_ = table.Flush() // a Builder takes every write
	return text.String()
}
