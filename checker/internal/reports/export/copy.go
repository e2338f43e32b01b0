package export

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
)

// inJar lists the modules that tla2tools.jar brings.
var inJar = []string{
	"Bags", "FiniteSets", "Integers", "Naturals", "Randomization", "RealTime", "Reals", "Sequences", "TLC", "Toolbox",
}

// specFiles returns the files of the spec that TLC does not have.
func specFiles(spec *load.Spec) map[string]string {
	files := map[string]string{}
	for _, module := range slices.Backward(spec.Loader.Modules()) {
		whole := source.Span{File: spec.Module.File}
		switch {
		case module.IsBuiltIn() && slices.Contains(inJar, module.Name), module.Nested:
		case module.File == nil:
			source.Fail(whole, "%s has no module %s: put %[2]s.tla beside the spec, or give its folder with -I", release, module.Name)
		case strings.EqualFold(module.Name, rootModule), strings.EqualFold(module.Name, matchingModule):
			source.Fail(whole, "the spec has a module %s, and the export needs that name for its own: rename the module", module.Name)
		case module.Unicode.File != nil:
			source.Fail(module.Unicode, "%s cannot read the Unicode in %s", release, module.Unicode.Text())
		default:
			files[module.Name+".tla"] = textOf(module)
		}
	}
	return files
}

// textOf is a module's file. TLC looks for a second module only in the file that it starts from, so one that follows
// another gets the text from its own first line on.
func textOf(module *resolve.Module) string {
	text := module.File.Text
	if filepath.Base(module.File.Path) == module.Name+".tla" {
		return text
	}
	headers := regexp.MustCompile(`----+[ \t]*MODULE\s+`+regexp.QuoteMeta(module.Name)+`\b`).FindAllStringIndex(text, -1)
	return text[headers[len(headers)-1][0]:]
}
