---- MODULE Cache ----
EXTENDS Naturals, TLC
VARIABLE cache
Init == cache = <<>>
Get(key) == IF key \in DOMAIN cache THEN cache[key] ELSE 0
Put(key) == cache' = (key :> 1) @@ cache
Flush == cache' = <<>>
Hit(key) == Get(key) = 1 /\ UNCHANGED cache
Next == Flush \/ \E key \in {"a", "b"} : Put(key) \/ Hit(key)
====
