---- MODULE Lamp ----
EXTENDS Naturals
CONSTANT Far
VARIABLES lit, bulbs
Init == lit = FALSE /\ bulbs = 0
Switch == lit' = ~lit /\ UNCHANGED bulbs
Screw(n) == ~lit /\ bulbs' = bulbs + n /\ UNCHANGED lit
Ponder == bulbs > 9 /\ (\A a, b, c \in 1..Far : a + b + c > bulbs) /\ UNCHANGED <<lit, bulbs>>
Next == Switch \/ Ponder \/ \E n \in 1..3 : Screw(n)
====
