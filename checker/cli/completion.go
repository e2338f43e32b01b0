package cli

import (
	"context"
	"strings"

	"github.com/spf13/pflag"
)

// choices is the annotation of a flag that lists the values which a shell offers for it.
const choices = "choices"

func completionCommand() command {
	return command{
		name: "completion", operands: "bash|zsh|fish", words: []string{"bash", "zsh", "fish"},
		summary: "print a script that completes commands and flags in a shell",
		about: `
Examples:
  source <(tracecheck completion bash)      in ~/.bashrc; needs the package bash-completion
  source <(tracecheck completion zsh)       in ~/.zshrc, after compinit
  tracecheck completion fish | source       in ~/.config/fish/config.fish`,
		declare: func(*pflag.FlagSet) runner { return printCompletion },
	}
}

func printCompletion(_ context.Context, term *terminal, operands []string) (int, error) {
	switch root := commandTree(term, new(int)); strings.Join(operands, " ") {
	case "bash":
		return exitOK, root.GenBashCompletionV2(term.stdout, true)
	case "zsh":
		return exitOK, root.GenZshCompletion(term.stdout)
	case "fish":
		return exitOK, root.GenFishCompletion(term.stdout, true)
	}
	return exitError, usagef("give one shell: bash, zsh or fish")
}
