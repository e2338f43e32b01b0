--------------------------- MODULE ConcurrentMap ---------------------------
(* A map as one goroutine sees it. A concurrent map is linearizable if the  *)
(* calls of any history can be ordered into a behaviour of this spec.       *)
(* Values are positive, and the last argument of an action is its result.   *)
EXTENDS Naturals, TLC

VARIABLE map

Absent == 0

Get(key) == IF key \in DOMAIN map THEN map[key] ELSE Absent
Put(key, value) == map' = (key :> value) @@ map

Init == map = <<>>

Load(key, found) == found = Get(key) /\ UNCHANGED map
LoadAndStore(key, value, found) == found = Get(key) /\ Put(key, value)
LoadOrStore(key, value, found) == found = Get(key) /\ Put(key, IF found = Absent THEN value ELSE found)
LoadAndDelete(key, found) == found = Get(key) /\ Put(key, Absent)
Clear == map' = <<>>

Next ==
    \/ \E key, found \in Nat : Load(key, found) \/ LoadAndDelete(key, found)
    \/ \E key, value, found \in Nat : LoadAndStore(key, value, found) \/ LoadOrStore(key, value, found)
    \/ Clear

Spec == Init /\ [][Next]_map
=============================================================================
