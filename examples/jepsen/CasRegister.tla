---------------------------- MODULE CasRegister ----------------------------
(* The register of Jepsen's tests. It holds Nil until it is first written. *)
EXTENDS Integers

VARIABLE held

Nil == -1

Init == held = Nil

Read(v) == held = v /\ UNCHANGED held
Write(v) == held' = v
Cas(old, new) == held = old /\ held' = new

Next == \/ \E v \in Int : Read(v) \/ Write(v)
        \/ \E old, new \in Int : Cas(old, new)
=============================================================================
