package resolve

import "github.com/tracecheck/tracecheck/checker/internal/syntax"

// wordOrder follows the order in which SANY first meets each word. It meets names while it parses,
// which it does for all modules before it resolves any, and the contents of strings while it resolves.
type wordOrder struct{ names, literals []string }

func (o *wordOrder) parsed(words []syntax.Word) {
	for _, word := range words {
		if !word.IsString {
			o.names = append(o.names, word.Text)
		}
	}
}

func (o *wordOrder) resolved(words []syntax.Word) {
	for _, word := range words {
		if word.IsString {
			o.literals = append(o.literals, word.Text)
		}
	}
}

func (o *wordOrder) all() []string {
	var all []string
	seen := map[string]bool{}
	for _, list := range [][]string{o.names, o.literals} {
		for _, word := range list {
			if !seen[word] {
				seen[word] = true
				all = append(all, word)
			}
		}
	}
	return all
}
