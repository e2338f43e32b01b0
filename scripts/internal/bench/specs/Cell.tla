-------------------------------- MODULE Cell --------------------------------
(* The register of Porcupine's etcd histories, where a swap tells whether   *)
(* it found the old value. It holds -1 at first.                            *)
EXTENDS Integers

VARIABLE held

Init == held = -1

read(v) == held = v /\ UNCHANGED held
write(v) == held' = v
cas(old, new, found) == found = (held = old) /\ held' = IF found THEN new ELSE held

Next == \/ \E v \in Int : read(v) \/ write(v)
        \/ \E old, new \in Int, found \in BOOLEAN : cas(old, new, found)
=============================================================================
