package syntax

import (
	"github.com/antlr4-go/antlr/v4"

	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// roles is a list of tokens in which those that can play several parts are being given the right one.
// It reports no faults: where nothing fits, it leaves the token for the parser to refuse.
type roles []token

// mark gives each token its role, as far as that does not depend on columns.
func (r roles) mark() {
	r.pairBrackets()
	for i := range r {
		switch r[i].kind {
		case g.TLAParserDEFINED_AS:
			r.markHead(i)
		case g.TLAParserCOLONS:
			if name := r.beforeGroup(i, g.TLAParserRPAREN); r.kind(name) == g.TLAParserNAME {
				r[name].kind = g.TLAParserLABEL
				if r.kind(i+1) == g.TLAParserASSUME {
					r[name].kind = g.TLAParserSEQUENT_LABEL
				}
			}
		}
	}
	for i := range r {
		r[i].kind = r.role(i)
		if r[i].kind == g.TLAParserFAIRNESS {
			r.markAction(i)
		}
	}
}

func (r roles) kind(i int) int {
	if i < 0 || i >= len(r) {
		return antlr.TokenEOF
	}
	return r[i].kind
}

func (r roles) pairBrackets() {
	var open []int
	for i := range r {
		r[i].partner = i
		switch r[i].kind {
		case g.TLAParserLPAREN, g.TLAParserLBRACKET, g.TLAParserLBRACE, g.TLAParserLANGLE:
			if !r.isPosition(i) {
				open = append(open, i)
			}
		case g.TLAParserRPAREN, g.TLAParserRBRACKET, g.TLAParserRBRACKET_SUB, g.TLAParserRBRACE, g.TLAParserRANGLE, g.TLAParserRANGLE_SUB:
			if last := len(open) - 1; last >= 0 && !r.isPosition(i) {
				r[i].partner, r[open[last]].partner = open[last], i
				open = open[:last]
			}
		}
	}
}

// isPosition holds for the punctuation that selects a subexpression: `Op!<<`, `Op!>>`, `Op!:`.
func (r roles) isPosition(i int) bool {
	kind := r[i].kind
	return r.kind(i-1) == g.TLAParserBANG && (kind == g.TLAParserLANGLE || kind == g.TLAParserRANGLE || kind == g.TLAParserCOLON)
}

// beforeGroup steps back from i by one token, or over a group that ends with the given bracket.
func (r roles) beforeGroup(i, closer int) int {
	if r.kind(i-1) == closer {
		return r[i-1].partner - 1
	}
	return i - 1
}

// markHead finds where the left side starts that ends before the `==` at i.
func (r roles) markHead(i int) {
	head := i - 1
	switch r.kind(head) {
	case g.TLAParserRPAREN, g.TLAParserRBRACKET:
		head = r[head].partner - 1
	case g.TLAParserPOSTFIX:
		head--
	case g.TLAParserNAME:
		switch operator, before := r.kind(i-2), r.kind(i-3); {
		case isInfix(operator) && before == g.TLAParserNAME:
			head = i - 3
		case isPrefix(operator) && !precedesSymbol(before):
			r[i-2].isHead = true
			return
		}
	}
	if r.kind(head) == g.TLAParserNAME {
		r[head].isHead = true
	}
}

// markAction finds the parenthesis that opens the action after the `WF_` at i, past the subscript's own.
func (r roles) markAction(i int) {
	for i++; i < len(r); i++ {
		i = max(i, r[i].partner) + 1
		if r.kind(i) == g.TLAParserLPAREN {
			after := max(i, r[i].partner) + 1
			if r.kind(after) == g.TLAParserLPAREN || r.kind(after) == g.TLAParserBANG {
				i = after
			}
		}
		if r.kind(i) != g.TLAParserBANG {
			break
		}
	}
	if r.kind(i) == g.TLAParserLPAREN {
		r[i].kind = g.TLAParserACTION_START
	}
}

// role gives the type of token i, once all before it have theirs.
func (r roles) role(i int) int {
	kind, previous, next := r[i].kind, r.kind(i-1), r.kind(i+1)
	namesField := next == g.TLAParserMAPS_TO || next == g.TLAParserCOLON
	switch {
	case r[i].isHead:
		return kind
	case r.isPosition(i):
		return g.TLAParserSYMBOL
	case isWord(r[i]) && previous == g.TLAParserLBRACKET && namesField:
		return g.TLAParserFIELD
	case isWord(r[i]) && (previous == g.TLAParserDOT || previous == g.TLAParserCOMMA && namesField):
		return g.TLAParserNAME // even a keyword
	case kind == g.TLAParserCASE && previous == g.TLAParserSTEP:
		return g.TLAParserPROOF_CASE
	case kind == g.TLAParserSTEP:
		return r.stepRole(i)
	case (isInfix(kind) || isPrefix(kind) || kind == g.TLAParserPOSTFIX) && !endsOperand(previous) && r.isSymbol(i):
		return g.TLAParserSYMBOL
	}
	return kind
}

func (r roles) stepRole(i int) int {
	switch previous := r.kind(i - 1); {
	case !endsOperand(previous) && previous != g.TLAParserPROOF && previous != g.TLAParserQED && previous != g.TLAParserOBVIOUS:
		return g.TLAParserSTEP_NAME
	case r.kind(i+1) == g.TLAParserDEFINE || r[i+1].isHead:
		return g.TLAParserDEFINING_STEP
	}
	return g.TLAParserSTEP
}

// isSymbol tells whether an operator that stands where an operand should is meant as a name.
func (r roles) isSymbol(i int) bool {
	kind, next := r[i].kind, r[i+1]
	switch {
	case r.kind(i-1) == g.TLAParserBANG:
		return true
	case isPrefix(kind) || kind == g.TLAParserMINUS || kind == g.TLAParserJUNCTION:
		return !startsOperand(next) && next.kind != g.TLAParserSTEP
	}
	return next.kind == g.TLAParserLPAREN || !startsOperand(next)
}

// isWord holds for names and keywords.
func isWord(t token) bool {
	return t.kind == g.TLAParserNAME || t.text != "" && 'A' <= t.text[0] && t.text[0] <= 'Z'
}

func isPrefix(kind int) bool { return kind == g.TLAParserPREFIX || kind == g.TLAParserBOX }

func isInfix(kind int) bool {
	switch kind {
	case g.TLAParserINFIX, g.TLAParserJUNCTION, g.TLAParserEQUALS, g.TLAParserMEMBER, g.TLAParserMINUS:
		return true
	}
	return false
}

// precedesSymbol holds where an operator that ends a unit can stand: `WITH F <- SUBSET`, `BY DEF -.`.
func precedesSymbol(kind int) bool {
	return kind == g.TLAParserGETS || kind == g.TLAParserBANG || kind == g.TLAParserCOMMA || kind == g.TLAParserDEF
}

func endsOperand(kind int) bool {
	switch kind {
	case g.TLAParserNAME, g.TLAParserSYMBOL, g.TLAParserSTEP_NAME, g.TLAParserUNDERSCORE,
		g.TLAParserNUMBER, g.TLAParserDECIMAL, g.TLAParserSTRING, g.TLAParserPOSTFIX,
		g.TLAParserRPAREN, g.TLAParserRBRACKET, g.TLAParserRBRACE, g.TLAParserRANGLE:
		return true
	}
	return false
}

func startsOperand(t token) bool {
	switch t.kind {
	case g.TLAParserNAME, g.TLAParserLABEL, g.TLAParserUNDERSCORE,
		g.TLAParserNUMBER, g.TLAParserDECIMAL, g.TLAParserDOT, g.TLAParserSTRING,
		g.TLAParserLPAREN, g.TLAParserLBRACKET, g.TLAParserLBRACE, g.TLAParserLANGLE,
		g.TLAParserIF, g.TLAParserCASE, g.TLAParserLET, g.TLAParserQUANTIFIER, g.TLAParserCHOOSE, g.TLAParserLAMBDA,
		g.TLAParserFAIRNESS, g.TLAParserPREFIX, g.TLAParserBOX, g.TLAParserMINUS, g.TLAParserJUNCTION, g.TLAParserINFIX:
		return !t.isHead
	}
	return false
}
