package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// The flags of TLC that tracecheck lacks. Those that cannot change a verdict, or a file that a script reads, are idle.
const (
	idleSwitches = "cleanup difftrace gzip modelcheck noGenerateSpecTE noGenerateSpecTEBin noTE noTEBin nowarning terse view debug " +
		"ea enableassertions server"
	idleSettings = "aril checkpoint fp fpbits fpmem maxSetSize metadir suppressMessages teSpecOutDir jvm"
	missingFlags = "debugger generateSpecTE messagesAsErrors recover"
)

// graphFormatFlag takes the first of the two words that may follow -dump.
const graphFormatFlag = "dump-format"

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
			if args[i] = "--" + strings.TrimLeft(args[i], "-"); hasValue {
				continue
			}
			if joined, words := joinOperands(name, args[i+1:]); words > 0 {
				args = slices.Replace(args, i, i+1+words, joined...)
				i += len(joined) - 1
			} else if flag.NoOptDefVal == "" {
				i++
			}
		}
	}
	return args
}

// joinOperands respells a flag whose operands are two, or one that may be left out. It says how many words that took.
func joinOperands(name string, rest []string) (joined []string, words int) {
	switch two := len(rest) > 1 && !strings.HasPrefix(rest[1], "-"); {
	case (name == "simulate" || name == "generate") && len(rest) > 0 && isSimulationSettings(rest[0]):
		return []string{"--" + name + "=" + rest[0]}, 1
	case (name == "dumpTrace" || name == "loadTrace") && two:
		return []string{"--" + name + "=" + rest[0] + "," + rest[1]}, 2
	case name == "dump" && two && (rest[0] == "dot" || strings.HasPrefix(rest[0], "dot,") || strings.HasPrefix(rest[0], "class,")):
		return []string{"--" + graphFormatFlag + "=" + rest[0], "--dump=" + rest[1]}, 2
	}
	return nil, 0
}

func (m *modelling) declareFlagsOfTLC(flags *pflag.FlagSet) {
	m.host.Properties = map[string]string{}
	flags.FuncP("property", "D", "set a Java property, as `NAME=VALUE`, such as "+libraryProperty+"=DIR", m.setProperty)
	flags.Func("cp", "Java's class `PATH`; its folders are searched for modules", m.setClassPath)
	flags.Func("classpath", "", m.setClassPath)
	flags.Func("jar", "", m.setClassPath)
	flags.Func("lncheck", "check liveness as the search goes (`WHEN` is default), only at its end (final) or never (off)", func(text string) error {
		if !slices.Contains([]string{"default", "final", "seqfinal", "sequential", "off"}, strings.ToLower(text)) {
			return errors.New("want default, final, seqfinal, sequential or off")
		}
		m.options.NoLiveness = strings.EqualFold(text, "off")
		m.options.LivenessAtEnd = strings.HasSuffix(strings.ToLower(text), "final")
		return nil
	})
	flags.BoolVar(&m.goOn, "continue", false, "print each violation of safety, and go on")
	flags.BoolVar(&m.tool, "tool", false, "frame each message with its number, for an editor")
	flags.Func("coverage", "count at the end what each action did; TLC's `MINUTES` between counts are not used", func(text string) error {
		m.options.Coverage = true
		_, err := wholeNumber(text, 0)
		return err
	})
	flags.StringArrayVar(&m.invariants, "inv", nil, "check an invariant, given as an `EXPR`; repeatable")
	flags.Func("invlevel", "report the first behavior of `N` states", func(text string) error {
		n, err := wholeNumber(text, 0)
		m.invariants = append(m.invariants, fmt.Sprintf(`LET _T == INSTANCE TLC _N == INSTANCE Naturals IN _N!<(_T!TLCGet("level"), %d)`, n))
		return err
	})
	flags.Func("postCondition", "evaluate `MODULE!NAME` after the search; repeatable", func(text string) error {
		if module, name, _ := strings.Cut(text, "!"); module == "" || name == "" {
			return errors.New("want MODULE!NAME")
		}
		m.postconditions = append(m.postconditions, text)
		return nil
	})
	declareCount(flags, &m.options.MaxLevel, "dfid", "check only behaviors of at most `N` states")
	m.declareSimulation(flags)
	m.files.declare(flags)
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
