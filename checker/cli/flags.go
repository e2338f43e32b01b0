package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// declareRun adds the flags that say which model judges a trace, and how the trace is read.
func declareRun(flags *pflag.FlagSet, o *checker.Options) {
	flags.StringVar(&o.Spec, "spec", "", "the spec's `FILE`, or its name; wins over the trace's header")
	flags.StringVar(&o.Config, "config", "", "the model's .cfg `FILE` (default NAME.trace.cfg, then NAME.cfg, beside the spec)")
	declareConstants(flags, &o.Constants)
	declareInclude(flags, &o.Include)
	declareNames(flags, &o.Hidden, "hidden", "actions `A,B` that the program takes without logging them")
	flags.Func("max-hidden", fmt.Sprintf("at most `N` hidden steps before each event (default %d)", checker.DefaultMaxHidden),
		func(text string) (err error) {
			if o.MaxHidden, err = wholeNumber(text, 0); o.MaxHidden == 0 {
				o.MaxHidden = -1
			}
			return err
		})
	flags.BoolVar(&o.Finished, "finished", false, "the program has ended: check fairness and liveness too")
	flags.Func("skew", "in a history, a clock may be off by `TIME`, such as 150ms, or a number if its times are", func(text string) error {
		_, err := calls.ParseSkew(text)
		o.Skew = text
		return err
	})
	flags.StringVar(&o.Map, "map", "", "make events of a system's own records with a jq `PROGRAM`, or a .jq file")
	flags.BoolVar(&o.Text, "text", false, "give --map each line as a string, for a log that is not JSON")
	flags.Func("match", "read only the lines in which `REGEX` finds something", func(text string) (err error) {
		o.Match, err = regexp.Compile(text)
		return err
	})
	flags.BoolVar(&o.AllowTruncated, "allow-truncated", false, "check what came before a last line that is cut short")
	declareSize(flags, &o.MaxLine, "max-line", fmt.Sprintf("the longest line, as a `SIZE` (default %dM)", trace.DefaultMaxLine>>20))
	declareCount(flags, &o.SeqWindow, "seq-window", fmt.Sprintf("a line may come `N` ahead of its turn by seq (default %d)", trace.DefaultSeqWindow))
	declarePermissions(flags, &o.AllowExec, &o.AllowWrite)
}

func declareConstants(flags *pflag.FlagSet, constants *map[string]string) {
	flags.Func("const", "give a constant a value, as `NAME=EXPR` in TLA+; repeatable", func(text string) error {
		name, expression, _ := strings.Cut(text, "=")
		if name = strings.TrimSpace(name); name == "" || strings.TrimSpace(expression) == "" {
			return errors.New(`want NAME=EXPR, such as 'Node={"a", "b"}'`)
		}
		if *constants == nil {
			*constants = map[string]string{}
		}
		(*constants)[name] = expression
		return nil
	})
}

// declareChoice adds a flag that takes one of some words. The first is the default.
func declareChoice(flags *pflag.FlagSet, chosen *string, name, usage string, words ...string) {
	*chosen = words[0]
	flags.Func(name, fmt.Sprintf("%s (default %s)", usage, words[0]), func(text string) error {
		if *chosen = text; !slices.Contains(words, text) {
			return fmt.Errorf("want %s", strings.Join(words, " or "))
		}
		return nil
	})
	flags.Lookup(name).Annotations = map[string][]string{choices: words}
}

func declareMerge(flags *pflag.FlagSet, merge *bool) {
	flags.BoolVar(merge, "merge", false, "the files are the logs of one run, ordered by their vector clocks")
}

func declareInclude(flags *pflag.FlagSet, folders *[]string) {
	flags.StringArrayVarP(folders, "include", "I", nil, "look for modules in `DIR` too; repeatable")
}

func declarePermissions(flags *pflag.FlagSet, exec, write *bool) {
	flags.BoolVar(exec, "allow-exec", false, "let the spec run commands")
	flags.BoolVar(write, "allow-write", false, "let the spec write files")
}

func declareProfile(flags *pflag.FlagSet, profile *bool) {
	flags.BoolVar(profile, "profile", false, "print the time and calls by definition of the spec to standard error")
}

// declareNames adds a repeatable flag that takes names with commas between them.
func declareNames(flags *pflag.FlagSet, names *[]string, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		*names = append(*names, strings.Fields(strings.ReplaceAll(text, ",", " "))...)
		return nil
	})
}

func declareCount(flags *pflag.FlagSet, count *int, name, usage string) {
	flags.Func(name, usage, func(text string) (err error) {
		*count, err = wholeNumber(text, 1)
		return err
	})
}

func declareTimeout(flags *pflag.FlagSet, limit *time.Duration, usage string) {
	flags.Func("timeout", usage, func(text string) (err error) {
		if *limit, err = time.ParseDuration(text); err != nil || *limit < 0 {
			return errors.New("want a time with its unit, such as 90s or 5m")
		}
		return nil
	})
}

// withTimeout applies --timeout, for which 0 is no limit.
func withTimeout(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("the time ran out (--timeout %v)", limit))
}

func wholeNumber(text string, least int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least {
		return 0, fmt.Errorf("want a whole number of at least %d", least)
	}
	return n, nil
}

// declareSize adds a flag that takes a count of bytes, such as 4096, 64M or 2GiB.
func declareSize[N int | int64](flags *pflag.FlagSet, size *N, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		digits := strings.TrimRight(text, "kKmMgGiIbB ")
		unit := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(text[len(digits):])), "B"), "I")
		power := slices.Index([]string{"", "K", "M", "G"}, unit)
		n, err := wholeNumber(digits, 1)
		if err != nil || power < 0 || n > math.MaxInt>>(10*power) {
			return errors.New("want a size, such as 4096, 64M or 2G")
		}
		*size = N(n << (10 * power))
		return nil
	})
}

// refuseOneDash catches -spec for --spec, which would be read as the flags -s, -p, -e and -c.
func refuseOneDash(flags *pflag.FlagSet, args []string) error {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		switch flag := flags.Lookup(name); {
		case flag == nil || !strings.HasPrefix(args[i], "-"):
		case !strings.HasPrefix(args[i], "--"):
			return usagef("there is no flag -%s; did you mean --%s?", name, name)
		case flag.NoOptDefVal == "" && !hasValue:
			i++
		}
	}
	return nil
}

func explainFlagError(flags *pflag.FlagSet, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{err}
	}
	name, dashes := unknown.GetSpecifiedName(), "--"
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		name, dashes = letters, "-"
	}
	var known []string
	flags.VisitAll(func(f *pflag.Flag) {
		if !f.Hidden { // those are refused, or have no effect
			known = append(known, f.Name)
		}
	})
	hint := source.Suggest(name, known)
	if i := slices.IndexFunc(known, func(k string) bool { return len(name) > 2 && strings.Contains(k, name) }); i >= 0 && hint == "" {
		hint = source.Suggest(known[i], known)
	}
	return usagef("there is no flag %s%s%s", dashes, name, strings.Replace(hint, "mean ", "mean --", 1))
}
