package cli

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
)

const notSupported = "tracecheck: not supported, so the result may differ from TLC's"

// mainClass parts Java's arguments from TLC's.
const mainClass = "tlc2.TLC"

// builtInJar fits the archives whose modules and operators tracecheck has.
var builtInJar = regexp.MustCompile(`(?i)^(?:tla2tools|CommunityModules).*\.jar$`)

// setClassPath looks for modules where TLC would. As in Java, an entry that is not there holds nothing.
func (m *modelling) setClassPath(path string) error {
	var entries []string
	for _, entry := range filepath.SplitList(path) {
		if filepath.Base(entry) != "*" {
			entries = append(entries, entry)
			continue
		}
		jars, _ := filepath.Glob(entry + ".jar") // a name that is no pattern has none
		entries = append(entries, jars...)
	}
	for _, entry := range entries {
		switch info, err := os.Stat(entry); {
		case err != nil || builtInJar.MatchString(filepath.Base(entry)):
		case info.IsDir():
			m.include = append(m.include, entry)
		default:
			m.unsupported = append(m.unsupported, "the modules and Java overrides in "+entry)
		}
	}
	return nil
}

// noteOverrides names the classes beside the modules, which TLC would run in place of their definitions.
func noteOverrides(term *terminal, modules []*resolve.Module) {
	for _, module := range modules {
		if module.File == nil {
			continue
		}
		if class := filepath.Join(filepath.Dir(module.File.Path), module.Name+".class"); exists(class) {
			term.say("%s: the Java overrides in %s", notSupported, class)
		}
	}
}
