---- MODULE Stairs ----
\* Two walkers climb, and each may rest on a landing.
EXTENDS Integers
VARIABLES floor, resting
Walkers == {"a", "b"}

Init == floor = [w \in Walkers |-> 0] /\ resting = {}
Up(w) == w \notin resting /\ floor' = [floor EXCEPT ![w] = @ + 1] /\ UNCHANGED resting
Down(w) == floor[w] > 0 /\ floor' = [floor EXCEPT ![w] = @ - 1] /\ UNCHANGED resting
Rest(w) == floor[w] > 0 /\ resting' = resting \cup {w} /\ UNCHANGED floor
Next == \E w \in Walkers : Up(w) \/ Down(w) \/ Rest(w)

Gap == floor["a"] - floor["b"]
Height(w) == 3 * floor[w]
IsResting == [w \in Walkers |-> w \in resting]
Close == Gap < 3
====
