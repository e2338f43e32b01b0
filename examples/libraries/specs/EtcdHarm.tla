------------------------------ MODULE EtcdHarm ------------------------------
(* EtcdRaft without the rule that a leader confirms a read with a quorum,   *)
(* to find the runs in which breaking it gives a stale read.                *)
EXTENDS EtcdRaft

Unconfirmed(n, read) == TRUE
=============================================================================
