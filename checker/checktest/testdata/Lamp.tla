---- MODULE Lamp ----
VARIABLE lit
Init == lit = FALSE
On == ~lit /\ lit' = TRUE
Off == lit /\ lit' = FALSE
Next == On \/ Off
Spec == Init /\ [][Next]_lit /\ WF_lit(Off)
====
