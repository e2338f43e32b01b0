package export

import (
	"strings"
	"unicode/utf8"
)

// maxFormula bounds the text of one formula, in which a shared term is written once for each use.
const maxFormula = 64 << 20

// beside joins pieces of text. A piece of several lines stays aligned with its first, as a bulleted list must.
func beside(pieces ...string) string {
	var text strings.Builder
	column := 0
	for _, piece := range pieces {
		if last := strings.LastIndexByte(piece, '\n'); last >= 0 {
			text.WriteString(indented(column, piece))
			column += utf8.RuneCountInString(piece[last+1:])
		} else {
			text.WriteString(piece)
			column += utf8.RuneCountInString(piece)
		}
	}
	if text.Len() > maxFormula {
		refuse("a formula is longer than the limit of %d MiB when it is written out", maxFormula>>20)
	}
	return text.String()
}

// indented moves all lines but the first to a column.
func indented(column int, text string) string {
	return strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", column))
}

func enclosed(opening, separator, closing string, items ...string) string {
	pieces := []string{opening}
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, separator)
		}
		pieces = append(pieces, item)
	}
	return beside(append(pieces, closing)...)
}

func applied(operator string, args ...string) string {
	if len(args) == 0 {
		return operator
	}
	return enclosed(operator+"(", ", ", ")", args...)
}

func tuple(items ...string) string { return enclosed("<<", ", ", ">>", items...) }

func record(fields ...string) string { return enclosed("[", ", ", "]", fields...) }

func field(name, text string) string { return beside(name, " |-> ", text) }

// bulleted lists items under one another. The list needs parentheses unless it stands last.
func bulleted(bullet string, items ...string) string {
	if len(items) == 1 {
		return items[0]
	}
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = beside(bullet, " ", item)
	}
	return strings.Join(lines, "\n")
}

// below puts body under head, indented.
func below(head, body string) string { return head + "\n" + beside("    ", body) }

func each[T any](items []T, write func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return texts
}
