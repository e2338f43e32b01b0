---- MODULE Pile ----
EXTENDS Naturals, Bags, TLC
VARIABLES ids, bag
Init == ids = [k \in 1..20000 |-> 0] /\ bag = EmptyBag
Letter(n) == [from |-> "ann", to |-> "bob", term |-> n, index |-> 7]
Post == bag' = bag (+) SetToBag({Letter(2), [Letter(5) EXCEPT !.to = "cat"]}) /\ UNCHANGED ids
Read == BagIn(Letter(3), bag) /\ UNCHANGED <<ids, bag>>
Drop(k) == ids' = [j \in DOMAIN ids \ {k} |-> ids[j]] /\ UNCHANGED bag
Mark(n) == ids' = [j \in DOMAIN ids |-> n] /\ UNCHANGED bag
Next == Post \/ Read \/ (\E k \in DOMAIN ids : Drop(k)) \/ \E n \in 1..200 : Mark(n)
====
