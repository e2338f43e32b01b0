package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

func completionCommand() command {
	return command{
		name: "completion", operands: "bash|zsh|fish",
		summary: "print a script that completes commands and flags in a shell",
		about: `
Examples:
  source <(tracecheck completion bash)      in ~/.bashrc
  source <(tracecheck completion zsh)       in ~/.zshrc, after compinit
  tracecheck completion fish | source       in ~/.config/fish/config.fish`,
		declare: func(*pflag.FlagSet) runner { return printCompletion },
	}
}

func printCompletion(_ context.Context, term *terminal, operands []string) (int, error) {
	scripts := map[string]func() string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
	script := scripts[strings.Join(operands, " ")]
	if script == nil {
		return exitError, usagef("give one shell: bash, zsh or fish")
	}
	return exitOK, term.print(script())
}

func eachFlag(c command, visit func(*pflag.Flag)) {
	flags, _ := c.flags()
	flags.VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			visit(f)
		}
	})
}

func commandNames() string {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return strings.Join(names, " ")
}

// flagCases is the arms of a shell's case statement, which set $flags by the command.
func flagCases() string {
	var arms []string
	for i, c := range commands() {
		var names []string
		eachFlag(c, func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		if i == 0 {
			c.name = "*"
		}
		arms = append(arms, fmt.Sprintf("    %s) flags='%s' ;;\n", c.name, strings.Join(names, " ")))
	}
	return strings.Join(append(arms[1:], arms[0]), "")
}

func bashCompletion() string {
	return fmt.Sprintf(`_tracecheck() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} flags words=
  case ${COMP_WORDS[1]} in
%s  esac
  if [[ $previous == --format ]]; then words='%s'
  elif [[ $word == -* ]]; then words=$flags
  elif [[ $previous == completion ]]; then words='bash zsh fish'
  elif ((COMP_CWORD == 1)); then words='%s'
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _tracecheck tracecheck
`, flagCases(), strings.Join(report.Formats(), " "), commandNames())
}

func zshCompletion() string {
	return fmt.Sprintf(`#compdef tracecheck
_tracecheck() {
  local previous=$words[CURRENT-1] flags
  case $words[2] in
%s  esac
  if [[ $previous == --format ]]; then compadd %s
  elif [[ $PREFIX == -* ]]; then compadd -- ${=flags}
  elif [[ $previous == completion ]]; then compadd bash zsh fish
  else
    ((CURRENT == 2)) && compadd %s
    _files
  fi
}
if [[ $funcstack[1] == _tracecheck ]]; then _tracecheck "$@"; else compdef _tracecheck tracecheck; fi
`, flagCases(), strings.Join(report.Formats(), " "), commandNames())
}

func fishCompletion() string {
	var text strings.Builder
	quoted := strings.NewReplacer(`\`, `\\`, `'`, `\'`)
	for i, c := range commands() {
		fmt.Fprintf(&text, "complete -c tracecheck -n __fish_use_subcommand -a %s -d '%s'\n", c.name, quoted.Replace(c.summary))
		when := "__fish_seen_subcommand_from " + c.name
		if i == 0 {
			when = "not __fish_seen_subcommand_from" + strings.TrimPrefix(commandNames(), c.name)
		}
		eachFlag(c, func(f *pflag.Flag) {
			_, usage := pflag.UnquoteUsage(f)
			fmt.Fprintf(&text, "complete -c tracecheck -n '%s' -l %s -d '%s'", when, f.Name, quoted.Replace(usage))
			if f.Name == "format" {
				fmt.Fprintf(&text, " -x -a '%s'", strings.Join(report.Formats(), " "))
			} else if f.NoOptDefVal == "" {
				text.WriteString(" -r")
			}
			text.WriteString("\n")
		})
	}
	return text.String() + "complete -c tracecheck -n '__fish_seen_subcommand_from completion' -x -a 'bash zsh fish'\n"
}
