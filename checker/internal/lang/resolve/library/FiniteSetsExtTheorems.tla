------------------------ MODULE FiniteSetsExtTheorems -----------------------
\* Stands in for a library of theorems, which only proofs cite.
EXTENDS FiniteSetsExt, FiniteSets, Integers
=============================================================================
