---- MODULE Jar ----
(* A jar of at most three coins, which may leak unseen. *)
EXTENDS Naturals
VARIABLE coins
Init == coins = 0
Add(n) == coins + n <= 3 /\ coins' = coins + n
Take == coins > 0 /\ coins' = coins - 1
Leak == coins = 3 /\ coins' = 2
Label(tag) == UNCHANGED coins
Tag == [id : {7}, ownerName : {"ann"}, marks : {{1, 2}}, path : {<<TRUE>>}]
Next == Take \/ Leak \/ (\E n \in 1..2 : Add(n)) \/ \E tag \in Tag : Label(tag)
====
