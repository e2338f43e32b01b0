----------------------------- MODULE RaftStore -----------------------------
(* What the clients of the Raft store are promised: it acts as one copy.   *)
(* A key that was never written reads as "".                               *)
EXTENDS TLC

VARIABLE store

Init == store = <<>>

Put(key, value) == store' = (key :> value) @@ store

Get(key, value) ==
    /\ value = IF key \in DOMAIN store THEN store[key] ELSE ""
    /\ UNCHANGED store

Next == \E key, value \in STRING : Put(key, value) \/ Get(key, value)
=============================================================================
