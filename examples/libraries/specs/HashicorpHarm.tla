--------------------------- MODULE HashicorpHarm ---------------------------
(* HashicorpRaft without two rules that the library is known to break, to   *)
(* find the runs in which breaking them does harm.                          *)
EXTENDS HashicorpRaft

\* In place of StillLeads: when the read was asked for, no later leader had committed anything.
NothingNewerCommitted(n, read) == TermAt(chosen, reads[read].committed) <= term[n]

\* In place of MaySendAppend: whatever a past leader sends, the invariants must hold.
OnceLed(m) == <<m.term, m.from>> \in elected
=============================================================================
