package syntax

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// layout puts brackets around aligned lists. A list ends at a token that stands in or left of its
// bullets' column, or that belongs to a construct around it, such as the ELSE of an IF.
// So the layout keeps a stack of the constructs that are open.
type layout struct {
	file     *source.File
	tabWidth int
	out      []token
	open     []construct

	offset, column int // of the last token
}

// construct is something that has begun and not ended.
type construct struct {
	kind   int // the type of its first token; ARROW for the arms of a CASE
	first  int // that token's index in out
	column int // that token's column
	list   int // the index in open of the innermost list, which may be this one; -1 if there is none
}

// awaits tells whether a construct ends at a token of this type. Lists and arms end at none of their own.
func (c construct) awaits(kind int) bool {
	switch c.kind {
	case g.TLAParserLPAREN, g.TLAParserACTION_START:
		return kind == g.TLAParserRPAREN
	case g.TLAParserLBRACKET:
		return kind == g.TLAParserRBRACKET || kind == g.TLAParserRBRACKET_SUB
	case g.TLAParserLBRACE:
		return kind == g.TLAParserRBRACE
	case g.TLAParserLANGLE:
		return kind == g.TLAParserRANGLE || kind == g.TLAParserRANGLE_SUB
	case g.TLAParserIF:
		return kind == g.TLAParserELSE
	case g.TLAParserLET:
		return kind == g.TLAParserIN
	case g.TLAParserCASE, g.TLAParserBOX:
		return kind == g.TLAParserARROW
	case g.TLAParserQUANTIFIER, g.TLAParserCHOOSE, g.TLAParserLAMBDA, g.TLAParserPICK:
		return kind == g.TLAParserCOLON
	}
	return false
}

func (c construct) isOpenEnded() bool {
	return c.kind == g.TLAParserLIST_START || c.kind == g.TLAParserARROW
}

// layOut returns the tokens as the parser reads them.
func layOut(file *source.File, tokens []token, tabWidth int) []token {
	l := &layout{file: file, tabWidth: tabWidth, out: make([]token, 0, len(tokens)+len(tokens)/8)}
	l.open = []construct{{list: -1}}
	afterOperand := false
	for _, t := range tokens {
		l.advance(t.start)
		switch {
		case l.align(&t, afterOperand):
		case t.isHead:
			l.endOpenEnded(t)
			l.insert(g.TLAParserHEAD, t)
		case t.kind == g.TLAParserJUNCTION && !afterOperand:
			t.kind = g.TLAParserLIST_START
			l.begin(t.kind)
		case t.kind == g.TLAParserBOX && afterOperand:
			l.beginArm(t)
		case afterOperand && !continuesOperand(t.kind):
			l.endOpenEnded(t)
			l.separate(t.kind)
		default:
			l.beginOrEnd(t.kind)
		}
		l.out = append(l.out, t)
		afterOperand = endsOperand(t.kind)
	}
	return l.out
}

func (l *layout) advance(offset int) {
	for _, character := range l.file.Text[l.offset:offset] {
		switch character {
		case '\n', '\r':
			l.column = 0
		case '\t':
			l.column += l.tabWidth - l.column%l.tabWidth
		default:
			l.column++
		}
	}
	l.offset = offset
}

func (l *layout) top() *construct { return &l.open[len(l.open)-1] }

// begin opens a construct at the token that is about to be added.
func (l *layout) begin(kind int) {
	c := construct{kind: kind, first: len(l.out), column: l.column, list: l.top().list}
	if kind == g.TLAParserLIST_START {
		c.list = len(l.open)
	}
	l.open = append(l.open, c)
}

func (l *layout) pop() { l.open = l.open[:len(l.open)-1] }

// end closes the innermost construct before a token that is not part of it.
func (l *layout) end(before token) {
	if l.top().kind == g.TLAParserLIST_START {
		l.insert(g.TLAParserLIST_END, before)
	}
	l.pop()
}

func (l *layout) endOpenEnded(before token) {
	for l.top().isOpenEnded() {
		l.end(before)
	}
}

// insert adds a token without text before another.
func (l *layout) insert(kind int, before token) {
	at := before.start
	if kind == g.TLAParserLIST_END {
		at = l.out[len(l.out)-1].end
	}
	l.out = append(l.out, token{kind: kind, start: at, end: at})
}

// align ends the lists that t is not indented under, and tells whether t is the next bullet of one.
func (l *layout) align(t *token, afterOperand bool) bool {
	for t.kind != antlr.TokenEOF && l.top().list >= 0 {
		list := l.open[l.top().list]
		if l.column > list.column {
			break
		}
		for l.top().kind == g.TLAParserARROW {
			l.pop()
		}
		bullet := l.out[list.first]
		if l.top().kind != g.TLAParserLIST_START {
			l.failUnfinished(*t, bullet, l.out[l.top().first])
		}
		if !afterOperand {
			l.failUnfinished(*t, bullet, l.out[len(l.out)-1])
		}
		if l.column == list.column && t.kind == g.TLAParserJUNCTION && canonical(t.text) == canonical(bullet.text) {
			t.kind = g.TLAParserBULLET
			return true
		}
		l.end(*t)
	}
	return false
}

func (l *layout) failUnfinished(at, bullet, unfinished token) {
	source.Fail(at.span(l.file), "the `%s` on line %d is unfinished where its list item ends: all of an item must stand to the right of its `%s`",
		unfinished.text, unfinished.span(l.file).Line(), bullet.text)
}

// beginArm handles the `[]` between two arms of a CASE.
func (l *layout) beginArm(box token) {
	for l.top().kind == g.TLAParserLIST_START {
		l.end(box)
	}
	if l.top().kind == g.TLAParserARROW {
		l.pop()
	}
	l.begin(g.TLAParserBOX)
}

func (l *layout) beginOrEnd(kind int) {
	switch kind {
	case g.TLAParserLPAREN, g.TLAParserACTION_START, g.TLAParserLBRACKET, g.TLAParserLBRACE, g.TLAParserLANGLE,
		g.TLAParserIF, g.TLAParserLET, g.TLAParserCASE,
		g.TLAParserQUANTIFIER, g.TLAParserCHOOSE, g.TLAParserLAMBDA, g.TLAParserPICK:
		l.begin(kind)
	default:
		if l.top().awaits(kind) { // empty brackets, or the arrow after OTHER, which no arm follows
			l.pop()
		}
	}
}

// separate handles a token that follows a whole expression. It may end the innermost construct,
// or show at last what kind of construct that is.
func (l *layout) separate(kind int) {
	c := l.top()
	inside := roles(l.out[c.first:])
	switch {
	case c.awaits(kind) && kind == g.TLAParserARROW:
		c.kind = kind
	case c.awaits(kind):
		l.pop()
	case c.kind == g.TLAParserLBRACKET && kind == g.TLAParserMAPS_TO && inside.kind(1) != g.TLAParserFIELD:
		inside[0].kind = g.TLAParserFUNCTION_START
	case c.kind == g.TLAParserLBRACE && kind == g.TLAParserCOLON && inside[1:].startsWithBinding():
		inside[0].kind = g.TLAParserFILTER_START
	case c.kind == g.TLAParserLPAREN && kind == g.TLAParserCOMMA:
		if before := roles(l.out); before.kind(c.first-1) == g.TLAParserMINUS && !endsOperand(before.kind(c.first-2)) {
			before[c.first-1].kind = g.TLAParserSYMBOL // `-(a, b)`
		}
	}
}

// startsWithBinding looks for `x \in` or `<<x, y>> \in`.
func (r roles) startsWithBinding() bool {
	if r.kind(0) == g.TLAParserNAME {
		return r.kind(1) == g.TLAParserMEMBER
	}
	i := 1
	for r.kind(i) == g.TLAParserNAME && r.kind(i+1) == g.TLAParserCOMMA {
		i += 2
	}
	return r.kind(0) == g.TLAParserLANGLE && r.kind(i) == g.TLAParserNAME &&
		r.kind(i+1) == g.TLAParserRANGLE && r.kind(i+2) == g.TLAParserMEMBER
}

func continuesOperand(kind int) bool {
	switch kind {
	case g.TLAParserPOSTFIX, g.TLAParserDOT, g.TLAParserBANG, g.TLAParserCOLONS,
		g.TLAParserLBRACKET, g.TLAParserLPAREN, g.TLAParserACTION_START:
		return true
	}
	return isInfix(kind)
}
