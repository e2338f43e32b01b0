---- MODULE Locks ----
\* A service lends one lock to its clients, one at a time.
VARIABLE holder
Clients == {"ann", "bob"}

Init == holder = "nobody"
Grant(c) == holder = "nobody" /\ holder' = c
Release(c) == holder = c /\ holder' = "nobody"
Next == \E c \in Clients : Grant(c) \/ Release(c)
====
