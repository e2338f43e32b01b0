-------------------------- MODULE FunctionTheorems --------------------------
\* Stands in for a library of theorems, which only proofs cite.
EXTENDS Functions, Integers, FiniteSets
=============================================================================
