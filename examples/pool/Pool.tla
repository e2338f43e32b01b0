-------------------------------- MODULE Pool --------------------------------
(* A pool of connections. It leaves out waiting, and what is sent on them.  *)
EXTENDS Naturals, FiniteSets
CONSTANTS Worker, Conn, Size
VARIABLES idle,  \* the connections in the pool
          held   \* for each worker, those that it is using

Open == idle \cup UNION {held[w] : w \in Worker}

Init == idle = {} /\ held = [w \in Worker |-> {}]

Dial(w, c) ==
    /\ idle = {}
    /\ Cardinality(Open) < Size
    /\ c \notin Open
    /\ held' = [held EXCEPT ![w] = @ \cup {c}]
    /\ UNCHANGED idle

Reuse(w, c) ==
    /\ c \in idle
    /\ idle' = idle \ {c}
    /\ held' = [held EXCEPT ![w] = @ \cup {c}]

Put(w, c) ==
    /\ c \in held[w]
    /\ idle' = idle \cup {c}
    /\ held' = [held EXCEPT ![w] = @ \ {c}]

Discard(w, c) ==
    /\ c \in held[w]
    /\ held' = [held EXCEPT ![w] = @ \ {c}]
    /\ UNCHANGED idle

Next == \E w \in Worker, c \in Conn : Dial(w, c) \/ Reuse(w, c) \/ Put(w, c) \/ Discard(w, c)

WithinSize == Cardinality(Open) <= Size
NeverShared == \A v, w \in Worker : v # w => held[v] \cap held[w] = {}
=============================================================================
