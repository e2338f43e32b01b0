package stdlib

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// execOperator makes an operator of IOUtils whose arguments are: variables to add to the environment, if it takes
// them; a command; and parameters for the command's placeholders, if it takes them.
func execOperator(name string, takesVariables, takesParameters bool) *Operator {
	arity := 1
	if takesVariables {
		arity++
	}
	if takesParameters {
		arity++
	}
	return operator(name, plain(arity), func(env Env, args []value.Value, _ []Callback) value.Value {
		var variables []string
		if takesVariables {
			for key, v := range pairs(args[0]) {
				variables = append(variables, value.AsString(key)+"="+unquoted(env, v))
			}
			args = args[1:]
		}
		command := stringsOf(args[0])
		if takesParameters {
			command = mapped(command, func(word string) string { return fillTemplate(word, stringsOf(args[1])) })
		}
		return env.Host().run(command, variables)
	}).with(Acting)
}

// run is the only way by which a spec starts a process.
func (h *Host) run(command, variables []string) value.Value {
	if len(command) == 0 {
		value.Fail("the command to run is empty")
	}
	if !h.AllowExec {
		value.Fail("the spec runs the command %q; pass --allow-exec to let it", strings.Join(command, " "))
	}
	ctx := cmp.Or(h.Context, context.Background())
	var stdout, stderr strings.Builder
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Dir, process.Stdout, process.Stderr = h.Dir, &stdout, &stderr
	process.Env = append(process.Environ(), variables...)
	process.WaitDelay = time.Second // a child of the command may hold its output open
	err := process.Run()
	failOn(ctx.Err())
	if !errors.As(err, new(*exec.ExitError)) {
		failOn(err)
	}
	return outcome(process.ProcessState.ExitCode(), stdout.String(), stderr.String())
}
