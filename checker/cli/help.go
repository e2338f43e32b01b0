package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func (c command) help(flags *pflag.FlagSet) string {
	all := commands()
	name, isDefault := c.name, c.name == all[0].name
	if isDefault {
		name = "[" + name + "]"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "tracecheck %s: %s\n\nUsage:\n  tracecheck %s [flags] %s\n\n", c.name, c.summary, name, c.operands)
	fmt.Fprintf(&text, "%s\n\nFlags:\n%s", strings.TrimSpace(c.about), flags.FlagUsages())
	if isDefault {
		text.WriteString("\nOther commands, each with its own --help:\n")
		for _, other := range all[1:] {
			fmt.Fprintf(&text, "  %-12s%s\n", other.name, other.summary)
		}
	}
	return text.String()
}
