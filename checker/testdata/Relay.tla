---- MODULE Relay ----
\* Two kinds of process each have a variable n, which the translation of PlusCal tells apart by a suffix.
EXTENDS Integers
VARIABLES pc, n, n0, low, high

Init == /\ n = [self \in {1} |-> 0]
        /\ n0 = [self \in {2} |-> 0]
        /\ \E k \in 0..1 : low = k /\ high = k + 1
        /\ pc = [self \in {1, 2} |-> IF self = 1 THEN "send" ELSE "take"]

send(self) == /\ pc[self] = "send"
              /\ n' = [n EXCEPT ![self] = 5]
              /\ pc' = [pc EXCEPT ![self] = "Done"]
              /\ UNCHANGED <<n0, low, high>>
take(self) == /\ pc[self] = "take" /\ n[1] > 0
              /\ n0' = [n0 EXCEPT ![self] = n[1] + 1]
              /\ pc' = [pc EXCEPT ![self] = "Done"]
              /\ UNCHANGED <<n, low, high>>
Next == (\E self \in {1} : send(self)) \/ (\E self \in {2} : take(self))
====
