package syntax

import (
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// proof follows the levels of a proof's steps. Nothing of a proof is kept.
type proof struct {
	builder
	levels   []proofLevel
	unproved bool // the theorem or the last step has no proof yet
	promised bool // the last token was PROOF
}

type proofLevel struct {
	number int
	ended  bool // by its QED
}

// checkProof checks that the parts after a theorem form one proof, in which each level ends with QED.
func (b builder) checkProof(parts []g.IProofPartContext) {
	p := proof{builder: b, unproved: true}
	for _, part := range parts {
		if part.STEP() == nil {
			if !p.unproved {
				source.Fail(b.at(part.GetStart()), "what stands before this has a proof already")
			}
			p.promised = part.PROOF() != nil
			p.unproved = p.promised
			continue
		}
		for _, step := range part.AllDEFINING_STEP() {
			p.step(step.GetSymbol())
		}
		p.step(part.STEP().GetSymbol())
		p.levels[len(p.levels)-1].ended = part.Step().QED() != nil
	}
	p.leaveEnded()
	if len(p.levels) > 0 || p.promised {
		source.Fail(b.at(parts[len(parts)-1].GetStart()), "the proof stops here, without a QED step")
	}
}

func (p *proof) leaveEnded() {
	for len(p.levels) > 0 && p.levels[len(p.levels)-1].ended {
		p.levels = p.levels[:len(p.levels)-1]
	}
}

func (p *proof) step(step antlr.Token) {
	written, _, _ := strings.Cut(step.GetText()[1:], ">")
	current := -1
	if len(p.levels) > 0 {
		current = p.levels[len(p.levels)-1].number
	}
	number, err := strconv.Atoi(written)
	if err != nil {
		number = current
		if written == "+" || p.promised || current < 0 {
			number++
		}
	}
	if number > current && p.unproved {
		p.levels = append(p.levels, proofLevel{number: number})
	} else {
		p.leaveEnded()
		if p.promised || len(p.levels) == 0 || written != "*" && number != p.levels[len(p.levels)-1].number {
			source.Fail(p.at(step), "step %s is at no open level of the proof; each level ends with one QED step", step.GetText())
		}
	}
	p.unproved, p.promised = true, false
}
