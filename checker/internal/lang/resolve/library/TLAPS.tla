-------------------------------- MODULE TLAPS -------------------------------
\* The proof system's tactics and rules are cited only in proofs, which are not
\* resolved, so none is written out.
=============================================================================
