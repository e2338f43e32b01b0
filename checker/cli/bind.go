package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"go/token"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/bind"
)

func bindCommand() command {
	return command{
		name: "bind", operands: "SPEC.tla --package NAME -o FILE.go",
		summary: "write Go code that logs the steps of a spec, with checked names and types",
		about: `
It has a method for each action and each variable, and the interface of a driver for checktest.Drive.

Examples:
  tracecheck bind Lease.tla --package leasespec -o leasespec/leasespec.go
  //go:generate tracecheck bind ../Lease.tla -o leasespec.go`,
		declare: func(flags *pflag.FlagSet) runner {
			b := &binding{}
			flags.StringVarP(&b.file, "output", "o", "", "write the code to `FILE`, not to standard output")
			flags.StringVar(&b.packageName, "package", "", "the `NAME` of the Go package (default: that in which 'go generate' runs)")
			declareBoundedSpec(flags, &b.spec)
			return b.run
		},
	}
}

// binding is one use of the command bind.
type binding struct {
	spec              checker.Options
	file, packageName string
}

func (b *binding) run(_ context.Context, term *terminal, operands []string) (int, error) {
	packageName := cmp.Or(b.packageName, os.Getenv("GOPACKAGE"))
	switch {
	case len(operands) != 1:
		return exitError, usagef("give one spec to write Go code for")
	case packageName == "":
		return exitError, usagef("give the name of the Go package, with --package NAME")
	case !token.IsIdentifier(packageName) || packageName == "_":
		return exitError, usagef("%q cannot be the name of a Go package", packageName)
	}
	from, err := load.Bounded(operands[0], b.spec.Config, b.spec.Include)
	if err != nil {
		return exitError, err
	}
	term.warn(from.Loader.Warnings())
	from.Expressions, from.Host = b.spec.Constants, &stdlib.Host{Output: io.Discard}
	from.Exploring, from.OnlyToRead = false, true
	m, err := model.New(from)
	if err != nil {
		return exitError, err
	}
	code, err := bind.Go(m, from.Loader, packageName)
	if err == nil {
		err = b.save(term, code)
	}
	if err != nil {
		return exitError, err
	}
	return exitOK, nil
}

func (b *binding) save(term *terminal, code []byte) error {
	if b.file == "" || b.file == "-" {
		_, err := term.stdout.Write(code)
		return err
	}
	if info, err := os.Stat(b.file); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if old, _ := os.ReadFile(b.file); !bytes.Contains(old, []byte(bind.Heading)) {
			return fmt.Errorf("%s was not written by 'tracecheck bind'; remove it, or choose another file", b.file)
		}
	}
	if err := os.MkdirAll(filepath.Dir(b.file), 0o777); err != nil {
		return err
	}
	return os.WriteFile(b.file, code, 0o666)
}
