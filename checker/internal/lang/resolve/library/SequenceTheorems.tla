-------------------------- MODULE SequenceTheorems --------------------------
\* Stands in for a library of theorems, which only proofs cite.
EXTENDS Sequences, Functions
=============================================================================
