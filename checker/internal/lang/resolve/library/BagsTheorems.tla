---------------------------- MODULE BagsTheorems ----------------------------
\* The operators in which a library of theorems is stated. The theorems are left
\* out: only proofs cite them.
EXTENDS Bags
LOCAL INSTANCE Naturals
LOCAL INSTANCE FiniteSets

Scaling(factor, bag) == IF factor > 0 THEN [e \in DOMAIN bag |-> factor * bag[e]] ELSE EmptyBag
SeqToBag(items) ==
    [e \in {items[k] : k \in DOMAIN items} |-> Cardinality({k \in DOMAIN items : e = items[k]})]
=============================================================================
