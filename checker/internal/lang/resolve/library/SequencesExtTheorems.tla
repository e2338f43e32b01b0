------------------------ MODULE SequencesExtTheorems ------------------------
\* The operators in which a library of theorems is stated. The theorems are left
\* out: only proofs cite them.
EXTENDS Sequences, SequencesExt, Functions, Integers, WellFoundedInduction

StrictPrefixesDetermineDef(set, Step(_, _)) == WFDefOn(OpToRel(IsStrictPrefix, Seq(set)), Seq(set), Step)
StrictSuffixesDetermineDef(set, Step(_, _)) == WFDefOn(OpToRel(IsStrictSuffix, Seq(set)), Seq(set), Step)

LOCAL Solves(g, set, base, Step(_, _), Shorter(_)) ==
    WFInductiveDefines(g, Seq(set), LAMBDA h, items : IF items # <<>> THEN Step(h[Shorter(items)], items) ELSE base)

TailInductiveDefConclusion(g, set, base, Step(_, _)) == Solves(g, set, base, Step, Tail)
TailInductiveDefHypothesis(g, set, base, Step(_, _)) == g = CHOOSE h : Solves(h, set, base, Step, Tail)
FrontInductiveDefConclusion(g, set, base, Step(_, _)) == Solves(g, set, base, Step, Front)
FrontInductiveDefHypothesis(g, set, base, Step(_, _)) == g = CHOOSE h : Solves(h, set, base, Step, Front)
=============================================================================
