-------------------------- MODULE FiniteSetTheorems -------------------------
\* The operators in which a library of theorems is stated. The theorems are left
\* out: only proofs cite them.
EXTENDS FiniteSets, Integers, Functions, WellFoundedInduction

FiniteSubsetsOf(set) == {part \in SUBSET set : IsFiniteSet(part)}
StrictSubsetOrdering(set) == OpToRel(LAMBDA a, b : a # b /\ a \subseteq b, SUBSET set)
=============================================================================
