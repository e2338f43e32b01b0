-------------------------- MODULE NaturalsInduction -------------------------
\* The operators in which a library of theorems is stated. The theorems are left
\* out: only proofs cite them.
EXTENDS Integers

\* One unfolding of a recurrence that starts at `first`.
LOCAL Unfold(g, domain, first, base, Step(_, _)) ==
    [k \in domain |-> IF k # first THEN Step(g[k - 1], k) ELSE base]

NatInductiveDefConclusion(g, base, Step(_, _)) == g = Unfold(g, Nat, 0, base, Step)
NatInductiveDefHypothesis(g, base, Step(_, _)) ==
    g = CHOOSE h : NatInductiveDefConclusion(h, base, Step)

FiniteNatInductiveDefConclusion(g, base, Step(_, _), low, high) ==
    g = Unfold(g, low .. high, low, base, Step)
FiniteNatInductiveDefHypothesis(g, base, Step(_, _), low, high) ==
    g = CHOOSE h : FiniteNatInductiveDefConclusion(h, base, Step, low, high)
=============================================================================
