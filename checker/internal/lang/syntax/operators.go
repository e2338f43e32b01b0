package syntax

import "strings"

// operator says how tightly an operator binds. Of two neighbours, the one whose range lies wholly
// above the other's goes first; if the ranges overlap, only parentheses can tell.
type operator struct {
	name        string // the canonical spelling
	low, high   int
	associative bool // may follow itself, and then groups to the left
}

// operators has every spelling. In the table, spellings of one operator are joined by a space,
// with the canonical one first.
var operators = func() map[string]*operator {
	bySpelling := make(map[string]*operator, 256)
	add := func(low, high int, associative bool, synonyms ...string) {
		for _, list := range synonyms {
			spellings := strings.Fields(list)
			op := &operator{name: spellings[0], low: low, high: high, associative: associative}
			for _, spelling := range spellings {
				bySpelling[spelling] = op
			}
		}
	}
	const left, none = true, false
	add(1, 1, none, `=> ⇒`)
	add(2, 2, none, `<=> \equiv ≡ ⇔`, `~> ↝ ⇝`, `-+-> ⇸`)
	add(3, 3, left, `/\ \land ∧`, `\/ \lor ∨`)
	add(4, 4, none, `~ \lnot \neg ¬`)
	add(4, 15, none, `[] □`, `<> ◇`, `ENABLED`, `UNCHANGED`)
	add(5, 5, none, `=`, `# /= ≠`, `<`, `>`, `\leq <= =< ≤`, `\geq >= ≥`, `\in ∈`, `\notin ∉`,
		`\subset ⊂`, `\subseteq ⊆`, `\supset ⊃`, `\supseteq ⊇`, `\sqsubset ⊏`, `\sqsubseteq ⊑`, `\sqsupset ⊐`, `\sqsupseteq ⊒`,
		`\prec ≺`, `\preceq ⪯`, `\succ ≻`, `\succeq ⪰`, `\ll ≪`, `\gg ≫`, `\sim ∼`, `\simeq ≃`, `\approx ≈`, `\asymp ≍`,
		`\cong ≅`, `\doteq ≐`, `\propto ∝`, `|- ⊢`, `|= ⊨`, `-| ⊣`, `=| ⫤`, `:= ≔`, `::= ⩴`)
	add(5, 14, left, `\cdot ⋅`)
	add(6, 6, left, `@@`)
	add(7, 7, none, `:>`, `<:`)
	add(8, 8, none, `\`)
	add(8, 8, left, `\cup \union ∪`, `\cap \intersect ∩`)
	add(9, 9, none, `.. ‥`, `... …`)
	add(9, 13, none, `!! ‼`)
	add(9, 13, left, `##`, `$`, `$$`, `?? ⁇`, `\sqcap ⊓`, `\sqcup ⊔`, `\uplus ⊎`)
	add(9, 14, none, `\wr ≀`)
	add(10, 10, left, `+`, `++`, `\oplus (+) ⊕`)
	add(10, 11, none, `%`)
	add(10, 11, left, `%%`, `|`, `|| ‖`)
	add(10, 13, none, `SUBSET`, `UNION`, `DOMAIN`)
	add(10, 13, left, `\X \times ×`)
	add(11, 11, left, `-`, `--`, `\ominus (-) ⊖`)
	add(12, 12, none, `-.`)
	add(13, 13, none, `/`, `//`, `\div ÷`, `\oslash (/) ⊘`)
	add(13, 13, left, `*`, `**`, `&`, `&&`, `\o \circ ∘`, `\odot (.) ⊙`, `\otimes (\X) ⊗`, `\bigcirc ◯`, `\bullet ●`, `\star ⋆`)
	add(14, 14, none, `^`, `^^`)
	add(15, 15, none, `'`, `^+ ⁺`, `^*`, `^#`)
	return bySpelling
}()

var otherSpellings = map[string]string{
	"ℕ": "Nat", "ℤ": "Int", "ℝ": "Real", "⟨": "<<", "⟩": ">>",
	`\forall`: `\A`, "∀": `\A`, `\exists`: `\E`, "∃": `\E`,
}

// canonical gives the one spelling by which a name or a symbol is known.
func canonical(spelling string) string {
	if op := operators[spelling]; op != nil {
		return op.name
	}
	if name, ok := otherSpellings[spelling]; ok {
		return name
	}
	return spelling
}
