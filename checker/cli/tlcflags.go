package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
)

// The Java properties that change what TLC finds.
const (
	queueProperty   = "tlc2.tool.queue.IStateQueue"
	libraryProperty = "TLA-Library"
)

// The flags of TLC that tracecheck lacks. Those that cannot change a verdict, or a file that a script reads, are idle.
const (
	idleSwitches = "cleanup difftrace gzip modelcheck noGenerateSpecTE noGenerateSpecTEBin noTE noTEBin nowarning terse view debug"
	idleSettings = "aril checkpoint coverage fp fpbits fpmem maxSetSize metadir suppressMessages teSpecOutDir jvm"
	missingFlags = "continue debugger depth dfid dump dumpTrace generate generateSpecTE inv invlevel loadTrace messagesAsErrors " +
		"postCondition recover simulate tool userFile"
)

// fromTLC respells the flags of TLC and Java, which have one dash and, some of them, any case.
func fromTLC(flags *pflag.FlagSet, args []string) []string {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		flags.VisitAll(func(f *pflag.Flag) {
			if strings.EqualFold(f.Name, name) && strings.HasPrefix(args[i], "-") {
				args[i], name = strings.Replace(args[i], name, f.Name, 1), f.Name
			}
		})
		switch flag := flags.Lookup(name); {
		case strings.HasPrefix(args[i], "-X"):
			args[i] = "--jvm=" + args[i]
		case flag != nil && strings.HasPrefix(args[i], "-"):
			if args[i] = "--" + strings.TrimLeft(args[i], "-"); flag.NoOptDefVal == "" && !hasValue {
				i++
			}
		}
	}
	return args
}

func (m *modelling) declareFlagsOfTLC(flags *pflag.FlagSet) {
	m.host.Properties = map[string]string{}
	flags.FuncP("property", "D", "set a Java property, as `NAME=VALUE`, such as "+libraryProperty+"=DIR", m.setProperty)
	flags.Func("lncheck", "`WHEN` TLC checks liveness; here each property is judged as early as it can be", func(text string) error {
		if !slices.Contains([]string{"default", "final", "seqfinal", "sequential"}, strings.ToLower(text)) {
			return errors.New("want default, final, seqfinal or sequential")
		}
		return nil
	})
	for name := range strings.FieldsSeq(idleSwitches) {
		flags.BoolFunc(name, "", func(string) error { return m.ignore("-" + name) })
	}
	for name := range strings.FieldsSeq(idleSettings) {
		flags.Func(name, "", func(text string) error { return m.ignore(strings.TrimPrefix("-"+name+" "+text, "-jvm ")) })
	}
	for name := range strings.FieldsSeq(missingFlags) {
		flags.BoolFunc(name, "", func(string) error {
			m.missing = fmt.Errorf("TLC's flag -%s is not supported", name)
			return nil
		})
	}
	flags.VisitAll(func(f *pflag.Flag) { f.Hidden = f.Usage == "" })
}

func (m *modelling) ignore(flag string) error {
	m.ignored = append(m.ignored, flag)
	return nil
}

func (m *modelling) setProperty(text string) error {
	name, setting, _ := strings.Cut(text, "=")
	m.host.Properties[name] = setting
	switch {
	case name == libraryProperty:
		// As in TLC, a folder that is not there holds no modules.
		m.include = append(m.include, slices.DeleteFunc(filepath.SplitList(setting), func(folder string) bool { return !exists(folder) })...)
	case name == queueProperty && setting == "StateDeque":
		m.options.DepthFirst = true
	case name == queueProperty && !slices.Contains([]string{"MemStateQueue", "DiskStateQueue", "DiskByteArrayQueue"}, setting):
		return errors.New("want StateDeque, for a depth-first search, or one of TLC's other queues")
	case strings.HasPrefix(name, "tlc2.") && name != stdlib.CompositionProperty:
		return m.ignore("-D" + text)
	}
	return nil
}
