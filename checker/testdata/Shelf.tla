------------------------------- MODULE Shelf -------------------------------
(* Readers borrow copies of one book, and the library buys more. *)
EXTENDS Integers
CONSTANTS Reader, Room
VARIABLES copies, lent

Init == copies = 1 /\ lent = {}

Borrow(r) == /\ r \notin lent
             /\ copies > 0
             /\ copies' = copies - 1
             /\ lent' = lent \cup {r}

Return(r) == /\ r \in lent
             /\ copies' = copies + 1
             /\ lent' = lent \ {r}

Buy == /\ \/ copies' = copies + 1
          \/ copies' = copies + 2
       /\ UNCHANGED lent

Next == Buy \/ \E r \in Reader : Borrow(r) \/ Return(r)

Spec == Init /\ [][Next]_<<copies, lent>>

Fits == copies <= Room
=============================================================================
