---------------------------- MODULE GraphTheorems ---------------------------
\* Stands in for a library of theorems, which only proofs cite.
EXTENDS Graphs, Sequences
=============================================================================
