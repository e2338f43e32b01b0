---- MODULE Lamp ----
EXTENDS Naturals
VARIABLES lit, bulbs
Init == lit = FALSE /\ bulbs = 0
Switch == lit' = ~lit /\ UNCHANGED bulbs
Screw(n) == ~lit /\ bulbs' = bulbs + n /\ UNCHANGED lit
Next == Switch \/ \E n \in 1..3 : Screw(n)
====
