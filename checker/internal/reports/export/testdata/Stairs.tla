------------------------------- MODULE Stairs -------------------------------
(* Choices that only later events, an invariant or a property settle. *)
EXTENDS Integers
CONSTANT Top
VARIABLES floor, trips

M == INSTANCE Meter WITH reading <- trips

Init == floor \in 0..1 /\ trips = 0

Climb(n) == floor' = floor + n /\ UNCHANGED trips
Ride == floor' = 0 /\ M!Tick

RECURSIVE Sum(_)
Sum(n) == IF n = 0 THEN 0 ELSE n + Sum(n - 1)

LOCAL Slide == LET RECURSIVE Half(_)
                   Half(n) == IF n < 2 THEN 0 ELSE 1 + Half(n - 2)
               IN  floor' = Half(floor) /\ UNCHANGED trips

Next == \/ \E n \in 1..2 : Climb(n)
        \/ floor >= Sum(2) /\ Ride
        \/ Slide

Spec == Init /\ [][Next]_<<floor, trips>>

Landing == floor \div 2
Above(n) == floor - n

Indoors == floor <= Top
OneTrip == [][trips' <= 1]_trips
=============================================================================
