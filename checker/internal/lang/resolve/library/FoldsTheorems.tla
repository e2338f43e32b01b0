---------------------------- MODULE FoldsTheorems ---------------------------
\* Stands in for a library of theorems, which only proofs cite.
EXTENDS Folds, FiniteSets
=============================================================================
