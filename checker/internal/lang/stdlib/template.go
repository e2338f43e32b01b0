package stdlib

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// placeholder has a parameter's number, a width and a conversion.
var placeholder = regexp.MustCompile(`%(?:(\d+)\$)?(-?[1-9]\d{0,3})?(.?)`)

// fillTemplate is Java's String.format for strings: %s, %2$s, %8s, %-8s, %n and %%.
func fillTemplate(template string, parameters []string) string {
	unnumbered := 0
	return placeholder.ReplaceAllStringFunc(template, func(written string) string {
		parts := placeholder.FindStringSubmatch(written)
		switch parts[3] {
		case "%":
			return "%"
		case "n":
			return "\n"
		case "s":
		default:
			value.Fail("the template %q has %s; its placeholders may be %%s, %%1$s, %%n and %%%%", template, written)
		}
		number, _ := strconv.Atoi(parts[1])
		if parts[1] == "" {
			unnumbered++
			number = unnumbered
		}
		if number < 1 || number > len(parameters) {
			value.Fail("the template %q needs parameter %d, and has %d", template, number, len(parameters))
		}
		return fmt.Sprintf("%"+parts[2]+"s", parameters[number-1])
	})
}
